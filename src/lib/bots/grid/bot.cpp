#include "bots/grid/bot.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "bots/grid/easy.hpp"
#include "bots/grid/last_turn.hpp"
#include "bots/grid/lookahead.hpp"
#include "bots/grid/medium.hpp"

namespace cardgolf::bots {
namespace {

/// Losing the match is priced at 32 strokes, and the usual cost only breaks ties.
int cost_at_the_end(int win_chance, int usual_cost) {
  static_assert(certain == 32 * one_stroke);
  return certain - win_chance + (usual_cost / 256);
}

}  // namespace

Move GridBot::choose(const grid::State& state, Random& random) {
  if (level_ == Level::random) return random.pick(state.legal_moves(*rules_));
  if (level_ == Level::easy) return easy_move(*rules_, state, random);
  if (level_ == Level::medium) return medium_move(*rules_, state);
  return advise(state).front().move;
}

std::vector<Advice> GridBot::advise(const grid::State& state) {
  const Lookahead lookahead(*rules_, state, trained_network(rules_->variant()), Goal::match);
  const std::optional<WinChances> chances = last_turn_chances(*rules_, state);
  std::vector<Advice> advice;
  for (const Move move : state.legal_moves(*rules_)) {
    const Outlook outlook = lookahead.outlook(move, state.drawn());
    const int cost = lookahead.cost(outlook);
    // Dividing by a power of two is exact, so the order is that of the integers.
    advice.push_back({.move = move,
                      .strokes = outlook.strokes / double{one_stroke},
                      .loss = (chances ? cost_at_the_end((*chances)[to_int(move)], cost) : cost) /
                              double{one_stroke}});
  }
  std::ranges::sort(advice, {},
                    [](const Advice& entry) { return std::pair(entry.loss, entry.move); });
  const double lowest = advice.front().loss;
  for (Advice& entry : advice) entry.loss -= lowest;
  return advice;
}

}  // namespace cardgolf::bots
