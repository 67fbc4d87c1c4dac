// The parts in which a view of a grid game is read.
#pragma once

#include <optional>

#include "cardgolf/detail/grid/table.hpp"
#include "positions/grid_cards.hpp"
#include "positions/reading.hpp"

namespace cardgolf::grid::reading {

using namespace positions;
using detail::Grids;
using detail::Table;
using json::Node;

/// A grid for each player, with null for a card that is face down.
[[nodiscard]] Grids read_grids(const Rules& rules, const Node& list);
/// The cards that are face up in `grids`.
[[nodiscard]] Tally face_up_cards(const Rules& rules, const Grids& grids);

/// A table with the scores, retirements and last hole, and all that follows from them: which hole
/// it is, who is on it and, with a `first_dealer`, who deals it. `over` is what the view says.
[[nodiscard]] Table read_past(const Rules& rules, const View& view, bool over);

/// Whether a turn is under way. Teeing off is part of one if the rules say `first_turn`.
[[nodiscard]] bool is_in_turn(const Rules& rules, Phase phase) noexcept;
/// The seat whose turn it is after `playing` have had `turns` turns on a hole.
[[nodiscard]] Seat seat_after_turns(SeatSet playing, Seat dealer, int turns) noexcept;
/// Those who come before the table's `seat` in each round of turns.
[[nodiscard]] SeatSet seats_ahead(const Table& table) noexcept;
[[nodiscard]] int face_up(const Rules& rules, const Table& table, Seat seat) noexcept;

/// Refuses a table on which a field has a value that its phase, or the seats in play, do not allow.
void check_fields(const Rules& rules, const Table& table);
/// Refuses a table whose phase, seats and face-down cards could not occur together. It must have
/// passed check_fields().
void check_course_of_play(const Rules& rules, const Table& table);

}  // namespace cardgolf::grid::reading
