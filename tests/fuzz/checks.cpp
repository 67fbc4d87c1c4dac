#include "checks.hpp"

#include <algorithm>
#include <functional>
#include <random>

namespace fuzz {

using namespace api;

void require(bool kept, const char* promise) {
  if (!kept) throw std::logic_error(promise);
}

void check_message(int32_t status, const std::string& message) {
  require(status != CARDGOLF_INVALID_ARGUMENT && status != CARDGOLF_OUT_OF_MEMORY &&
              status != CARDGOLF_SYSTEM_FAILURE,
          "a refusal blames the input");
  require(message.empty() != is_error(status), "exactly the refusals have a message");
  require(std::ranges::all_of(message, [](char c) { return c >= ' ' && c <= '~'; }),
          "a message is printable ASCII");
}

void check_views(const cardgolf_game* game) {
  const Ids all = viewers(game);
  const int32_t viewer = all[hash(game) % all.size()];
  get<cardgolf_view>(cardgolf_game_view, game, viewer);
  if (info(game).game == CARDGOLF_GAME_GOLF_GO) {
    get<cardgolf_golf_go_view>(cardgolf_game_golf_go_view, game, viewer);
  } else {
    get<cardgolf_grid_view>(cardgolf_game_grid_view, game, viewer);
  }
  text(cardgolf_game_view_text, game, viewer);
  list<int16_t>(cardgolf_game_observation, game, 0);
  const std::string view = view_json(game, viewer);
  const Game rebuilt = try_view(view, 1, manual | no_history).value();
  require(view_json(rebuilt, viewer) == view, "a game built from a view shows that view");
}

void check_save(const cardgolf_game* game) {
  const std::string record = save(game);
  const Game loaded = load(record, cardgolf_game_flags(game));
  require(save(loaded) == record && view_json(loaded) == view_json(game), "a save loads");
}

void play_on(cardgolf_game* game, std::string_view input) {
  std::mt19937_64 random(std::hash<std::string_view>()(input));
  check_views(game);
  // The expert is too slow to ask every time.
  const int level = random() % 64 == 0 ? CARDGOLF_LEVEL_EXPERT : static_cast<int>(random() % 3);
  if (cardgolf_game_to_move(game) >= 0) {
    apply(game, check(cardgolf_bot_choose(bot(rules_of(game), level), game)));
  }
  for (auto steps = random() % 40; steps > 0 && !is_over(game); --steps) {
    const Ids choices = legal(game);
    require(!choices.empty(), "there is a move until the game is over");
    text(cardgolf_game_explain, game, static_cast<int32_t>(random() % CARDGOLF_MAX_MOVES));
    apply(game, choices[random() % choices.size()]);
  }
  check_views(game);
  check(cardgolf_game_playout(game, CARDGOLF_UNTIL_HOLE_END, random()));
  const int32_t undone = cardgolf_game_undo(game);
  require(undone == CARDGOLF_OK || undone == CARDGOLF_NOTHING_TO_UNDO, "a move can be undone");
  check_save(game);
  const Game rest = clone(game, cardgolf_game_flags(game) | no_history);
  check(cardgolf_game_playout(rest, CARDGOLF_UNTIL_GAME_END, random()));
  require(!list(cardgolf_game_winners, rest).empty(), "a game ends with a winner");
}

void check_rules(std::string_view json) {
  const Parsed<Rules> parsed = try_rules(json);
  check_message(parsed.status, parsed.message);
  if (is_error(parsed.status)) return;
  const std::string written = text(cardgolf_rules_json, parsed.handle);
  require(text(cardgolf_rules_json, rules(written)) == written, "written rules read the same");
  play_on(start(parsed.handle, json.size()), json);
}

}  // namespace fuzz
