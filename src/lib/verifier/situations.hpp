// Watching a game for the situations that it reaches.
#pragma once

#include <bitset>
#include <span>

#include "history/step.hpp"
#include "rulesets/ruleset.hpp"
#include "verifier/situation.hpp"

namespace cardgolf::verifier {

/// Plays a game on, and notes what happens. The rules must outlive it.
template <GameState State>
class Watch {
 public:
  using Rules = typename State::Rules;

  Watch(const Rules& rules, const State& start) noexcept : rules_(&rules), state_(start) {}

  /// Notes the rules that keep moves out of the legal ones of whoever makes `next`.
  void note_refusals(Step next) noexcept;
  /// The step must be legal.
  void play(Step step) noexcept;

  [[nodiscard]] const State& state() const noexcept { return state_; }
  [[nodiscard]] Situations seen() const noexcept { return seen_; }

 private:
  const Rules* rules_;
  State state_;
  Situations seen_;
  std::bitset<128> refusals_;  ///< Those already noted, by their negated value.
};

/// What these steps reach, with the rules that their legal moves show.
template <GameState State>
[[nodiscard]] Situations situations_in(const typename State::Rules& rules, const State& start,
                                       std::span<const Step> steps) noexcept {
  Watch<State> watch(rules, start);
  for (const Step step : steps) {
    watch.note_refusals(step);
    watch.play(step);
  }
  return watch.seen();
}

/// `state` with the seat that makes `step` to move.
template <GameState State>
[[nodiscard]] State before_step(const State& state, Step step) noexcept {
  return step.names_seat() && !step.is_retirement() ? with_mover(state, step.seat()) : state;
}

}  // namespace cardgolf::verifier
