#include "bots/golf_go/bot.hpp"

#include <algorithm>
#include <tuple>

#include "bots/golf_go/amateurs.hpp"
#include "bots/golf_go/solver.hpp"

namespace cardgolf::bots {

using namespace golf;

namespace {

/// A move, and how many Impact cards the shot takes if it is followed up in the best way.
struct Option {
  Advice advice;
  int cards_spent = 0;
};

}  // namespace

/// Turns the solver's values into advice.
class GolfGoBot::Expert {
 public:
  explicit Expert(const Rules& rules) : rules_(rules), solver_(rules) {}

  std::vector<Advice> advise(const State& state) {
    std::vector<Option> options;
    for (const Move move : state.legal_moves(rules_)) options.push_back(weigh(state, move));

    double least = options.front().advice.strokes;
    for (const Option& option : options) least = std::min(least, option.advice.strokes);
    for (Option& option : options) {
      if (option.advice.strokes < least + rounding) option.advice.strokes = least;
      option.advice.loss = option.advice.strokes - least;
    }
    std::ranges::sort(options, {}, [](const Option& option) {
      return std::tuple(option.advice.loss, option.cards_spent, option.advice.move);
    });
    std::vector<Advice> ranked(options.size());
    std::ranges::transform(options, ranked.begin(), &Option::advice);
    return ranked;
  }

 private:
  Option weigh(State state, Move move) {
    if (Rules::kind_of(move) == golf_go::MoveKind::shot) return {weigh_shot(state, move)};
    Access::flow(rules_, state).play(move);
    Option best;
    for (const Move next : state.legal_moves(rules_)) {
      const Option option = weigh(state, next);
      const double gain = best.advice.strokes - option.advice.strokes;
      const bool first = next == Rules::shot(Shot::aggressive);
      if (first || gain > rounding || (gain > -rounding && option.cards_spent < best.cards_spent)) {
        best = option;
      }
    }
    best.advice.move = move;
    ++best.cards_spent;
    return best;
  }

  Advice weigh_shot(const State& state, Move move) {
    const Shot shot = Rules::shot_of(move);
    Advice advice{.move = move,
                  .strokes = strokes_played(state) + solver_.strokes_with(state, shot)};
    const GradePool odds = state.grade_odds(rules_);
    const auto& spots = state.outcomes(rules_, lie_to_play(state))[to_int(shot)];
    for (int grade = 1; grade <= grade_count; ++grade) {
      advice.landings[to_int(spots[grade - 1])] += odds.count(grade);
    }
    for (double& chance : advice.landings) chance /= odds.size();
    return advice;
  }

  const Rules& rules_;
  Solver solver_;
};

GolfGoBot::GolfGoBot(const Rules& rules, Level level) : rules_(&rules), level_(level) {}
GolfGoBot::GolfGoBot(GolfGoBot&&) noexcept = default;
GolfGoBot& GolfGoBot::operator=(GolfGoBot&&) noexcept = default;
GolfGoBot::~GolfGoBot() = default;

Move GolfGoBot::choose(const State& state, Random& random) {
  if (level_ == Level::random) return random.pick(state.legal_moves(*rules_));
  if (level_ == Level::easy) return casual_move(*rules_, state, random);
  if (level_ == Level::medium) return sensible_move(*rules_, state);
  return advise(state).front().move;
}

std::vector<Advice> GolfGoBot::advise(const State& state) {
  if (!expert_) expert_ = std::make_unique<Expert>(*rules_);
  return expert_->advise(state);
}

}  // namespace cardgolf::bots
