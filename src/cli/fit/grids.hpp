#pragma once

#include <vector>

#include "cli/fit/judge.hpp"
#include "cli/fit/scoring.hpp"

namespace cardgolf::cli::fit {

/// The grids of every regular hole that the records reach under `changes`, with their claimed
/// scores.
[[nodiscard]] std::vector<ScoredGrid> scored_grids(const Records& records, const Changes& changes);

/// Card values decide the cut, and so who moves first. These are the ways to make one of a record's
/// first cards the lowest or the highest.
[[nodiscard]] std::vector<Changes> other_cuts(const Record& record, const Changes& changes);

}  // namespace cardgolf::cli::fit
