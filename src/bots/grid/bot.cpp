#include "bots/grid/bot.hpp"

#include <algorithm>

#include "bots/grid/easy.hpp"
#include "bots/grid/lookahead.hpp"
#include "bots/grid/medium.hpp"

namespace cardgolf::bots {

Move GridBot::choose(const grid::State& state, Random& random) {
  if (level_ == Level::random) return random.pick(state.legal_moves(*rules_));
  if (level_ == Level::easy) return easy_move(*rules_, state, random);
  if (level_ == Level::medium) return medium_move(*rules_, state);
  return advise(state).front().move;
}

std::vector<Advice> GridBot::advise(const grid::State& state) {
  const Lookahead lookahead(*rules_, state, trained_network(rules_->variant()), Goal::match);
  std::vector<Advice> advice;
  for (const Move move : state.legal_moves(*rules_)) {
    const Outlook outlook = lookahead.outlook(move, state.drawn());
    // Dividing by a power of two is exact, so the order is that of the integers.
    advice.push_back({.move = move,
                      .strokes = outlook.strokes / double{one_stroke},
                      .loss = lookahead.cost(outlook) / double{one_stroke}});
  }
  std::ranges::stable_sort(advice, {}, &Advice::loss);
  const double lowest = advice.front().loss;
  for (Advice& entry : advice) entry.loss -= lowest;
  return advice;
}

}  // namespace cardgolf::bots
