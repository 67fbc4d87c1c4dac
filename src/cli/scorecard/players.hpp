// The score keeper's commands that name a player, add one or remove one.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "cli/scorecard/scorebook.hpp"

namespace cardgolf::cli {

/// Throws a Failure unless this, typed at a prompt, is one player's name.
void check_typed_name(std::string_view name);

/// The seat that `text` starts with, in as many words as fit, and the rest of the text. With
/// `more`, at least one word is left for the rest.
[[nodiscard]] std::pair<int, std::string> take_seat(const Sheet& card, std::string_view text,
                                                    bool more);

/// These change the last game. If one throws a Failure, the caller must put the book back.
/// `typed` is "NAME" or "NAME with TOTAL".
void add_player(Scorebook& book, std::string_view typed);
/// `typed` is "PLAYER".
void remove_player(Scorebook& book, std::string_view typed);
/// `typed` is "PLAYER TOTAL".
void fix_start(Scorebook& book, std::string_view typed);

}  // namespace cardgolf::cli
