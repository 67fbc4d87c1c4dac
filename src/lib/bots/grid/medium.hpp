#pragma once

#include "cardgolf/grid/state.hpp"

namespace cardgolf::bots {

/// The move of a club player, who weighs each place for a card and watches who is about to put
/// out, but counts no cards and gives no thought to what they discard.
[[nodiscard]] Move medium_move(const grid::Rules& rules, const grid::State& state);

}  // namespace cardgolf::bots
