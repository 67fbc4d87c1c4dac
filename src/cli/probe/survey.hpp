#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "cli/probe/adapter.hpp"
#include "cli/probe/finding.hpp"

namespace cardgolf::cli::probe {

/// All that a probe found out.
struct Survey {
  std::vector<Finding> faults;  ///< One for each, cut down.
  std::size_t games = 0;
  std::size_t games_left = 0;  ///< Not played, after an interruption or too many breakdowns.
  std::int64_t moves = 0;
  std::int64_t illegal_moves = 0;
  std::set<std::string> reached;  ///< Rules and situations, by their names in coverage.
  std::set<std::string> keys;     ///< Those that the engine's tables had.
};

/// Throws Failure if the adapter never gives an answer.
[[nodiscard]] Survey survey(const Rules& rules, const std::vector<Script>& scripts,
                            Adapter& adapter);

}  // namespace cardgolf::cli::probe
