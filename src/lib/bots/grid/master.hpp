// The master's search: playouts past the rivals' replies, for the moves that may be best.
#pragma once

#include <algorithm>
#include <array>

#include "bots/grid/lookahead.hpp"

namespace cardgolf::bots {

/// By move id.
using Outlooks = std::array<Outlook, (3 * grid::max_slots) + 2>;

/// The first of the cheapest of `moves`.
[[nodiscard]] inline Move cheapest(MoveSet moves, const Outlooks& outlooks) noexcept {
  return std::ranges::min(moves, {}, [&](Move move) { return outlooks[to_int(move)].cost(); });
}

/// Corrects the `outlooks` that `lookahead` gives to the distinct moves of `state`.
void deepen(const Model& model, const grid::State& state, const Lookahead& lookahead,
            Outlooks& outlooks) noexcept;

}  // namespace cardgolf::bots
