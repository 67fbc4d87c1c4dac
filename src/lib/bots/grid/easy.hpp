#pragma once

#include "cardgolf/grid/state.hpp"
#include "cardgolf/random.hpp"

namespace cardgolf::bots {

/// The move of a casual player, who goes by rules of thumb and never looks at another grid.
[[nodiscard]] Move easy_move(const grid::Rules& rules, const grid::State& state, Random& random);

}  // namespace cardgolf::bots
