// Finds out what a seed deals by playing it.
#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "cardgolf/core.hpp"
#include "core/styles.hpp"

namespace cardgolf::test {

struct ObservedHole {
  SeatSet playing;
  std::array<std::array<grid::Card, grid::max_slots>, grid::max_players> under{};
  /// The opening discard, then the draws up to the first restock.
  std::vector<grid::Card> stock;
  bool restocked = false;
};

inline std::vector<ObservedHole> observe(const grid::Rules& rules, std::uint64_t seed, Style style,
                                         Random& random) {
  std::vector<ObservedHole> holes;
  grid::Dealer dealer(seed);
  SlotTracker tracker;
  for (grid::State state(rules); !state.is_over();) {
    const Move move = state.to_move() == Seat::chance ? dealer.next(rules, state)
                                                      : decide(rules, state, style, random);
    if (state.phase() == Phase::opening_card) {
      holes.emplace_back().playing = state.playing();
      holes.back().stock.push_back(rules.card_of(move));
    } else if (SlotTracker::names_a_slot(state)) {
      const auto [seat, slot] = tracker.place(state);
      holes.back().under[to_int(seat)][to_int(slot)] = rules.card_of(move);
    } else if (move == rules.draw() && state.stock_size() == 0) {
      holes.back().restocked = true;
    } else if (state.phase() == Phase::drawn_card && !holes.back().restocked) {
      holes.back().stock.push_back(rules.card_of(move));
    }
    tracker.follow(rules, state, move);
    if (state.apply(rules, move) != Refusal::none) throw std::logic_error("a move was refused");
  }
  return holes;
}

}  // namespace cardgolf::test
