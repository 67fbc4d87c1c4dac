// The expert's search: every way that this turn can end, weighed by its exact odds and valued by
// the network.
#pragma once

#include <array>

#include "bots/grid/features.hpp"
#include "bots/grid/network.hpp"
#include "cardgolf/grid/state.hpp"

namespace cardgolf::bots {

/// What the mover can expect of this hole, in the fixed point of `one_stroke`.
struct Outlook {
  int strokes = 0;
  int margin = 0;    ///< Their strokes less the mean of their rivals'.
  int variance = 0;  ///< Of the margin.
  int delay = 0;     ///< The price that impatience puts on the cards left face down.
};

enum class Goal : bool {
  hole,   ///< The best mean margin on this hole.
  match,  ///< The same, but careful when ahead on the scorecard and bold when behind.
};

/// Where a method takes `drawn`, it is the card that the mover holds, or Card::none. A lookahead
/// made at the start of a turn also answers for every card that can be drawn.
class Lookahead {
 public:
  /// A seat must be to move. The arguments must outlive the lookahead.
  Lookahead(const grid::Rules& rules, const grid::State& state, Network network,
            Goal goal) noexcept;

  [[nodiscard]] Outlook outlook(Move move, grid::Card drawn) const noexcept;
  /// What moves are ranked by: lower is better.
  [[nodiscard]] int cost(const Outlook& outlook) const noexcept;
  /// The first of the cheapest of `moves`.
  [[nodiscard]] Move best(MoveSet moves, grid::Card drawn) const noexcept;

  /// The outlook once the turn has left the mover with `cards`; `fresh` is as for Scene.
  [[nodiscard]] Outlook ending(grid::Grid cards, grid::Card fresh, grid::Card top) const noexcept;
  [[nodiscard]] const Scene& scene() const noexcept { return scene_; }

 private:
  template <class Value>
  using PerRank = std::array<Value, grid::max_ranks>;

  /// The part of a value that depends on the mover's grid alone.
  struct OwnGrid {
    Layer layer;
    int showing = 0;
    int face_down = 0;
  };

  /// The outlooks of the moves on one slot. Swaps and flips are listed by the card drawn.
  struct SlotOutlooks {
    Outlook take;
    PerRank<Outlook> swap;
    PerRank<Outlook> flip;
  };

  [[nodiscard]] OwnGrid own_grid(grid::Grid cards, grid::Card fresh) const noexcept;
  [[nodiscard]] Outlook value(const OwnGrid& own, grid::Card top) const noexcept;
  template <class OutlookOf>
  [[nodiscard]] Outlook over_face_down(grid::Card drawn, OutlookOf outlook_of) const noexcept;
  [[nodiscard]] SlotOutlooks search_face_up(grid::Slot slot) const noexcept;
  [[nodiscard]] SlotOutlooks search_face_down(grid::Slot slot) const noexcept;
  [[nodiscard]] Outlook search_draw() const noexcept;
  [[nodiscard]] int price_of_variance() const noexcept;

  const grid::Rules& rules_;
  const grid::State& state_;
  Network network_;
  Scene scene_;
  grid::Grid cards_;
  grid::CardPool draws_;  ///< The cards that the mover may be about to hold, or the one they do.
  int face_down_;
  int impatience_;
  int price_of_variance_ = 0;
  std::array<OutputWeights, 2>
      output_weights_{};   ///< By the number of cards that the turn turns up.
  PerRank<Layer> tops_{};  ///< The fixed features with each top discard.
  std::array<SlotOutlooks, grid::max_slots> slots_{};
  PerRank<Outlook> skip_{};
  Outlook draw_;
};

}  // namespace cardgolf::bots
