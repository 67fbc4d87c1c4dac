#pragma once

#include <cstdint>
#include <vector>

#include "cli/fit/record.hpp"

namespace cardgolf::cli::fit {

struct ScoredGrid {
  std::vector<std::int32_t> cards;
  int claimed = 0;

  bool operator==(const ScoredGrid&) const = default;
};

/// `changes` with the card values, bonuses and cards that never cancel that give the most grids
/// their claimed scores. They differ from those of `record` in as few places as will do.
[[nodiscard]] Changes solve_scoring(const Record& record, Changes changes,
                                    const std::vector<ScoredGrid>& grids);

}  // namespace cardgolf::cli::fit
