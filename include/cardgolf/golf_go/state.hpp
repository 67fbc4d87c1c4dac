#pragma once

#include <cassert>
#include <cstdint>
#include <span>

#include "cardgolf/detail/basic_state.hpp"
#include "cardgolf/detail/golf_go/flow.hpp"
#include "cardgolf/detail/golf_go/invariants.hpp"
#include "cardgolf/detail/golf_go/legality.hpp"
#include "cardgolf/detail/golf_go/table.hpp"
#include "cardgolf/golf_go/rules.hpp"

namespace cardgolf::golf_go {

class Dealer;
class KeyedDealer;

/// A position in Golf-Go, as the referee knows it. It holds no card order: a card is decided by a
/// chance move when it is first seen. It also has the members that all states share, such as
/// legal_moves(), apply() and total(). docs/core.md lists those.
class State : public cardgolf::detail::BasicState<State, Rules, detail::Table, detail::Flow> {
 public:
  using Dealer = golf_go::Dealer;
  using KeyedDealer = golf_go::KeyedDealer;

  /// The start of a game, which waits for its first card.
  constexpr explicit State(const Rules& rules) noexcept : BasicState(rules) {}

  /// The par of a hole up to the current one; 0 until its Course card is turned.
  [[nodiscard]] constexpr int par(int hole) const noexcept {
    assert(hole >= 0 && hole < max_holes);
    return table_.pars[hole];
  }
  /// Where a seat's ball is. It is Lie::none until the Course card is turned, and for a seat that
  /// has retired.
  [[nodiscard]] constexpr Lie lie(Seat seat) const noexcept { return table_.balls.lies[seat]; }
  /// A seat's strokes on this hole so far.
  [[nodiscard]] constexpr int strokes(Seat seat) const noexcept {
    return table_.balls.strokes[seat];
  }
  /// How often a seat's ball has landed on each spot on this hole.
  [[nodiscard]] constexpr Landings landings(Seat seat) const noexcept {
    return table_.balls.landings[seat];
  }
  /// The table that this game uses for `lie`, once the Outcomes cards are laid out.
  [[nodiscard]] constexpr const Outcomes& outcomes(const Rules& rules, Lie lie) const noexcept {
    return detail::outcomes_from(rules, table_, lie);
  }

  /// The Shot Grade cards on the table, oldest first.
  [[nodiscard]] constexpr std::span<const std::uint8_t> drawn_grades() const noexcept {
    return table_.drawn_grades.cards();
  }
  /// How many of the worst grades the coming shot cannot have: 0, 1 or 2.
  [[nodiscard]] constexpr int ruled_out() const noexcept { return table_.ruled_out; }
  /// The cards from which the coming shot's grade will be drawn.
  [[nodiscard]] constexpr GradePool grade_odds(const Rules& rules) const noexcept {
    return detail::grade_odds(rules, table_);
  }

  /// A seat's Impact cards, which are its secret.
  [[nodiscard]] constexpr ImpactPool hand(Seat seat) const noexcept { return table_.hands[seat]; }
  /// The played Impact cards, oldest first.
  [[nodiscard]] constexpr std::span<const Impact> discards() const noexcept {
    return table_.discards.cards();
  }
  /// The Course cards that have not been turned.
  [[nodiscard]] constexpr CoursePool course_left() const noexcept { return table_.course; }

  constexpr bool operator==(const State&) const = default;

 private:
  friend cardgolf::detail::Access;
  constexpr explicit State(const detail::Table& table) noexcept : BasicState(table) {}
};

}  // namespace cardgolf::golf_go
