#pragma once

#include <cstdint>
#include <optional>

#include "cardgolf/game_state.hpp"

namespace cardgolf {

/// A state with the dealer that goes with it. In a game without one the dealer is never asked.
template <GameState State>
struct Snapshot {
  State state;
  typename State::Dealer dealer;
};

/// Where a game began: all that a replay needs besides the moves.
template <GameState State>
struct Origin {
  std::optional<std::uint64_t> seed = std::nullopt;  ///< None if the caller answers chance.
  std::optional<State> position = std::nullopt;      ///< None for a game played from its start.

  [[nodiscard]] Snapshot<State> snapshot(const typename State::Rules& rules) const noexcept {
    using Dealer = typename State::Dealer;
    if (position) return {*position, Dealer(*position, seed.value_or(0))};
    return {State(rules), Dealer(seed.value_or(0))};
  }
};

}  // namespace cardgolf
