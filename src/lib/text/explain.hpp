#pragma once

#include <string>

#include "cardgolf/golf_go/state.hpp"
#include "cardgolf/grid/state.hpp"

namespace cardgolf::text {

/// Why `move` is refused, as a sentence; empty if it is legal. Any move id may be asked about.
[[nodiscard]] std::string explain(const grid::Rules& rules, const grid::State& state, Move move);
[[nodiscard]] std::string explain(const golf_go::Rules& rules, const golf_go::State& state,
                                  Move move);

}  // namespace cardgolf::text
