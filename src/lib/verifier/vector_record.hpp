// A finished game as one line of the conformance suite.
#pragma once

#include <span>
#include <string>

#include "verifier/situations.hpp"

namespace cardgolf::verifier {

/// What a game reaches, with the rules that its legal moves show.
template <GameState State>
[[nodiscard]] Situations situations_in(const typename State::Rules& rules,
                                       std::span<const Move> moves) noexcept {
  State state(rules);
  Situations seen;
  for (const Move move : moves) {
    note_refusals(rules, state, seen);
    play_noting(rules, state, move, seen);
  }
  return seen;
}

/// With the legal moves and the state at each step, and an example of each refusal.
template <GameState State>
[[nodiscard]] std::string game_vector(const Ruleset& ruleset, std::span<const Move> moves);

/// A game of one hole that shows what seat 0's grid scores.
[[nodiscard]] std::string score_vector(const Ruleset& ruleset, std::span<const Move> moves);

}  // namespace cardgolf::verifier
