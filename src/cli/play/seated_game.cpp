#include "cli/play/seated_game.hpp"

#include <algorithm>
#include <utility>

#include "base/format.hpp"
#include "cli/rules/games.hpp"
#include "cli/scorecard/sheet.hpp"

namespace cardgolf::cli {

SeatedGame::SeatedGame(Owned<cardgolf_game> played, const Levels& levels)
    : game(std::move(played)),
      rules(make<cardgolf_rules>(cardgolf_game_rules, game.get())),
      info(describe(rules.get())),
      options(options_of(rules.get())) {
  const Sheet sheet(game.get());
  for (int seat = 0; seat < info.players; ++seat) {
    names.push_back(sheet.name(seat));
    // A fixed seed for each seat, so that a resumed game goes on as it would have.
    const auto& strength = levels[seat];
    bots.push_back(strength ? strength->make_bot(rules.get(), seat) : nullptr);
  }
}

int SeatedGame::humans() const {
  int count = 0;
  for (int seat = 0; seat < info.players; ++seat) count += is_human(seat) && !has_retired(seat);
  return count;
}

bool SeatedGame::has_retired(int seat) const {
  const cardgolf_view all = view(CARDGOLF_SPECTATOR);
  return std::count(all.retired, all.retired + all.retired_count, seat) > 0;
}

json::Node SeatedGame::option(std::string_view key) const {
  return option_in_force(info.game, options, key);
}

cardgolf_view SeatedGame::view(int viewer) const {
  return filled<cardgolf_view>(cardgolf_game_view, game.get(), viewer);
}

cardgolf_grid_view SeatedGame::grid_view(int viewer) const {
  return filled<cardgolf_grid_view>(cardgolf_game_grid_view, game.get(), viewer);
}

cardgolf_golf_go_view SeatedGame::golf_go_view(int viewer) const {
  return filled<cardgolf_golf_go_view>(cardgolf_game_golf_go_view, game.get(), viewer);
}

std::string SeatedGame::name(int seat, int width) const { return shown(names[seat], width); }

std::string SeatedGame::hole_title(int hole) const {
  const Sheet sheet(game.get());
  const int scored = view(CARDGOLF_SPECTATOR).holes_scored;
  const int regular = sheet.reached_target(scored - 1) ? scored : info.holes;
  if (hole >= regular) return format("Playoff hole {}", hole + 1 - regular);
  if (sheet.target > 0) return format("Hole {}, game to {}", hole + 1, sheet.target);
  return format("Hole {} of {}", hole + 1, info.holes);
}

cardgolf_move SeatedGame::parts_of(int move) const {
  cardgolf_move parts{};
  check(cardgolf_rules_describe_move(rules.get(), move, &parts));
  return parts;
}

std::string SeatedGame::slot_text(int slot) const {
  const std::string move = move_text(
      rules.get(),
      check(cardgolf_rules_find_move(rules.get(), CARDGOLF_MOVE_FLIP, slot, CARDGOLF_NONE)));
  return move.substr(move.find(' ') + 1);
}

std::string SeatedGame::card_face(int card, const Paint& paint, int width) const {
  if (card == CARDGOLF_HIDDEN) return paint(Ink::faint, "[░░]");
  if (card == CARDGOLF_NONE) return paint(Ink::faint, "(none)");
  const int strokes = strokes_of(info, card);
  Ink ink = Ink::bold;
  if (strokes <= 3) ink = Ink::good;
  if (strokes >= 9) ink = Ink::bad;
  const std::string text = card_text(rules.get(), card);
  return paint(ink, format("[{:>{}}]", width == 2 ? text.substr(0, 2) : text, width));
}

std::string spoken(int names, int value) {
  std::string words = cardgolf_name(names, value);
  std::ranges::replace(words, '_', ' ');
  return words;
}

}  // namespace cardgolf::cli
