// What a scorecard asks the library about a game.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "cli/library.hpp"

namespace cardgolf::cli {

/// The cardgolf_game_kind of a name such as "play_nine".
[[nodiscard]] int game_named(std::string_view name);
/// Rules with the only options that shape a card.
[[nodiscard]] Owned<cardgolf_rules> card_rules(int game, int players, int holes);

struct SeatRange {
  int least;
  int most;
};
[[nodiscard]] SeatRange seat_range(int game);

[[nodiscard]] std::vector<std::int32_t> parse_grid(const cardgolf_rules* rules,
                                                   std::string_view text);
[[nodiscard]] cardgolf_grid_score explain_grid(const cardgolf_rules* rules,
                                               std::span<const std::int32_t> cards);

}  // namespace cardgolf::cli
