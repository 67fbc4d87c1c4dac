#pragma once

#include "cli/fit/judge.hpp"

namespace cardgolf::cli::fit {

/// Changes options for as long as that makes the records as a whole fare better. The result may
/// have changes that are not needed, or that some records contradict.
[[nodiscard]] Changes search(const Records& records, bool complete);

}  // namespace cardgolf::cli::fit
