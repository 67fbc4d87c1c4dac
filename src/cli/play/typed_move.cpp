#include "cli/play/typed_move.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <span>

#include "base/format.hpp"
#include "base/words.hpp"

namespace cardgolf::cli {
namespace {

/// Letters and digits only, in lower case, with our words for "discard" and "pass" and "a1" for
/// "1a".
std::string squeezed(std::string_view text) {
  std::string kept;
  for (const unsigned char c : plain(text)) {
    if (c >= 0x80 || std::isalnum(c) != 0) kept += static_cast<char>(std::tolower(c));
  }
  if (kept.starts_with("discard")) kept.replace(0, 7, "flip");
  if (kept == "pass") return "skip";
  const std::size_t digit = kept.find_first_of("12");
  if (digit != std::string::npos && digit + 2 == kept.size()) std::swap(kept[digit], kept.back());
  return kept;
}

/// From worst to best.
enum class Fit : std::uint8_t { none, verb_only, object_only, whole };

/// Each word may be cut short, except a slot.
Fit fit_of(std::string_view typed, const std::string& move) {
  const std::size_t space = move.find(' ');
  const std::string verb = move.substr(0, space);
  if (space == std::string::npos) return verb.starts_with(typed) ? Fit::whole : Fit::none;
  const std::string object = squeezed(move.substr(space));
  const auto is_object = [&](std::string_view part) {
    return object.size() == 2 ? object == part : part.size() > 1 && object.starts_with(part);
  };
  if (is_object(typed)) return Fit::object_only;
  for (std::size_t n = 1; n <= typed.size() && verb.starts_with(typed.substr(0, n)); ++n) {
    if (n == typed.size()) return Fit::verb_only;
    if (is_object(typed.substr(n))) return Fit::whole;
  }
  return Fit::none;
}

struct Match {
  int move;
  Fit fit;
  bool legal;
};

/// The decisions that fit, legal ones first, and otherwise in the order of their ids.
std::vector<Match> matches_of(const SeatedGame& seated, std::string_view typed) {
  const std::string letters = squeezed(typed);
  const int exact = cardgolf_rules_parse_move(seated.rules.get(), typed.data(),
                                              static_cast<std::int32_t>(typed.size()));
  std::vector<Match> matches;
  for (int move = 0; move < seated.info.decision_count && !letters.empty(); ++move) {
    const Fit fit =
        move == exact ? Fit::whole : fit_of(letters, move_text(seated.rules.get(), move));
    if (fit == Fit::none) continue;
    matches.push_back({move, fit, cardgolf_game_check(seated.game.get(), move) == CARDGOLF_OK});
  }
  std::ranges::sort(matches, {},
                    [](const Match& match) { return std::pair(!match.legal, match.move); });
  return matches;
}

/// The library's reason, with the player's name in it.
std::string refusal(const SeatedGame& seated, int move) {
  std::string reason = text_of(cardgolf_game_explain, seated.game.get(), move);
  const std::string player = format("Player {}", seated.to_move() + 1);
  const std::size_t at = reason.find(player);
  if (at != std::string::npos) reason.replace(at, player.size(), seated.name(seated.to_move()));
  return reason;
}

cardgolf_move parts_of(const SeatedGame& seated, int move) {
  cardgolf_move parts{};
  check(cardgolf_rules_describe_move(seated.rules.get(), move, &parts));
  return parts;
}

/// A slot or a card alone means the first verb that is legal with it: swap before flip, play
/// before reuse. Only the tee off can refuse a slot alone, and there it means a flip.
int read_move(const SeatedGame& seated, std::string_view typed) {
  const std::vector<Match> matches = matches_of(seated, typed);
  if (matches.empty()) {
    throw Failure(format("\"{}\" is not a move or a command; help lists them.", shown(typed, 30)));
  }
  const Match& first = matches.front();
  const cardgolf_move parts = parts_of(seated, first.move);
  const bool lacks_a_card = first.fit == Fit::verb_only && parts.card != CARDGOLF_NONE;
  if (!first.legal && !lacks_a_card) {
    const bool bare_slot = first.fit == Fit::object_only && parts.slot != CARDGOLF_NONE;
    throw Failure(refusal(seated, bare_slot ? matches.back().move : first.move));
  }
  const auto is_rival = [&](const Match& other) {
    if (!other.legal || other.move == first.move) return false;
    const cardgolf_move others = parts_of(seated, other.move);
    return other.fit != Fit::object_only || others.slot != parts.slot || others.card != parts.card;
  };
  if (first.fit == Fit::verb_only || std::ranges::any_of(matches, is_rival)) {
    throw Failure(format("Say more, as in \"{}\".", move_text(seated.rules.get(), first.move)));
  }
  return first.move;
}

}  // namespace

std::vector<int> read_moves(const SeatedGame& seated, std::string_view typed) {
  const auto words = split(typed, ",");
  const auto is_slot = [&](std::string_view word) {
    const auto matches = matches_of(seated, word);
    return !matches.empty() && matches.front().fit == Fit::object_only;
  };
  const bool two_slots = seated.view(seated.to_move()).phase == CARDGOLF_PHASE_TEE_OFF &&
                         words.size() >= 2 && std::all_of(words.end() - 2, words.end(), is_slot);
  if (!two_slots) return {read_move(seated, typed)};
  if (std::ranges::count_if(words, is_slot) > 2) throw Failure("Turn up two cards, no more.");
  const int first = read_move(seated, trimmed(typed.substr(0, words.back().data() - typed.data())));
  const int second = read_move(seated, words.back());
  if (first == second) throw Failure("Turn up two different cards.");
  return {first, second};
}

std::string choices(const SeatedGame& seated) {
  const cardgolf_view view = seated.view(seated.to_move());
  Lines options;
  for (const int move : std::span(view.legal, view.legal_count)) {
    std::string text = move_text(seated.rules.get(), move);
    if (parts_of(seated, move).slot != CARDGOLF_NONE)
      text = text.substr(0, text.find(' ')) + " SLOT";
    if (options.empty() || options.back() != text) options.push_back(text);
  }
  return join(options, " | ");
}

std::string hint(const SeatedGame& seated, cardgolf_bot* adviser) {
  constexpr std::size_t most = 4;
  constexpr double negligible = 0.005;
  auto advice = list_of<cardgolf_advice>(cardgolf_bot_advise, adviser, seated.game.get());
  // Slots that are alike would crowd out the moves that differ.
  const auto alike = std::ranges::unique(advice, [&](const auto& left, const auto& right) {
    return !seated.is_golf_go() && std::abs(left.loss - right.loss) < negligible &&
           parts_of(seated, left.move).kind == parts_of(seated, right.move).kind;
  });
  advice.erase(alike.begin(), alike.end());
  advice.resize(std::min(advice.size(), most));
  std::string text =
      format("The expert's choice: {}\n", move_text(seated.rules.get(), advice.front().move));
  for (const cardgolf_advice& option : advice) {
    text += format("  {:<20}{:>6.2f} strokes expected{}\n",
                   move_text(seated.rules.get(), option.move), option.strokes,
                   option.loss < negligible ? "" : format(", {:.2f} behind the best", option.loss));
  }
  return text;
}

std::string play_help(const SeatedGame& seated) {
  constexpr std::string_view grid_moves =
      R"(The lowest score wins. Two equal cards in a column cancel.           For short:
  flip a1 b2     tee off: turn up two cards                          a1 b2
  take a1        put the discard at a1                               a1
  draw           look at the top card of the stock, and then:        d
    swap a1      put it at a1                                        a1
    flip a1      discard it and turn up a1                           f a1
    skip         discard it and turn up nothing, where allowed       sk
)";
  constexpr std::string_view golf_go_moves =
      R"(You pick a row of the table, and a drawn grade picks the column.     For short:
  aggressive, neutral, defensive   play the shot                     a, n, d
  play hawkeye   before the shot, rule out the worst grade           hawk
                 (sharp shooter: LP; hawkeye: SF; swing master: LF;
                 recovery: FB, R, GB; a reshuffler returns drawn grades)
  reuse hawkeye  spend an opportunist on one of the top two discards
)";
  return format(R"({}  hint           ask the expert                                      h
  undo           go back to the last decision that a person made     u
  board, card    show the table again, or the scorecard
  save [FILE]    save now, and after every move from now on
  quit           save and leave, as Ctrl-C and Ctrl-D do             q
  abandon        leave without saving
)",
                seated.is_golf_go() ? golf_go_moves : grid_moves);
}

}  // namespace cardgolf::cli
