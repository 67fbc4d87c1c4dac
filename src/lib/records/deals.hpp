#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "cardgolf/grid/state.hpp"
#include "json/node.hpp"

namespace cardgolf {

/// A dealer that follows a record's `deals`: the decks that another engine really shuffled.
/// A deck that is not the game's throws Error with Status::wrong_deck.
class Deals {
 public:
  explicit Deals(const json::Node& list);

  /// The chance move that `state` is waiting for, or none if the deals do not say: the cut, or a
  /// hole or restock that they leave out. Ask once for each, and play it.
  [[nodiscard]] std::optional<Move> next(const grid::Rules& rules, const grid::State& state);

 private:
  using Cards = std::vector<grid::Card>;

  bool open_hole(const grid::Rules& rules, const grid::State& state);
  bool restock(const grid::Rules& rules, const grid::State& state);

  std::vector<json::Node> holes_;
  bool following_ = false;  ///< Whether the hole under way has a deal.
  grid::detail::Array<Seat, Cards, grid::max_players> grids_{};
  Cards stock_;  ///< The top card last.
  std::size_t restocks_ = 0;
};

}  // namespace cardgolf
