#pragma once

#include <string>

#include "cli/fit/record.hpp"

namespace cardgolf::cli::fit {

/// The game's title within a sentence.
[[nodiscard]] std::string game_in_words(int game);

/// Such as "a two counts 2; no flip after a discard".
[[nodiscard]] std::string in_words(int game, const Changes& changes);

}  // namespace cardgolf::cli::fit
