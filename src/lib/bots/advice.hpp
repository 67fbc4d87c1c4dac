// What the bots of both games have in common.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "cardgolf/golf_go/card_set.hpp"
#include "cardgolf/set.hpp"
#include "cardgolf/types.hpp"

namespace cardgolf::bots {

enum class Level : std::uint8_t { random, easy, medium, expert, master };

/// What a search plays for.
enum class Goal : bool {
  hole,  ///< The best mean score on this hole, for the tools. Chances of winning then mean nothing.
  match,  ///< The best chance of winning.
};

/// What can be said for or against a move. cardgolf_reason in cardgolf.h describes each.
enum class Reason : std::uint8_t {
  needs_the_risk,
  protects_the_lead,
  puts_out_ahead,
  stays_in,
  goes_for_bonus,
  makes_pair,
  keeps_card_from_next,
  lowers_score,
  improves_odds,
  may_hole_out,
  avoids_trouble,
  saves_card,
  turns_card_up,
  tries_the_stock,
  fewest_strokes,
  puts_out_behind,
  breaks_pair,
  feeds_next,
  risks_penalty,
  costs_strokes,
};
using Reasons = Set<Reason, std::uint32_t>;

/// An opinion of one legal move.
struct Advice {
  Move move{};
  /// The mover's chance of winning the match. A shared win counts as a fraction.
  double win = 0;
  /// The mover's expected strokes for the whole of this hole, those already played included.
  double strokes = 0;
  /// Those strokes, less the mean of the rivals'.
  double margin = 0;
  /// The strokes by which the move is behind the best one, or 0 if it is not behind.
  double loss = 0;
  /// Golf-Go: the chance of each landing spot. After an Impact play it is that of the best shot.
  std::array<double, golf_go::landing_count> landings{};
  Reasons reasons{};
};

/// Gives each of the `ranked` moves its loss, in the strokes of `measure`, and the reasons that
/// come from setting its strokes against its chance of winning.
void compare_moves(std::span<Advice> ranked, double Advice::* measure) noexcept;

/// The same moves with the smallest loss first. The best move stays in front, since it has none.
[[nodiscard]] std::vector<Advice> by_loss(std::vector<Advice> ranked) noexcept;

}  // namespace cardgolf::bots
