#include <algorithm>
#include <utility>

#include "base/format.hpp"
#include "base/words.hpp"
#include "cli/numbers.hpp"
#include "cli/scorecard/scorebook.hpp"

namespace cardgolf::cli {
namespace {

/// Whether the library takes `score` as a hole's score in a position.
bool is_possible(const cardgolf_rules_info& info, int score) {
  const std::string grid = join(Lines(info.slots, "null"));
  const std::string table =
      info.game == CARDGOLF_GAME_GOLF_GO
          ? R"("phase": "course_card", "lies": [null, null])"
          : format(R"("phase": "opening_card", "top": null, "grids": [[{0}], [{0}]])", grid);
  const std::string view =
      format(R"({{"rules": {{"game": "{}"{}}}, "scores": [[{}, 0]], {}}})",
             cardgolf_name(CARDGOLF_NAMES_GAME, info.game),
             info.game == CARDGOLF_GAME_GOLF_GO ? R"(, "difficulty": "normal")" : "", score, table);
  cardgolf_game* game = nullptr;
  const std::int32_t status =
      cardgolf_game_from_view(view.c_str(), -1, 0, CARDGOLF_NO_HISTORY, &game, nullptr, 0);
  cardgolf_game_free(game);
  return status == CARDGOLF_OK;
}

bool has_par(const cardgolf_rules* rules, int par) {
  return cardgolf_rules_find_move(rules, CARDGOLF_MOVE_PAR, CARDGOLF_NONE, par) >= 0;
}

}  // namespace

Scorer::Scorer(int game, int players, int holes)
    : rules_(card_rules(game, players, holes)), info_(describe(rules_.get())) {
  while (is_possible(info_, least_ - 1)) --least_;
  while (is_possible(info_, most_ + 1)) ++most_;
}

int Scorer::checked_par(std::optional<int> par) const {
  if (!par || !has_par(rules(), *par)) throw Failure("a par is 3, 4 or 5");
  return *par;
}

Entry Scorer::from_strokes(int strokes) const {
  // In Golf-Go a player may have counted on past the most that a hole costs.
  const bool against_par = info_.game == CARDGOLF_GAME_GOLF_GO;
  const int least = against_par ? 1 : least_;
  const int most = against_par ? 20 : most_;
  if (strokes < least || strokes > most) {
    throw Failure(format("a hole takes from {} to {} strokes, not {}", least, most, strokes));
  }
  return {strokes, {}};
}

Entry Scorer::from_cards(std::vector<std::int32_t> cards) const {
  return {explain_grid(rules(), cards).score, std::move(cards)};
}

Entry Scorer::from_typed(std::string_view typed, std::optional<int> par) const {
  const std::string text(trimmed(plain(typed)));
  const std::optional<int> number = signed_number(text);
  if (!par) return number ? from_strokes(*number) : from_cards(parse_grid(rules(), text));
  if (same_word(text, "e")) return from_strokes(*par);
  if (!number) throw Failure("give the strokes, or the score against par as in +1, -1 or E");
  if (text.front() != '+' && text.front() != '-') return from_strokes(*number);
  if (*number < 1 - *par || *number > most_) {
    throw Failure(format("a par {} scores from {} to +{}", *par, 1 - *par, most_));
  }
  return from_strokes(*par + *number);
}

int Scorer::score(const Entry& entry, std::optional<int> par) const {
  return std::min(entry.strokes - par.value_or(0), most_);
}

}  // namespace cardgolf::cli
