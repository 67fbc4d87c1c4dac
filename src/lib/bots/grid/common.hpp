// Ways of looking at the table that the levels share.
#pragma once

#include <algorithm>

#include "cardgolf/grid/state.hpp"

namespace cardgolf::bots {

/// `pool` less one `card`.
[[nodiscard]] constexpr grid::CardPool without(grid::CardPool pool, grid::Card card) noexcept {
  pool.remove(card);
  return pool;
}

/// The other slot of the same column.
[[nodiscard]] constexpr grid::Slot partner(const grid::Variant& variant, grid::Slot slot) noexcept {
  const int columns = variant.columns();
  return static_cast<grid::Slot>(to_int(slot) + (to_int(slot) < columns ? columns : -columns));
}

/// `cards` with `card` in `slot`.
[[nodiscard]] constexpr grid::Grid with(grid::Grid cards, grid::Slot slot,
                                        grid::Card card) noexcept {
  cards.exchange(slot, card);
  return cards;
}

/// The other seats on this hole.
[[nodiscard]] constexpr SeatSet rivals(const grid::State& state) noexcept {
  SeatSet seats = state.playing();
  seats.erase(state.to_move());
  return seats;
}

/// How far the mover's total is below the best of their rivals'. In a playoff all are level.
[[nodiscard]] constexpr int lead_on_scorecard(const grid::State& state) noexcept {
  int best = state.total(*rivals(state).begin());
  for (const Seat seat : rivals(state)) best = std::min(best, state.total(seat));
  return best - state.total(state.to_move());
}

/// The turns that the mover has had on this hole.
[[nodiscard]] constexpr int rounds(const grid::State& state) noexcept {
  return state.turns() / state.playing().size();
}

/// What the mover's draw may be, or might have been. A draw from an empty stock remakes it.
[[nodiscard]] constexpr grid::CardPool possible_draws(const grid::State& state) noexcept {
  grid::CardPool pool = state.draw_pool();
  if (is_known(state.drawn())) {
    pool.add(state.drawn());
  } else if (state.stock_size() == 0) {
    pool = state.discards();
  }
  return pool;
}

/// What a face-down card may be after a turn that starts now has drawn `card`.
[[nodiscard]] constexpr grid::CardPool unseen_after_drawing(const grid::State& state,
                                                            grid::Card card) noexcept {
  const grid::CardPool unseen = state.unseen();
  const bool first_stock =
      !state.restocked() && (is_known(state.drawn()) || state.stock_size() > 0);
  return first_stock ? without(unseen, card) : unseen;
}

/// The mover's choices once they hold a drawn card, which do not depend on the card.
[[nodiscard]] constexpr MoveSet moves_when_holding(const grid::Rules& rules,
                                                   grid::State state) noexcept {
  if (state.apply(rules, rules.draw()) == Refusal::none) {
    static_cast<void>(state.apply(rules, rules.card(state.draw_pool()[0])));
  }
  return state.legal_moves(rules);
}

/// What a bot would pay, in sixteenths of a stroke, to have one card fewer face down. It is nothing
/// on a hole of ordinary length and then grows until it outweighs any score, so every hole ends.
[[nodiscard]] constexpr int impatience(const grid::State& state) noexcept {
  constexpr int patient_rounds = 20;
  const int overdue = std::clamp(rounds(state) - patient_rounds, 0, 60);
  return state.out() == Seat::none ? overdue * overdue : 0;
}

}  // namespace cardgolf::bots
