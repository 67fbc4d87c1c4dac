#pragma once

#include <vector>

#include "history/step.hpp"
#include "rulesets/ruleset.hpp"

namespace cardgolf::verifier {

/// A grid for every way to lay out unmatched columns and matched ones: of the same rank or of
/// others, and of each rank that is special. `random` chooses the other cards.
[[nodiscard]] std::vector<grid::Grid> score_cases(const grid::Variant& variant, Random& random);

/// Under any rules of a grid game: grids that show each card's value, each pair and each bonus,
/// and then those above, or some of them if a game is long.
[[nodiscard]] std::vector<grid::Grid> score_cases_for(const Ruleset& ruleset, Random& random);

/// A game's first hole, which seat 0 ends with `cards`.
[[nodiscard]] std::vector<Step> hole_that_shows(const grid::Rules& rules, grid::Grid cards,
                                                Random& random);

}  // namespace cardgolf::verifier
