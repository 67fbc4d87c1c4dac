// What a player may type, and the help with it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/play/seated_game.hpp"

namespace cardgolf::cli {

/// The legal move that the player to move means, or the two flips of a tee off typed together.
/// Otherwise a Failure says why the move is refused or not understood.
[[nodiscard]] std::vector<int> read_moves(const SeatedGame& seated, std::string_view typed);

/// The legal moves, in a line.
[[nodiscard]] std::string choices(const SeatedGame& seated);
/// The expert's opinion of the best few moves.
[[nodiscard]] std::string hint(const SeatedGame& seated, cardgolf_bot* adviser);
[[nodiscard]] std::string play_help(const SeatedGame& seated);

}  // namespace cardgolf::cli
