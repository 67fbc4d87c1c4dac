// Who sits where: read from --seat, and kept in the record's meta.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cardgolf.h"

namespace cardgolf::cli {

/// For each seat a cardgolf_level, or nothing for a human.
using Levels = std::vector<std::optional<int>>;

/// The seats that an earlier `cardgolf play` stored in this game, if one did.
[[nodiscard]] std::optional<Levels> stored_seats(const cardgolf_game* game, int players);

/// Seats the players of `arguments`, such as "expert" or "human:Ann", and stores seats and names in
/// the game. With no arguments, one human plays medium bots.
[[nodiscard]] Levels take_seats(cardgolf_game* game, int players,
                                std::vector<std::string> arguments);

}  // namespace cardgolf::cli
