#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "bots/advice.hpp"
#include "bots/golf_go/solver.hpp"
#include "bots/golf_go/standings.hpp"

namespace cardgolf::bots::golf {

/// Ranks moves by what the solver's finishes are worth in the standings.
class Adviser {
 public:
  /// The rules must outlive the adviser.
  Adviser(const Rules& rules, Goal goal)
      : rules_(rules), goal_(goal), for_strokes_(rules), standings_(rules, for_strokes_) {}

  /// Every legal move, best first. `level` is expert or master.
  [[nodiscard]] std::vector<Advice> analyze(const State& state, Level level);

 private:
  /// A move, followed up in the best way until the shot is played.
  struct Option {
    Move move{};
    int cards_spent = 0;
    std::int64_t spare = 0;         ///< The mean strokes to spare, as a cost is.
    std::int64_t rivals_spare = 0;  ///< The same for the rivals.
    std::int64_t saving = 0;        ///< The strokes that the cards kept will save on later holes.
    std::int64_t win = 0;
    std::array<int, golf_go::landing_count> landings{};  ///< The cards that lead to each spot.

    [[nodiscard]] bool beats(const Option& other) const noexcept;
  };

  void prepare(const State& state, Level level);
  [[nodiscard]] Option weigh(State state, Move move);
  [[nodiscard]] Option weigh_shot(const State& state, Move move);
  [[nodiscard]] Standing standing_with(const State& state, const Table& deck);
  void add_grade(const State& state, const Table& after, const Standing& standing, Ball landed,
                 int copies, Option& option);
  [[nodiscard]] Advice to_advice(const State& state, const Option& option) const noexcept;

  const Rules& rules_;
  Goal goal_;
  Solver for_strokes_;
  std::optional<Solver> for_match_;  ///< Made when it is first needed.
  Standings standings_;

  // These hold for one analysis.
  bool master_ = false;
  bool has_rivals_ = false;
  Solver* solver_ = nullptr;
};

}  // namespace cardgolf::bots::golf
