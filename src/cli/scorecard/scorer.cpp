#include <algorithm>
#include <utility>

#include "base/format.hpp"
#include "base/words.hpp"
#include "cli/numbers.hpp"
#include "cli/scorecard/scorebook.hpp"

namespace cardgolf::cli {
namespace {

bool has_par(const cardgolf_rules* rules, int par) {
  return cardgolf_rules_find_move(rules, CARDGOLF_MOVE_PAR, CARDGOLF_NONE, par) >= 0;
}

}  // namespace

Scorer::Scorer(Owned<cardgolf_rules> rules)
    : rules_(std::move(rules)), info_(describe(rules_.get())) {}

int Scorer::checked_par(std::optional<int> par) const {
  if (!par || !has_par(rules(), *par)) throw Failure("a par is 3, 4 or 5");
  return *par;
}

Entry Scorer::from_strokes(int strokes) const {
  // In Golf-Go a player may have counted on past the most that a hole costs.
  const bool against_par = info_.game == CARDGOLF_GAME_GOLF_GO;
  const int least = against_par ? 1 : info_.least_score;
  const int most = against_par ? 20 : info_.most_score;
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
  if (*number < 1 - *par || *number > info_.most_score) {
    throw Failure(format("a par {} scores from {} to +{}", *par, 1 - *par, info_.most_score));
  }
  return from_strokes(*par + *number);
}

int Scorer::score(const Entry& entry, std::optional<int> par) const {
  return std::min(entry.strokes - par.value_or(0), info_.most_score);
}

}  // namespace cardgolf::cli
