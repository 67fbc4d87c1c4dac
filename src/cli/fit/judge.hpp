#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "cli/fit/record.hpp"
#include "cli/verify/referee.hpp"

namespace cardgolf::cli::fit {

using Records = std::vector<const Record*>;

/// How well some rules explain one record.
struct Standing {
  bool passed = false;
  std::size_t reach = 0;  ///< The entries before the first fault that is not a grid's score.
  int wrong_scores = 0;

  double merit = 0;  ///< The three above in one number. More is better.
  std::size_t first_fault = 0;
  std::string cause{};
  std::string symptom{};  ///< Equal for rules that fail the record in the same way.
  int rounds = 0;         ///< The turns that each player had had on the hole of the first fault.
};

using Standings = std::vector<Standing>;

/// Less than any difference in merit that is not due to rounding.
inline constexpr double hair = 1e-9;

[[nodiscard]] double merit_of(const Standings& standings);

/// A step forward that is shorter than this may well be luck.
inline constexpr std::size_t few_moves = 20;

class Judge {
 public:
  Judge(bool complete, Detail detail)
      : referee_(CARDGOLF_NO_ALTERNATIVES | (complete ? CARDGOLF_REQUIRE_COMPLETE : 0)),
        detail_(detail) {}

  /// A record that is cut short after `moves` entries may fail at its last for that reason.
  [[nodiscard]] Standing standing(const Record& record, const Changes& changes,
                                  std::size_t moves = SIZE_MAX);
  [[nodiscard]] Standings standings(const Records& records, const Changes& changes);

 private:
  Referee referee_;
  Detail detail_;
};

}  // namespace cardgolf::cli::fit
