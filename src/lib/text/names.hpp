// The names of things in move text and JSON, in the order of their enumerations. All are literals,
// so their data() ends in a NUL.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "base/error.hpp"
#include "cardgolf/golf_go/card_set.hpp"
#include "cardgolf/types.hpp"

namespace cardgolf::text {

template <class... Texts>
constexpr std::array<std::string_view, sizeof...(Texts)> names(Texts... texts) noexcept {
  return {texts...};
}

inline constexpr auto games = names("play_nine", "six_card_golf", "golf_go");
inline constexpr auto phases =
    names("tee_off", "turn", "holding", "shot", "over", "cut", "opening_card", "tee_card",
          "drawn_card", "flipped_card", "replaced_card", "reveal", "outcomes_card", "impact_card",
          "course_card", "grade_card");
inline constexpr auto events = names(
    "turn", "deal", "card_moved", "score", "hole_end", "game_end", "undo", "cut", "recut", "flip",
    "skip", "restock", "out", "turn_limit", "reveal", "column", "bonus", "playoff", "outcomes",
    "course", "impact", "shot", "landing", "finished", "reshuffle", "stock_empty", "retire");
inline constexpr auto zones = names("stock", "discards", "hand", "grid");
inline constexpr auto reshuffles =
    names("tenth_grade", "reshuffler", "only_ruled_out", "impact_deck", "course_deck");
inline constexpr auto levels = names("random", "easy", "medium", "expert");

/// The grid games' kinds of move, then Golf-Go's.
inline constexpr auto move_kinds = names("take", "swap", "flip", "draw", "skip", "card", "shot",
                                         "play", "reuse", "outcomes", "impact", "par", "grade");
inline constexpr int grid_move_kinds = 6;

inline constexpr auto lies =
    names("OW", "LF", "FB", "R", "SF", "GB", "LP", "SP", "H", "tee3", "tee4", "tee5");
inline constexpr auto full_lies =
    names("Out of Bounds", "Long Fairway", "Fairway Bunker", "Rough", "Short Fairway",
          "Greens Bunker", "Long Putt", "Short Putt", "Holed", "Tee 3", "Tee 4", "Tee 5");
inline constexpr auto shots = names("aggressive", "neutral", "defensive");
inline constexpr auto categories = names("long_game", "approach", "recovery", "putting");
inline constexpr auto difficulties = names("normal", "hard", "mixed");
inline constexpr auto impacts =
    names("sharp_shooter", "hawkeye", "recovery", "swing_master", "reshuffler", "opportunist");

/// For a broken rule or claim, its id. "unknown_status" for a number that is none.
[[nodiscard]] const char* status_name(int status) noexcept;
[[nodiscard]] inline const char* status_name(Status status) noexcept {
  return status_name(to_int(status));
}

/// These also know the other spellings of Golf-Go's rule text.
[[nodiscard]] std::optional<golf_go::Lie> parse_lie(std::string_view text) noexcept;
[[nodiscard]] std::optional<golf_go::Shot> parse_shot(std::string_view text) noexcept;

}  // namespace cardgolf::text
