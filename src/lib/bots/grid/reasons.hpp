#pragma once

#include <span>

#include "bots/advice.hpp"
#include "cardgolf/grid/state.hpp"

namespace cardgolf::bots {

/// Adds what can be said of each of the `ranked` moves by looking at the cards.
void add_reasons(const grid::Rules& rules, const grid::State& state,
                 std::span<Advice> ranked) noexcept;

}  // namespace cardgolf::bots
