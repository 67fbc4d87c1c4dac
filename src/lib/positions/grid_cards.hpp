// Grid cards in JSON, for positions and for the deals in a record.
#pragma once

#include <array>
#include <string_view>

#include "cardgolf/detail/array.hpp"
#include "cardgolf/grid/variant.hpp"
#include "json/node.hpp"

namespace cardgolf::positions {

/// A card's number, or its text such as "K".
[[nodiscard]] grid::Card read_card(const grid::Variant& variant, const json::Node& node);

/// Counts by rank with room for any mistake, where a CardPool would overflow.
class Tally {
 public:
  Tally() = default;
  explicit Tally(grid::CardPool pool) noexcept;

  /// A hidden or missing card counts nothing.
  void add(grid::Card card, int copies = 1) noexcept {
    if (is_known(card)) counts_[card] += copies;
  }
  void add(const Tally& other) noexcept;
  [[nodiscard]] int count(grid::Card card) const noexcept { return counts_[card]; }
  /// No count may be above the deck's.
  [[nodiscard]] grid::CardPool pool() const noexcept;

 private:
  detail::Array<grid::Card, int, grid::max_ranks> counts_{};
};

/// A list of cards, or an object of counts such as {"-5": 1, "7": 3}.
[[nodiscard]] Tally read_tally(const grid::Variant& variant, const json::Node& node);

}  // namespace cardgolf::positions
