#pragma once

#include <cassert>
#include <cstdint>

#include "cardgolf/detail/dealing.hpp"
#include "cardgolf/game_state.hpp"
#include "cardgolf/types.hpp"

namespace cardgolf {

/// A state with a dealer, so that it never rests at chance. The rules, the seed and the decisions
/// fix the whole game. A copy knows the same future cards: search should use sample().
/// The rules must outlive the game.
template <GameState State, class Dealer = typename State::Dealer>
class Game {
 public:
  using Rules = typename State::Rules;

  /// A KeyedGame takes its Key in place of a seed.
  constexpr Game(const Rules& rules, const typename Dealer::Secret& seed) noexcept
      : rules_(&rules), state_(rules), dealer_(seed) {
    detail::deal(rules, state_, dealer_);
  }

  /// Plays on from `state` with freshly shuffled cards. A KeyedGame cannot.
  constexpr Game(const Rules& rules, const State& state, std::uint64_t seed) noexcept
      : rules_(&rules), state_(state), dealer_(state_, seed) {
    assert(state.is_valid(rules));
    detail::deal(rules, state_, dealer_);
  }

  Game(const Rules&&, const typename Dealer::Secret&) = delete;
  Game(const Rules&&, const State&, std::uint64_t) = delete;

  [[nodiscard]] constexpr const Rules& rules() const noexcept { return *rules_; }
  [[nodiscard]] constexpr const State& state() const noexcept { return state_; }
  [[nodiscard]] constexpr bool is_over() const noexcept { return state_.is_over(); }
  [[nodiscard]] constexpr Seat to_move() const noexcept { return state_.to_move(); }
  [[nodiscard]] CARDGOLF_INLINE constexpr MoveSet legal_moves() const noexcept {
    return legal_decisions(*rules_, detail::Access::table(state_));
  }

  /// Plays a decision and deals what follows it. A refused move changes nothing.
  [[nodiscard]] CARDGOLF_INLINE constexpr Refusal apply(Move move) noexcept {
    if (!legal_moves().contains(move)) [[unlikely]] {
      return state_.check(*rules_, move);
    }
    detail::decide_and_deal(*rules_, state_, dealer_, move);
    return Refusal::none;
  }

  /// The same for a decision of `seat`, if that is one of the state's movers().
  [[nodiscard]] constexpr Refusal apply_as(Seat seat, Move move) noexcept {
    const Refusal refusal = state_.apply_as(*rules_, seat, move);
    detail::deal(*rules_, state_, dealer_);
    return refusal;
  }

  /// Takes `seat` out of the game, which the others play on.
  [[nodiscard]] constexpr Refusal retire(Seat seat) noexcept {
    const Refusal refusal = state_.retire(*rules_, seat);
    detail::deal(*rules_, state_, dealer_);
    return refusal;
  }

  /// A game made from what `viewer` knows and from `seed`, and from nothing else.
  [[nodiscard]] constexpr Game<State> sample(Seat viewer, std::uint64_t seed) const noexcept {
    return Game<State>(*rules_, state_.sample(viewer, seed), seed);
  }

 private:
  const Rules* rules_;
  State state_;
  Dealer dealer_;
};

/// A game whose cards cannot be predicted without its Key.
template <GameState State>
using KeyedGame = Game<State, typename State::KeyedDealer>;

}  // namespace cardgolf
