// The players who do not count the Shot Grade cards.
#pragma once

#include "bots/golf_go/common.hpp"
#include "cardgolf/random.hpp"

namespace cardgolf::bots::golf {

/// Plays each Impact card that helps, then the shot that would be best with a full deck.
[[nodiscard]] Move sensible_move(const Rules& rules, const State& state) noexcept;

/// Often goes for the bold shot, and sometimes overlooks an Impact card.
[[nodiscard]] Move casual_move(const Rules& rules, const State& state, Random& random) noexcept;

}  // namespace cardgolf::bots::golf
