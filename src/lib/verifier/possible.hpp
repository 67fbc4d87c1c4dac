// Which situations a game can reach under given rules.
#pragma once

#include "rulesets/ruleset.hpp"
#include "verifier/situation.hpp"

namespace cardgolf::verifier {

/// Retiring is the host's act, and so is never among these. Nor does this look into Golf-Go's
/// outcome tables, or ask whether handicaps leave room for a tie.
[[nodiscard]] Situations possible_under(const grid::Rules& rules);
[[nodiscard]] Situations possible_under(const golf_go::Rules& rules);

/// Those of them that a finished grid shows.
[[nodiscard]] Situations possible_scores(const grid::Rules& rules);

/// What a log under these rules should reach. With house rules that is what they make possible;
/// without, it is all that the game has under any of its printed options.
[[nodiscard]] Situations expected_under(const Ruleset& ruleset);

// What a game reaches by having such cards or handicaps.

inline constexpr int mulligan_number = 0;
inline constexpr int hole_in_one_number = -5;

/// For a matched column of `rank`.
[[nodiscard]] Situations pair_situations(const grid::Variant& variant, grid::Card rank) noexcept;
/// For `rank` in a column that does not match.
[[nodiscard]] Situations card_situations(const grid::Rules& rules, grid::Card rank) noexcept;
[[nodiscard]] bool has_handicaps(const Handicaps& handicaps) noexcept;

}  // namespace cardgolf::verifier
