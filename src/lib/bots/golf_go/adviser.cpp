#include "bots/golf_go/adviser.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "bots/golf_go/reasons.hpp"

namespace cardgolf::bots::golf {
namespace {

/// How many holes from the end a level plans the rest of the hole for the win. Before that it plans
/// for strokes, which the solver's cache keeps, and chooses only the shot at hand for the win.
int holes_planned_to_win(Level level) { return level == Level::master ? 3 : 1; }

/// A chance of winning as a cost.
constexpr std::int64_t win_cost = -stroke_cost / certain * strokes_per_match;
/// Chances that are closer than this are equal but for the rounding in a Finish.
constexpr int win_rounding = 2 * certain / Finish::sure;

double in_strokes(std::int64_t cost) { return static_cast<double>(cost) / double{stroke_cost}; }

}  // namespace

bool Adviser::Option::beats(const Option& other) const noexcept {
  const std::int64_t strokes = spare + saving - other.spare - other.saving;
  const bool tied = std::abs(strokes) <= rounding && std::abs(win - other.win) <= win_rounding;
  return tied ? cards_spent<other.cards_spent : strokes>(win - other.win) * win_cost;
}

std::vector<Advice> Adviser::analyze(const State& state, Level level) {
  prepare(state, level);
  std::vector<Option> options;
  for (const Move move : state.legal_moves(rules_)) options.push_back(weigh(state, move));

  std::vector<Advice> ranked;
  for (auto next = options.begin(); next != options.end(); ++next) {
    auto best = next;
    for (auto other = next + 1; other != options.end(); ++other) {
      if (other->beats(*best)) best = other;
    }
    std::rotate(next, best, best + 1);
    const std::int64_t first = options.front().spare;
    if (std::abs(next->spare - first) <= rounding) next->spare = first;
    ranked.push_back(to_advice(state, *next));
  }
  compare_moves(ranked, &Advice::strokes);
  add_reasons(ranked);
  return ranked;
}

void Adviser::prepare(const State& state, Level level) {
  master_ = level == Level::master;
  has_rivals_ = goal_ == Goal::match && rules_.players() > 1;
  solver_ = &for_strokes_;
  solver_->lay_out(state);
  if (!has_rivals_) return;
  standings_.look_at(state);
  if (rules_.holes() - state.hole() > holes_planned_to_win(level)) return;

  // The plan takes the rivals to draw from a full deck, so it holds whatever cards are played.
  const State start(rules_);
  const Standing standing = standings_.standing(state, Access::table(start));
  Costs costs{};
  for (int spare = 0; spare < most_strokes; ++spare) {
    costs[spare] = (standing.wins[spare] * win_cost) - (spare * stroke_cost);
  }
  if (!for_match_) for_match_.emplace(rules_);
  solver_ = &*for_match_;
  solver_->play_for(costs);
  solver_->lay_out(state);
}

Adviser::Option Adviser::weigh(State state, Move move) {
  if (Rules::kind_of(move) == golf_go::MoveKind::shot) return weigh_shot(state, move);
  Access::flow(rules_, state).play(move);
  std::optional<Option> best;
  for (const Move next : state.legal_moves(rules_)) {
    const Option option = weigh(state, next);
    if (!best || option.beats(*best)) best = option;
  }
  best->move = move;
  ++best->cards_spent;
  return *best;
}

/// The master sees what each grade, once it is drawn, does to the rivals' next shots.
Adviser::Option Adviser::weigh_shot(const State& state, Move move) {
  const Ball ball = Ball::of(state, state.to_move());
  const GradePool odds = state.grade_odds(rules_);
  const auto& spots = state.outcomes(rules_, ball.lie)[to_int(Rules::shot_of(move))];
  Option option{.move = move};
  Standing standing = standing_with(state, Access::table(state));
  for (const int grade : odds.kinds_held()) {
    Table after = Access::table(state);
    play(rules_, after, move);
    play(rules_, after, Rules::grade(grade));
    if (master_) standing = standing_with(state, after);
    add_grade(state, after, standing, ball.landed_on(spots[grade - 1]), odds.count(grade), option);
  }
  for (std::int64_t* sum : {&option.spare, &option.rivals_spare, &option.saving, &option.win}) {
    *sum /= odds.size();
  }
  return option;
}

Standing Adviser::standing_with(const State& state, const Table& deck) {
  return has_rivals_ ? standings_.standing(state, deck) : Standing();
}

/// The master also counts what the cards still in its hand will be worth on later holes.
void Adviser::add_grade(const State& state, const Table& after, const Standing& standing,
                        Ball landed, int copies, Option& option) {
  const Hand hand = Hand::on(Access::table(state));
  const Value value = solver_->value(landed, after, hand);
  const BySpare<int>& wins = standing.wins;
  option.landings[to_int(landed.lie)] += copies;
  // A cost in strokes is far more exact than a finish.
  option.spare += copies * (solver_ == &for_strokes_ ? -value.cost : value.finish.spare());
  option.rivals_spare += copies * standing.rivals_spare;
  option.win += copies * value.finish.mean([&](int spare) { return wins[spare]; });
  if (!master_ || !landed.is_finished()) return;

  const std::int64_t saving = standings_.worth_of_keeping(state, hand.cards);
  const int two_strokes =
      wins[std::min(landed.left + 1, most_strokes - 1)] - wins[std::max(landed.left - 1, 0)];
  option.saving += copies * saving;
  option.win += copies * (saving / certain * two_strokes / (2 * stroke_cost / certain));
}

Advice Adviser::to_advice(const State& state, const Option& option) const noexcept {
  const auto win = static_cast<double>(
      standings_.against_gamblers(state, std::clamp<std::int64_t>(option.win, 0, certain)));
  Advice advice{.move = option.move,
                .win = has_rivals_ ? win / certain : 1,
                .strokes = in_strokes((stroke_cap(state) * stroke_cost) - option.spare),
                .margin = has_rivals_ ? in_strokes(option.rivals_spare - option.spare) : 0};
  const double cards = std::accumulate(option.landings.begin(), option.landings.end(), 0);
  std::ranges::transform(option.landings, advice.landings.begin(),
                         [&](int copies) { return copies / cards; });
  return advice;
}

}  // namespace cardgolf::bots::golf
