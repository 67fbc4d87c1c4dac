#pragma once

#include <cstdint>
#include <type_traits>
#include <vector>

#include "base/error.hpp"
#include "bots/golf_go/bot.hpp"
#include "bots/grid/bot.hpp"
#include "views/hash.hpp"

namespace cardgolf::bots {

/// Stands between a game and a policy, which gets a sample of the mover's knowledge and never the
/// real state. Its random numbers come from the seed and that knowledge, so it has no memory.
template <GameState State>
class Bot {
 public:
  using Rules = typename State::Rules;

  Bot(const Rules& rules, Level level) : rules_(&rules), policy_(rules, level) {}

  [[nodiscard]] Move choose(const State& state, std::uint64_t seed) {
    Random random(seed, position_hash(Knowledge(*rules_, state, mover(state))));
    const State sample = state.sample(state.to_move(), random.next());
    return policy_.choose(sample, random);
  }

  [[nodiscard]] std::vector<Advice> advise(const State& state) {
    return policy_.advise(state.sample(mover(state), 0));
  }

 private:
  static Seat mover(const State& state) {
    if (is_decision(state.phase())) return state.to_move();
    throw Error(to_status(state.is_over() ? Refusal::game_over : Refusal::chance_expected),
                "no player is to move");
  }

  const Rules* rules_;
  std::conditional_t<std::is_same_v<State, grid::State>, GridBot, GolfGoBot> policy_;
};

}  // namespace cardgolf::bots
