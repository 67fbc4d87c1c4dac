#pragma once

#include <cstdint>
#include <vector>

#include "cli/probe/script.hpp"

namespace cardgolf::cli::probe {

/// The library's vectors for the rules, which reach every situation that those have, and then
/// `random_games` whole games.
[[nodiscard]] std::vector<Script> scripts_for(const Rules& rules, std::uint64_t seed,
                                              int random_games);

}  // namespace cardgolf::cli::probe
