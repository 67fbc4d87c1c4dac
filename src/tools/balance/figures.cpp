#include "figures.hpp"

#include <algorithm>
#include <vector>

#include "bots/golf_go/common.hpp"
#include "cardgolf/game.hpp"
#include "cardgolf/golf_go/dealer.hpp"

namespace cardgolf::balance {

using namespace bots::golf;
using bots::Advice;
using bots::GolfGoBot;

namespace {

bool is_shot(Move move) { return Rules::kind_of(move) == golf_go::MoveKind::shot; }

std::vector<Advice> shots_among(std::vector<Advice> advice) {
  std::erase_if(advice, [](const Advice& entry) { return !is_shot(entry.move); });
  return advice;
}

/// Follows games move by move, between experts who play for strokes.
class Survey {
 public:
  explicit Survey(const Rules& rules)
      : rules_(rules), expert_(rules, bots::Level::expert, bots::Goal::hole) {}

  void play(std::uint64_t seed) {
    Game<State> game(rules_, seed);
    luck_ = gain_ = 0;
    while (!game.is_over()) {
      const State before = game.state();
      const std::vector<Advice> advice = expert_.advise(before);
      static_cast<void>(game.apply(advice.front().move));
      if (!is_shot(advice.front().move)) continue;
      note_choice(before, shots_among(advice));
      note_luck(before, advice.front(), game.state());
    }
    double total = -luck_;
    for (const Seat seat : rules_.seats()) total += game.state().total(seat);
    figures_.total.add(total / rules_.players());
    figures_.counting_gain.add(gain_ / rules_.players());
  }

  [[nodiscard]] const Figures& figures() const { return figures_; }

 private:
  void note_choice(const State& state, const std::vector<Advice>& shots) {
    for (const Shot shot : all_shots) {
      figures_.strictly_best[to_int(shot)].add(shots[0].move == Rules::shot(shot) &&
                                               shots[1].loss > 0);
    }
    if (lie_to_play(state) == Lie::tee3) {
      figures_.hole_in_one.add(shots[0].landings[to_int(Lie::holed)]);
    }
    State uncounted = state;
    Access::table(uncounted).grades = rules_.grade_deck();
    Access::table(uncounted).drawn_grades = {};
    const Move blind = shots_among(expert_.advise(uncounted)).front().move;
    const double loss = std::ranges::find(shots, blind, &Advice::move)->loss;
    figures_.counting_changes_shot.add(loss > 0);
    gain_ += loss;
  }

  /// The advice is the mean over the grades of what is expected after each, so luck averages 0.
  void note_luck(const State& before, const Advice& shot, const State& after) {
    const Table& table = Access::table(before);
    const auto& balls = after.holes_scored() > before.holes_scored()
                            ? Access::table(after).last_balls
                            : Access::table(after).balls;
    const Lie lie = balls.lies[table.seat];
    const int strokes = balls.strokes[table.seat];
    const int par = before.par(before.hole());
    double expected = par + golf_go::score(strokes, par);
    if (!golf_go::is_finished(lie, strokes, par)) {
      State alone = after;
      Access::table(alone).seat = table.seat;
      expected = expert_.advise(alone).front().strokes;
    }
    luck_ += expected - shot.strokes;
  }

  const Rules& rules_;
  GolfGoBot expert_;
  Figures figures_;
  double luck_ = 0;
  double gain_ = 0;
};

}  // namespace

Figures measure(const Rules& rules, int games) {
  Survey survey(rules);
  for (int seed = 0; seed < games; ++seed) survey.play(seed);
  return survey.figures();
}

Mean totals(const Rules& rules, bots::Level level, int games) {
  GolfGoBot bot(rules, level, bots::Goal::hole);
  Random random(1);
  Mean result;
  for (int seed = 0; seed < games; ++seed) {
    Game<State> game(rules, seed);
    while (!game.is_over()) static_cast<void>(game.apply(bot.choose(game.state(), random)));
    for (const Seat seat : rules.seats()) result.add(game.state().total(seat));
  }
  return result;
}

double strokes_from(const Rules& rules, GolfGoBot& expert, int layout, Lie lie) {
  Table table = practice_table(rules, lie);
  table.grades = rules.grade_deck();
  table.balls.strokes[table.seat] = 1;
  for (const golf_go::Category category : golf_go::detail::all_categories) {
    table.outcomes[category] = static_cast<golf_go::Difficulty>((layout >> to_int(category)) & 1);
  }
  for (const Seat rival : rules.seats() - SeatSet::of(table.seat)) {
    table.balls.lies[rival] = Lie::holed;
    table.balls.strokes[rival] = golf_go::max_par;
  }
  const std::vector<Advice> advice = expert.advise(Access::state<State>(table));
  return std::ranges::min(advice, {}, &Advice::strokes).strokes - 1;
}

}  // namespace cardgolf::balance
