#pragma once

#include "cli/probe/adapter.hpp"
#include "cli/probe/finding.hpp"

namespace cardgolf::cli::probe {

/// Takes holes and turns out of a finding's script for as long as the engine shows the same fault.
[[nodiscard]] Finding shortened(const Rules& rules, Finding finding, Adapter& adapter);

}  // namespace cardgolf::cli::probe
