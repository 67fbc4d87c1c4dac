// The opponents and the adviser for Play Nine and six-card Golf.
#pragma once

#include <vector>

#include "bots/advice.hpp"
#include "cardgolf/grid/state.hpp"
#include "cardgolf/random.hpp"

namespace cardgolf::bots {

/// It remembers nothing between calls. In both calls a seat must be to move, and `state` must be
/// a sample made for that seat.
class GridBot {
 public:
  /// The rules must outlive the bot.
  GridBot(const grid::Rules& rules, Level level) : rules_(&rules), level_(level) {}

  Move choose(const grid::State& state, Random& random);

  /// Every legal move, best first, as the expert sees it. The expert chooses the first.
  std::vector<Advice> advise(const grid::State& state);

 private:
  const grid::Rules* rules_;
  Level level_;
};

}  // namespace cardgolf::bots
