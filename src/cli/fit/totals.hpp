#pragma once

#include <vector>

#include "cli/fit/judge.hpp"

namespace cardgolf::cli::fit {

/// Ways to add handicaps and a target to `changes` that suit the records' claimed totals, their
/// winners and the holes on which they end.
[[nodiscard]] std::vector<Changes> solve_totals(const Records& records, Changes changes);

}  // namespace cardgolf::cli::fit
