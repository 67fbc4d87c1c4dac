// What a player may type.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/play/seated_game.hpp"

namespace cardgolf::cli {

/// The legal move that the player to move means, or the flips of a tee off typed together.
/// Otherwise a Failure says why the move is refused or not understood.
[[nodiscard]] std::vector<int> read_moves(const SeatedGame& seated, std::string_view typed);

}  // namespace cardgolf::cli
