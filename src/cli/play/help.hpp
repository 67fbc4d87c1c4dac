// What the game tells a player who wonders what to do.
#pragma once

#include <string>

#include "cli/play/seated_game.hpp"

namespace cardgolf::cli {

/// The legal moves, in a line.
[[nodiscard]] std::string choices(const SeatedGame& seated);
/// The expert's opinion of the best few moves.
[[nodiscard]] std::string hint(const SeatedGame& seated, cardgolf_bot* adviser);
/// The moves that the rules in force have, and the commands.
[[nodiscard]] std::string play_help(const SeatedGame& seated);

/// Up to the size of a grid: "two".
[[nodiscard]] std::string count_in_words(int count);

}  // namespace cardgolf::cli
