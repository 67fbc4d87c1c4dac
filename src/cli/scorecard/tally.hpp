// Following one game that is kept by hand: who plays, who deals, whose entry is next and who wins.
#pragma once

#include <optional>
#include <vector>

#include "cli/scorecard/scorebook.hpp"
#include "cli/scorecard/sheet.hpp"

namespace cardgolf::cli {

/// A seat is a column of this game's card, and a player is a place in the scorebook's names.
class Tally {
 public:
  /// Replays what the game holds so far. The book must outlive the tally.
  Tally(const Scorebook& book, const KeptGame& game);

  /// These throw a Failure if the game cannot go on in that way.
  void begin_hole(std::optional<int> par);
  void begin_playoff();
  void take(const Step& step);

  [[nodiscard]] Sheet sheet() const;
  /// The player in each seat, with those who have left.
  [[nodiscard]] const std::vector<int>& players() const noexcept { return players_; }
  /// Whether a hole has begun and lacks an entry.
  [[nodiscard]] bool in_hole() const noexcept { return in_hole_; }
  [[nodiscard]] bool regular_holes_are_over() const;
  /// Whose entry comes next, on this hole or else on the next one.
  [[nodiscard]] int next_seat() const;
  /// The seats that have an entry on a regular hole, in the order in which they made it.
  [[nodiscard]] const std::vector<int>& entered(int hole) const { return entered_[hole]; }
  /// An arrival that leaves the player with `total`, or else with a total that gains them nothing
  /// for the holes that they missed.
  [[nodiscard]] Arrival arrival(int player, std::optional<int> total) const;

 private:
  void add_seat(int player, int handicap);
  void apply(const Entry& entry);
  void apply(const Arrival& arrival);
  void apply(const Departure& departure);
  void end_hole_if_whole();

  [[nodiscard]] const Sheet::Row& row() const;
  /// One past the last seat if the player is not on the card.
  [[nodiscard]] int seat_of(int player) const;
  [[nodiscard]] int holes_finished() const { return holes_begun_ - (in_hole_ ? 1 : 0); }
  /// The highest total over the finished holes, among those who still play.
  [[nodiscard]] int highest_total() const;
  /// Those who are still in the game or, after the regular holes, can still win it.
  [[nodiscard]] std::vector<int> contenders() const;
  [[nodiscard]] bool owes_playoff() const;
  [[nodiscard]] std::optional<int> next_dealer() const;

  const Scorebook* book_;
  Sheet card_;
  std::vector<int> players_;
  std::vector<int> playing_;  ///< Seats, in ascending order.
  std::vector<std::vector<int>> entered_;
  int holes_begun_ = 0;  ///< Regular ones.
  bool in_hole_ = false;
  bool target_reached_ = false;
  std::optional<int> dealer_;  ///< Of the latest hole that has begun, or else of the first.
};

}  // namespace cardgolf::cli
