#pragma once

#include <cstdint>

#include "cardgolf/grid/grid.hpp"

namespace cardgolf::bots {

/// How a grid holds each rank.
class Holdings {
 public:
  enum Kind : std::uint8_t { beside_face_down, beside_face_up, twice, paired, over_paired, none };

  constexpr void add_column(grid::Card top, grid::Card bottom) noexcept {
    if (top == bottom && is_known(top)) {
      pairs_.add(top);
      ranks_.insert(top);
    } else {
      add_single(top, bottom);
      add_single(bottom, top);
    }
  }

  /// Adds a card whose partner has yet to be chosen by fill().
  constexpr void add_half_column(grid::Card card) noexcept { add_single(card, card); }

  /// Puts `card` beside the card of the half column.
  constexpr void fill(grid::Card card, grid::Card beside) noexcept {
    if (card == beside) {
      singles_.remove(card);
      pairs_.add(card);
    } else {
      add_single(card, beside);
    }
  }

  [[nodiscard]] constexpr auto ranks() const noexcept { return ranks_; }

  [[nodiscard]] constexpr Kind kind(grid::Card rank) const noexcept {
    const int singles = singles_.count(rank);
    if (pairs_.contains(rank)) return pairs_.count(rank) + singles > 1 ? over_paired : paired;
    if (singles != 1) return singles == 0 ? none : twice;
    return open_.contains(rank) ? beside_face_down : beside_face_up;
  }

  /// How near a rank that is held `twice` or `over_paired` is to a bonus, below rows::clusters.
  [[nodiscard]] constexpr int cluster(grid::Card rank) const noexcept {
    const int pairs = pairs_.count(rank);
    const int singles = singles_.count(rank);
    if (pairs == 0) return 0;
    if (pairs == 1) return singles > 1 ? 3 : 1 + open_.count(rank);
    return (2 * pairs) + (singles > 0);
  }

 private:
  constexpr void add_single(grid::Card card, grid::Card beside) noexcept {
    if (!is_known(card)) return;
    ranks_.insert(card);
    singles_.add(card);
    open_.add(card, !is_known(beside));
  }

  grid::RankSet ranks_;
  grid::CardPool pairs_;
  grid::CardPool singles_;
  grid::CardPool open_;  ///< The singles that lie beside a face-down card.
};

}  // namespace cardgolf::bots
