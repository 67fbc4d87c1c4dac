// What the bots of both games have in common.
#pragma once

#include <array>
#include <cstdint>

#include "cardgolf/golf_go/card_set.hpp"
#include "cardgolf/types.hpp"

namespace cardgolf::bots {

enum class Level : std::uint8_t { random, easy, medium, expert };

/// The expert's opinion of one legal move.
struct Advice {
  Move move{};
  /// The mover's expected strokes for the whole of this hole, those already played included.
  double strokes = 0;
  /// What moves are ranked by, in strokes behind the best move, which has 0. In the grid games it
  /// also counts what the move does to the other players.
  double loss = 0;
  /// Golf-Go: the chance of each landing spot. After an Impact play it is that of the best shot.
  std::array<double, golf_go::landing_count> landings{};
};

}  // namespace cardgolf::bots
