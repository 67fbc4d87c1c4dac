#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "cardgolf/core.hpp"
#include "history/chance.hpp"

namespace cardgolf {

/// A state with what decides its next cards.
template <GameState State>
struct Snapshot {
  State state;
  Chance<State> chance;
};

/// Where a game began: all that a replay needs besides the steps. With neither a seed nor a key,
/// the caller answers chance.
template <GameState State>
struct Origin {
  std::optional<std::uint64_t> seed = std::nullopt;
  std::optional<Key> key = std::nullopt;         ///< It goes with none of the others.
  std::shared_ptr<const Deals> deals = nullptr;  ///< Not with a position.
  std::optional<State> position = std::nullopt;  ///< None for a game played from its start.

  [[nodiscard]] bool has_dealer() const noexcept { return seed || key; }
  void dismiss_dealer() noexcept {
    seed.reset();
    key.reset();
  }

  [[nodiscard]] State state(const typename State::Rules& rules) const noexcept {
    return position ? *position : State(rules);
  }
  [[nodiscard]] Snapshot<State> snapshot(const typename State::Rules& rules) const noexcept {
    return {state(rules), chance()};
  }

  [[nodiscard]] Chance<State> chance() const noexcept {
    constexpr auto seeded = std::in_place_type<typename State::Dealer>;
    if (deals) return Chance<State>(std::in_place_type<Stack>, deals, seed);
    if (key) return Chance<State>(std::in_place_type<typename State::KeyedDealer>, *key);
    if (!seed) return {};
    return position ? Chance<State>(seeded, *position, *seed) : Chance<State>(seeded, *seed);
  }
};

}  // namespace cardgolf
