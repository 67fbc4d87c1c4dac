// Holding what an engine's table showed against the rules.
#pragma once

#include <cstddef>
#include <map>
#include <vector>

#include "cli/probe/finding.hpp"

namespace cardgolf::cli::probe {

/// What the table showed, by the place of the last step played.
using Tables = std::map<std::size_t, Members>;

struct TableFaults {
  std::vector<Finding> findings;
  bool astray = false;  ///< The engine's game is no longer ours, so what it did next means nothing.
};

/// Throws Failure if a table cannot be read.
[[nodiscard]] TableFaults check_tables(const Rules& rules, const Script& script, Tables tables);

}  // namespace cardgolf::cli::probe
