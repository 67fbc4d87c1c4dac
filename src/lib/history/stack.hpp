#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <span>

#include "cardgolf/core.hpp"
#include "history/deal.hpp"

namespace cardgolf {

/// A stacked deck. It deals the cards that its deals name, and leaves the others to its dealer or,
/// without one, to the caller. A deal or restock that does not fit how the game has gone is a
/// misfit, and is passed over.
class Stack {
 public:
  Stack(std::shared_ptr<const Deals> deals, std::optional<std::uint64_t> seed) noexcept;

  [[nodiscard]] bool has_dealer() const noexcept { return dealer_.has_value(); }
  void dismiss_dealer() noexcept { dealer_.reset(); }

  /// The chance move that `state` is waiting for, or none if it is the caller's to choose. Ask once
  /// for each.
  [[nodiscard]] std::optional<Move> ask(const grid::Rules& rules,
                                        const grid::State& state) noexcept;

  /// The cards that `state`'s chance move may name, before ask(): the one in that place, or else
  /// those that lie in no other.
  [[nodiscard]] grid::CardPool possible(const grid::Rules& rules,
                                        const grid::State& state) const noexcept;

  /// Throws the reason for the last misfit, if there has been one.
  void refuse_misfit() const;
  /// The deals without their misfits, so that a record with them replays.
  [[nodiscard]] Deals fitting_deals() const;

 private:
  using Table = grid::detail::Table;

  [[nodiscard]] grid::Card take_named(const grid::Rules& rules, const grid::State& state) noexcept;
  void open_hole(const grid::Rules& rules, const grid::State& state) noexcept;
  void lay_out(const grid::Rules& rules, const grid::State& state, const Deal& deal) noexcept;
  void restock(const grid::Rules& rules, const grid::State& state) noexcept;
  [[nodiscard]] grid::State without_named(const grid::Rules& rules,
                                          const grid::State& state) const noexcept;

  std::shared_ptr<const Deals> deals_;
  std::optional<grid::Dealer> dealer_;

  int hole_ = -1;
  const Deal* deal_ = nullptr;  ///< The hole's, if it has one.
  SeatSet seated_;              ///< Those who were dealt a grid.
  grid::detail::Grids under_{};
  grid::CardPool named_under_;         ///< The named cards still face down in grids.
  std::span<const grid::Card> stock_;  ///< What the deal says of the cards left to draw.
  int stock_left_ = 0;
  std::uint16_t restocks_ = 0;

  std::size_t holes_that_fit_;
  std::array<std::uint16_t, most_deals> restocks_that_fit_{};
  std::exception_ptr misfit_;
};

}  // namespace cardgolf
