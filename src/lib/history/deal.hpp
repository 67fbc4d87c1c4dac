// A record's `deals`: the cards that a real shuffle, or the author of a tutorial, put in each
// place.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "base/error.hpp"
#include "cardgolf/grid/state.hpp"

namespace cardgolf {

/// Cards in slot order, or from the top. Card::hidden, like a place past the end, names no card.
using NamedCards = std::vector<grid::Card>;

/// One for each hole that a game can have.
inline constexpr std::size_t most_deals = max_holes + grid::max_playoff_holes;
/// On one hole. A record has too few moves for more.
inline constexpr int most_restocks = 60'000;

struct Restock {
  NamedCards cards;
  std::optional<Error> flaw;  ///< As in Deal.
};

/// One hole's cards. The checks throw Error, with Status::wrong_deck unless it is a `flaw`.
struct Deal {
  int hole = 0;
  bool partial = false;  ///< Whether it may leave cards unnamed.
  std::vector<NamedCards> grids;
  grid::Card discard = grid::Card::hidden;
  NamedCards stock;
  std::optional<std::vector<Restock>> restocks;
  /// Why it could not be read. A replay reports that only where the cards are needed.
  std::optional<Error> flaw;

  [[nodiscard]] bool names_whole_deck(const grid::Rules& rules) const noexcept;
  /// Whose the `grids` are, on the hole that `state` is starting: everyone's, or only the players'.
  [[nodiscard]] SeatSet seats(const grid::Rules& rules, const grid::State& state) const noexcept;

  /// All that can be checked before the hole is played.
  void check(const grid::Rules& rules) const;
  /// `state` waits for the hole's first card.
  void check_opening(const grid::Rules& rules, const grid::State& state) const;
  /// `state` waits for the first card of a new stock.
  void check_restock(const grid::Rules& rules, const grid::State& state, std::size_t index) const;
};

using Deals = std::vector<Deal>;

}  // namespace cardgolf
