// The last turn of a match is played for the win alone, with exact odds and no network.
#pragma once

#include <array>
#include <optional>

#include "cardgolf/grid/state.hpp"

namespace cardgolf::bots {

/// A win for sure, in the fixed point of WinChances. A tie counts half.
inline constexpr int certain = 1 << 16;

/// By move id, and 0 for a move that is not legal.
using WinChances = std::array<int, (3 * grid::max_slots) + 2>;

/// The mover's chance of winning after each move. Empty unless this is the last turn of the last
/// hole, the move makes a difference, the rivals' cards are all face up, and at most two cards,
/// counting a draw, remain to be seen.
[[nodiscard]] std::optional<WinChances> last_turn_chances(const grid::Rules& rules,
                                                          const grid::State& state) noexcept;

}  // namespace cardgolf::bots
