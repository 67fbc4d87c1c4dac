#include "bots/grid/bot.hpp"

#include "bots/grid/easy.hpp"
#include "bots/grid/medium.hpp"
#include "cardgolf/grid/scoring.hpp"

namespace cardgolf::bots {

Move GridBot::choose(const grid::State& state, Random& random) {
  if (level_ == Level::random) return random.pick(state.legal_moves(*rules_));
  return level_ == Level::easy ? easy_move(*rules_, state, random) : medium_move(*rules_, state);
}

// Until the value network is trained, the expert is the club player and rates only its own choice.
std::vector<Advice> GridBot::advise(const grid::State& state) {
  const grid::Grid cards = state.grid(state.to_move());
  const double strokes = score(rules_->variant(), cards) + (4.0 * cards.face_down().size());
  const Move best = medium_move(*rules_, state);
  std::vector<Advice> advice{{.move = best, .strokes = strokes}};
  for (const Move move : state.legal_moves(*rules_)) {
    if (move != best) advice.push_back({.move = move, .strokes = strokes + 1, .loss = 1});
  }
  return advice;
}

}  // namespace cardgolf::bots
