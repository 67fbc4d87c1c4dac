#include "bots/grid/bot.hpp"

#include <algorithm>

#include "bots/grid/easy.hpp"
#include "bots/grid/lookahead.hpp"
#include "bots/grid/master.hpp"
#include "bots/grid/reasons.hpp"

namespace cardgolf::bots {
namespace {

Outlooks outlooks_at(Level level, const Model& model, const grid::State& state,
                     const Lookahead& lookahead) {
  Outlooks outlooks;
  for (const Move move : lookahead.distinct_moves(state.drawn())) {
    outlooks[to_int(move)] = lookahead.outlook(move, state.drawn());
  }
  if (level == Level::master) deepen(model, state, lookahead, outlooks);
  return outlooks;
}

}  // namespace

Move GridBot::choose(const grid::State& state, Level level, Random& random) const {
  const grid::Rules& rules = model_.rules();
  if (level == Level::random) return random.pick(state.legal_moves(rules));
  if (level == Level::easy) return easy_move(rules, state, random);
  if (level == Level::medium) return medium_move(rules, thumb_, state);
  if (level == Level::expert) return Lookahead::best_move(model_, state);
  const Lookahead lookahead(model_, state);
  return cheapest(lookahead.distinct_moves(state.drawn()),
                  outlooks_at(level, model_, state, lookahead));
}

std::vector<Advice> GridBot::analyze(const grid::State& state, Level level) const {
  const grid::Rules& rules = model_.rules();
  const Lookahead lookahead(model_, state);
  const Outlooks outlooks = outlooks_at(level, model_, state, lookahead);
  std::vector<Advice> ranked;
  MoveSet rest = lookahead.distinct_moves(state.drawn());
  const int best_win = outlooks[to_int(cheapest(rest, outlooks))].win;
  while (!rest.empty()) {
    const Move best = cheapest(rest, outlooks);
    rest.erase(best);
    const Outlook& outlook = outlooks[to_int(best)];
    const int strokes = outlook.hole.strokes + lookahead.strokes_given_up(best, best_win);
    for (const Move move : equal_moves(rules, state, best)) {
      // Dividing by a power of two is exact, so every platform gets the same figures.
      ranked.push_back({.move = move,
                        .win = std::clamp(outlook.win, 0, certain) / double{certain},
                        .strokes = strokes / double{one_stroke},
                        .margin = outlook.hole.margin / double{one_stroke}});
    }
  }
  compare_moves(ranked, &Advice::margin);
  add_reasons(rules, state, ranked);
  return ranked;
}

MoveSet equal_moves(const grid::Rules& rules, const grid::State& state, Move move) noexcept {
  if (move >= rules.draw()) return MoveSet::of(move);
  const grid::Slot slot = rules.slot_of(move);
  const grid::Grid cards = state.grid(state.to_move());
  const grid::SlotSet twins = rules.variant().all_slots().where(
      [&](grid::Slot other) { return are_twins(rules.variant(), cards, slot, other); });
  return MoveSet::counted_from(static_cast<Move>(to_int(move) - to_int(slot)), twins);
}

}  // namespace cardgolf::bots
