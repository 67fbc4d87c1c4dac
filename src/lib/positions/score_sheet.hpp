// The scores of a view's finished holes, which a typed view may give only as totals, and the seats
// that have retired.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "cardgolf/detail/scorecard.hpp"
#include "cardgolf/handicaps.hpp"
#include "positions/reading.hpp"

namespace cardgolf::positions {

struct ScoreRange {
  int least;
  int most;
};

/// How much of a view's past is given up to make it possible. Each step is a greater loss.
enum class Repair : std::uint8_t {
  none,
  scores,     ///< Rows that were made up from totals are made up again.
  pars,       ///< Pars that fit neither the deck nor the scores become unknown.
  last_hole,  ///< So does the last hole.
};

class ScoreSheet {
 public:
  using RangeOf = std::function<ScoreRange(int hole, Seat seat)>;

  /// There is a handicap for each player. Without `scores`, the `totals` are shared evenly among
  /// `hole` finished holes, and those who have retired played them all.
  ScoreSheet(const View& view, const Handicaps& handicaps, int most_holes, ScoreRange range);

  [[nodiscard]] int holes() const noexcept { return static_cast<int>(rows_.size()); }
  [[nodiscard]] ScoreRange range() const noexcept { return range_; }
  /// detail::no_score from the hole on which `seat` retired.
  [[nodiscard]] int score(int hole, Seat seat) const noexcept { return rows_[hole][to_int(seat)]; }
  /// Those who finished that hole. For hole -1, everyone.
  [[nodiscard]] SeatSet scorers(int hole) const noexcept;
  [[nodiscard]] SeatSet retired() const noexcept;

  /// The repairs that the view allows, the least first.
  [[nodiscard]] const std::vector<Repair>& repairs() const noexcept { return repairs_; }
  /// Shares each total among the holes as evenly as `range_of` allows.
  void share_totals(const RangeOf& range_of);

  /// The retirements and the first `count` holes.
  template <std::size_t Seats>
  void write_to(detail::Scorecard<Seats>& card, int count) const {
    card = detail::Scorecard<Seats>(handicaps_);
    for (const Seat seat : retirements_) card.retire(seat);
    for (int hole = 0; hole < count; ++hole) {
      typename detail::Scorecard<Seats>::Row row{};
      for (const Seat seat : seats_) row[seat] = static_cast<std::int8_t>(score(hole, seat));
      card.add(row);
    }
  }

 private:
  void read_row(const json::Node& row);
  void read_total(Seat seat, const json::Node& total, int most_holes, bool share);
  void check_retirements() const;
  void list_repairs(const View& view);
  void share_total(Seat seat, int total, const RangeOf& range_of);
  [[nodiscard]] int holes_played(Seat seat) const noexcept;
  [[nodiscard]] int sum(Seat seat) const noexcept;

  Handicaps handicaps_;
  SeatSet seats_;
  ScoreRange range_;
  std::vector<Seat> retirements_;
  std::vector<std::vector<int>> rows_;
  std::vector<Repair> repairs_;
};

}  // namespace cardgolf::positions
