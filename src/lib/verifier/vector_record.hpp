// A finished game as one line of the conformance suite.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "verifier/situations.hpp"

namespace cardgolf::verifier {

using Steps = std::vector<Step>;

/// With the legal moves and the state at each step, and an example of each refusal.
template <GameState State>
[[nodiscard]] std::string game_vector(const Ruleset& ruleset, std::span<const Step> steps);

/// A game that shows what `cards` score, as seat 0's grid on the first hole.
[[nodiscard]] std::string score_vector(const Ruleset& ruleset, std::span<const Step> steps,
                                       grid::Grid cards);

}  // namespace cardgolf::verifier
