#pragma once

#include <vector>

#include "cli/fit/record.hpp"
#include "json/node.hpp"

namespace cardgolf::cli::fit {

struct Range {
  int least = 0;
  int most = 0;
};

/// The `minimum` and `maximum` in a part of a schema.
[[nodiscard]] Range range_of(const json::Node& number);

/// Every way to set or unset one option in `changes`, each with any option that this forces.
/// `rounds` is the highest turn limit worth trying.
[[nodiscard]] std::vector<Changes> neighbours(const Record& record, const Changes& changes,
                                              int rounds);

}  // namespace cardgolf::cli::fit
