// What each way to finish this hole is worth in the match.
#pragma once

#include <cstdint>

#include "bots/golf_go/solver.hpp"
#include "bots/odds.hpp"

namespace cardgolf::bots::golf {

/// The mover's prospects.
struct Standing {
  BySpare<int> wins{};            ///< The chance of winning, in the fixed point of `certain`.
  std::int64_t rivals_spare = 0;  ///< The mean of the rivals' strokes to spare, as a cost is.
};

/// Takes everyone else's shots, and all later holes, to be played for the fewest strokes.
class Standings {
 public:
  /// `solver` plays for strokes. Both arguments must outlive the standings.
  Standings(const Rules& rules, Solver& solver) noexcept : rules_(rules), solver_(solver) {}

  /// This comes first for each position, once the solver is laid out. The mover must have a rival.
  void look_at(const State& state);

  /// With the rivals' next shots drawn from the Shot Grade deck on `table`.
  [[nodiscard]] Standing standing(const State& state, const Table& table);

  /// The chance `win`, less what the rivals gain by playing the last hole to win as well.
  [[nodiscard]] std::int64_t against_gamblers(const State& state, std::int64_t win) const noexcept;

  /// The strokes that it saves on later holes to end this one with `cards`, as a cost is.
  [[nodiscard]] std::int64_t worth_of_keeping(const State& state, ImpactPool cards);

 private:
  [[nodiscard]] Value fresh_hole(const Hand& hand);
  [[nodiscard]] BySpare<int> gain_from_hand(const State& state, Seat rival);

  const Rules& rules_;
  Solver& solver_;
  SeatSet rivals_;
  /// What each rival's unseen cards add to Finish::at_least.
  cardgolf::detail::Array<Seat, BySpare<int>, golf_go::max_players> gains_{};
  int layout_ = -1;
  int holes_to_come_ = 0;
  ScoreOdds to_come_;  ///< One player's total on those holes.
};

}  // namespace cardgolf::bots::golf
