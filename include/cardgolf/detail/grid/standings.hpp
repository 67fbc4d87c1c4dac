// What the scores so far decide in a grid game: whether it goes on, who plays, and who has won.
#pragma once

#include <algorithm>

#include "cardgolf/detail/grid/table.hpp"
#include "cardgolf/grid/rules.hpp"

namespace cardgolf::grid::detail {

using cardgolf::detail::scorers;

/// Those who played the last finished hole to its end. Before the first, everyone.
[[nodiscard]] constexpr SeatSet last_playing(const Rules& rules, const Table& table) noexcept {
  if (table.playoff_holes > 0) {
    return scorers(rules.seats(), table.playoff_scores[table.playoff_holes - 1]);
  }
  const int holes = table.scorecard.holes();
  return holes == 0 ? rules.seats() : scorers(rules.seats(), table.scorecard.row(holes - 1));
}

/// Whether the last regular hole left one of its players at the target or above.
[[nodiscard]] constexpr bool target_reached(const Rules& rules, const Table& table) noexcept {
  const Scorecard& card = table.scorecard;
  if (rules.options().target == 0 || card.holes() == 0) return false;
  return std::ranges::any_of(scorers(rules.seats(), card.row(card.holes() - 1)),
                             [&](Seat seat) { return card.total(seat) >= rules.options().target; });
}

/// The most regular holes that may yet be finished, the one under way included.
[[nodiscard]] constexpr int holes_left(const Rules& rules, const Table& table) noexcept {
  return target_reached(rules, table) ? 0 : rules.holes() - table.scorecard.holes();
}

/// The lowest totals, or after a playoff hole the lowest on that.
[[nodiscard]] constexpr SeatSet leaders(const Rules& rules, const Table& table) noexcept {
  const SeatSet seats = last_playing(rules, table);
  if (table.playoff_holes == 0) return table.scorecard.leaders(seats);
  const Scorecard::Row& row = table.playoff_scores[table.playoff_holes - 1];
  return cardgolf::detail::lowest(seats, [&](Seat seat) { return row[seat]; });
}

/// Who is dealt into the hole after those finished. Nobody is if the scores end the game.
[[nodiscard]] constexpr SeatSet next_playing(const Rules& rules, const Table& table) noexcept {
  if (holes_left(rules, table) > 0) return last_playing(rules, table);
  const SeatSet tied = leaders(rules, table);
  const bool playoff =
      rules.ties() == Ties::playoff && tied.size() > 1 && table.playoff_holes < max_playoff_holes;
  return playoff ? tied : SeatSet();
}

/// Who deals the hole after those finished. The scores must not end the game.
[[nodiscard]] constexpr Seat next_dealer(const Rules& rules, const Table& table) noexcept {
  const SeatSet seats = next_playing(rules, table);
  const bool deals_again =
      !rules.options().rotate_deal && holes_left(rules, table) > 0 && seats.contains(table.dealer);
  return deals_again ? table.dealer : seats.next_after(table.dealer);
}

/// The game must be over. A player whose rivals have all retired wins.
[[nodiscard]] constexpr SeatSet winning_seats(const Rules& rules, const Table& table) noexcept {
  return table.playing.size() == 1 ? table.playing : leaders(rules, table);
}

}  // namespace cardgolf::grid::detail
