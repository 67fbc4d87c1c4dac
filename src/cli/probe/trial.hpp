#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "cli/probe/adapter.hpp"
#include "cli/probe/attempts.hpp"
#include "cli/probe/finding.hpp"

namespace cardgolf::cli::probe {

/// How one script went. It stops at the first answer that is wrong whatever the table shows.
struct Trial {
  std::vector<Finding> findings;
  std::size_t steps = 0;  ///< Of the script, that were played.
  std::int64_t moves = 0;
  std::int64_t illegal_moves = 0;
  std::set<std::string> refusals;  ///< The rules that the illegal moves were against.
  std::set<std::string> keys;      ///< Those that the tables had.
};

/// Throws Interrupted, or Failure if the adapter declines the game.
[[nodiscard]] Trial try_script(const Rules& rules, const Script& script, Adapter& adapter,
                               Attempts& attempts);

}  // namespace cardgolf::cli::probe
