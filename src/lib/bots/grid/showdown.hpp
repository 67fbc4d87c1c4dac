// The end of a hole, when the cards still face down are turned up. It needs no network.
#pragma once

#include <optional>

#include "bots/grid/outlook.hpp"
#include "bots/grid/stakes.hpp"
#include "bots/odds.hpp"

namespace cardgolf::bots {

/// Whether the mover's turn is the last of the hole, if it does or does not leave them out.
[[nodiscard]] bool turn_ends_hole(const grid::Rules& rules, const grid::State& state,
                                  bool puts_out) noexcept;

/// What one seat can expect if nobody's grid changes any more. Columns are taken as independent.
class Showdown {
 public:
  /// The model must outlive the showdown.
  Showdown(const Model& model, const grid::State& state, Seat seat) noexcept;

  /// With `cards` in place of the seat's own.
  [[nodiscard]] Outlook outlook(grid::Grid cards, grid::CardPool unseen) const noexcept;

 private:
  const grid::Variant* variant_;
  int total_;
  Spread rivals_;  ///< The mean of their scores.
  std::optional<Stakes> stakes_;
  std::optional<Field> field_;  ///< On the last hole, where it takes the place of the stakes.
};

}  // namespace cardgolf::bots
