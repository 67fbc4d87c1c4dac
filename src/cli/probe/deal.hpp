#pragma once

#include <string>

#include "cli/probe/script.hpp"

namespace cardgolf::cli::probe {

/// The request that starts a game, with the decks stacked so that it turns the script's cards.
[[nodiscard]] std::string start_request(const Rules& rules, const Script& script);

}  // namespace cardgolf::cli::probe
