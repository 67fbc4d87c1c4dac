#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "cardgolf/detail/array.hpp"
#include "cardgolf/types.hpp"

namespace cardgolf::detail {

/// Those of `seats` for whom `score_of` is lowest.
template <class ScoreOf>
[[nodiscard]] constexpr SeatSet lowest(SeatSet seats, ScoreOf score_of) noexcept {
  SeatSet best;
  int best_score = 0;
  for (const Seat seat : seats) {
    const int score = score_of(seat);
    if (best.empty() || score < best_score) {
      best = SeatSet();
      best_score = score;
    }
    if (score == best_score) best.insert(seat);
  }
  return best;
}

/// The finished holes of a game, playoffs apart.
template <std::size_t Seats>
class Scorecard {
 public:
  using Row = Array<Seat, std::int8_t, Seats>;

  [[nodiscard]] constexpr int holes() const noexcept { return holes_; }
  [[nodiscard]] constexpr int score(int hole, Seat seat) const noexcept {
    return rows_[hole][seat];
  }
  [[nodiscard]] constexpr int total(Seat seat) const noexcept { return totals_[seat]; }

  [[nodiscard]] constexpr SeatSet leaders(SeatSet seats) const noexcept {
    return lowest(seats, [this](Seat seat) { return total(seat); });
  }

  /// Counted from 1. Equal totals share a place, except that `winners` come before the rest.
  [[nodiscard]] constexpr int place(Seat seat, SeatSet seats, SeatSet winners) const noexcept {
    int ahead = 0;
    for (const Seat other : seats) {
      ahead += total(other) < total(seat) || (winners.contains(other) && !winners.contains(seat));
    }
    return ahead + 1;
  }

  constexpr void add(const Row& row) noexcept {
    Row& added = rows_[holes_++];
    for (const Seat seat : SeatSet::first(Seats)) {
      added[seat] = row[seat];
      totals_[seat] = static_cast<std::int16_t>(totals_[seat] + row[seat]);
    }
  }

  constexpr bool operator==(const Scorecard&) const = default;

 private:
  Array<Seat, std::int16_t, Seats> totals_{};
  std::uint8_t holes_ = 0;
  std::array<Row, max_holes> rows_{};
};

}  // namespace cardgolf::detail
