#pragma once

#include <array>

#include "cardgolf/grid/state.hpp"

namespace cardgolf::bots {

/// What a club player knows of the cards before any are dealt. Costs are in sixteenths of a stroke.
struct RulesOfThumb {
  /// By rank, and padded to a whole number of vectors.
  using Costs = std::array<int, 16>;
  /// The time left on a hole is twice the rivals' fewest face-down cards, up to this.
  static constexpr int most_time = 4;

  explicit RulesOfThumb(const grid::Rules& rules) noexcept;

  Costs copies{};
  Costs strokes{};
  /// By the time left: what a card beside a face-down one may yet save, if paired or replaced.
  std::array<Costs, most_time + 1> hopes{};
  int face_down_card;
};

/// A good club player: goes for pairs and bonuses, watches how near the others are to putting out,
/// and lines up the putt. It counts no cards and gives no thought to what it discards.
[[nodiscard]] Move medium_move(const grid::Rules& rules, const RulesOfThumb& thumb,
                               const grid::State& state);

}  // namespace cardgolf::bots
