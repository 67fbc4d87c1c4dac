#pragma once

#include "cardgolf/detail/grid/table.hpp"

namespace cardgolf::positions {

/// Refuses a table whose phase, seats and face-down cards could not occur together.
/// Its card counts are not looked at.
void check_course_of_play(const grid::Rules& rules, const grid::detail::Table& table);

/// The seat whose turn it is after `turns` turns on a hole.
[[nodiscard]] Seat seat_after_turns(SeatSet playing, Seat dealer, int turns) noexcept;

/// Whether a turn is under way in `phase`.
[[nodiscard]] constexpr bool is_in_turn(Phase phase) noexcept {
  return phase == Phase::turn || phase == Phase::holding || phase == Phase::drawn_card ||
         phase == Phase::flipped_card || phase == Phase::replaced_card;
}

}  // namespace cardgolf::positions
