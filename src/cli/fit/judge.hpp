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
  std::string cause{};
  std::string symptom{};  ///< Equal for rules that fail the record in the same way.
  int rounds = 0;         ///< The turns that each player had had on the hole of the first fault.
};

using Standings = std::vector<Standing>;

/// Less than any difference in merit that is not due to rounding.
inline constexpr double hair = 1e-9;

[[nodiscard]] double merit_of(const Standings& standings);

class Judge {
 public:
  Judge(bool complete, Detail detail)
      : referee_(CARDGOLF_NO_ALTERNATIVES | (complete ? CARDGOLF_REQUIRE_COMPLETE : 0)),
        detail_(detail) {}

  [[nodiscard]] Standing standing(const Record& record, const Changes& changes);
  /// The same, and quicker if the record fails by about entry `likely_reach`.
  [[nodiscard]] Standing standing(const Record& record, const Changes& changes,
                                  std::size_t likely_reach);
  [[nodiscard]] Standings standings(const Records& records, const Changes& changes);

 private:
  Referee referee_;
  Detail detail_;
};

}  // namespace cardgolf::cli::fit
