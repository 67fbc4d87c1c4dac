// Ways of playing that between them reach what random play seldom does.
#pragma once

#include <cstdint>

#include "cardgolf/core.hpp"

namespace cardgolf::test {

enum class Style : std::uint8_t {
  random,
  wasteful,  ///< Runs through the stock without turning a card, or spends every Impact card.
  steady,    ///< Turns its cards in slot order, or never plays an Impact card.
};

inline Move decide(const grid::Rules& rules, const grid::State& state, Style style,
                   Random& random) {
  const bool stalls = style == Style::wasteful && state.turns() < 200;
  if (!stalls && style != Style::steady) return random.pick(state.legal_moves(rules));
  if (state.phase() == Phase::turn) return rules.draw();
  if (stalls && state.phase() == Phase::holding) return rules.swap(grid::Slot{0});
  return rules.flip(state.grid(state.to_move()).face_down()[0]);
}

inline Move decide(const golf_go::Rules& rules, const golf_go::State& state, Style style,
                   Random& random) {
  const MoveSet legal = state.legal_moves(rules);
  if (style == Style::random) return random.pick(legal);
  if (style == Style::wasteful && legal.size() > golf_go::shot_count) {
    return legal[legal.size() - 1];
  }
  return legal[random.below(golf_go::shot_count)];
}

/// Follows a grid game's decisions in order to tell which face-down card chance is about to name.
class SlotTracker {
 public:
  struct Place {
    Seat seat;
    grid::Slot slot;
  };

  /// Call it before each move is played.
  void follow(const grid::Rules& rules, const grid::State& state, Move move) {
    if (move < rules.draw()) last_ = {state.to_move(), rules.slot_of(move)};
  }

  [[nodiscard]] static bool names_a_slot(const grid::State& state) {
    return state.phase() == Phase::tee_card || state.phase() == Phase::flipped_card ||
           state.phase() == Phase::replaced_card || state.phase() == Phase::reveal;
  }

  [[nodiscard]] Place place(const grid::State& state) const {
    if (state.phase() != Phase::reveal) return last_;
    for (const Seat seat : state.playing()) {
      if (!state.grid(seat).all_face_up()) return {seat, state.grid(seat).face_down()[0]};
    }
    return last_;
  }

 private:
  Place last_{Seat::none, grid::Slot::none};
};

}  // namespace cardgolf::test
