// Unchecked play, for callers that already know a move to be legal.
#pragma once

#include "cardgolf/detail/basic_state.hpp"
#include "cardgolf/detail/event.hpp"
#include "cardgolf/detail/inlining.hpp"
#include "cardgolf/game_state.hpp"

namespace cardgolf::detail {

/// Has `dealer` answer chance until a player must decide or the game is over.
template <GameState State, class Dealer>
CARDGOLF_INLINE constexpr void deal(const typename State::Rules& rules, State& state,
                                    Dealer& dealer) noexcept {
  while (is_chance(state.phase()))
    Access::flow(rules, state).play_chance(dealer.next(rules, state));
}

/// Plays a legal decision and deals what follows it.
template <GameState State, class Dealer>
CARDGOLF_INLINE constexpr void decide_and_deal(const typename State::Rules& rules, State& state,
                                               Dealer& dealer, Move move) noexcept {
  if constexpr (requires { Access::under(dealer, Seat{0}); }) {
    Access::flow(rules, state)
        .play_decision(move, Access::under(dealer, Access::table(state).seat));
  } else {
    Access::flow(rules, state).play_decision(move);
  }
  deal(rules, state, dealer);
}

}  // namespace cardgolf::detail
