// Play Nine and six-card Golf differ only in the data on this page.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "cardgolf/detail/array.hpp"
#include "cardgolf/grid/grid.hpp"
#include "cardgolf/types.hpp"

namespace cardgolf::grid {

/// The cards, the size of a grid and the scoring table of one grid game.
class Variant {
 public:
  /// Eight each of 0 to 12, and four Hole-in-Ones, which count -5 and never cancel.
  [[nodiscard]] static constexpr Variant play_nine() noexcept {
    Variant variant(/*columns=*/4);
    variant.add_rank(-5, -5, 4);
    for (int number = 0; number <= 12; ++number) variant.add_rank(number, number, 8);
    variant.never_cancels_ = Card{0};
    variant.bonuses_ = {0, 0, -10, -15, -20};
    return variant;
  }

  /// Standard cards, numbered from 1 for the ace to 13 for the king. Five or six use two decks.
  [[nodiscard]] static constexpr Variant six_card_golf(int players = min_players) noexcept {
    Variant variant(/*columns=*/3);
    for (const int strokes : {1, -2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 0}) {
      variant.add_rank(variant.ranks_ + 1, strokes, players > 4 ? 8 : 4);
    }
    return variant;
  }

  [[nodiscard]] constexpr int columns() const noexcept { return columns_; }
  [[nodiscard]] constexpr int slots() const noexcept { return 2 * columns_; }
  [[nodiscard]] constexpr int ranks() const noexcept { return ranks_; }
  [[nodiscard]] constexpr SlotSet all_slots() const noexcept { return all_slots_; }
  [[nodiscard]] constexpr Set<Card, std::uint16_t> all_ranks() const noexcept {
    return Set<Card, std::uint16_t>::first(ranks());
  }
  [[nodiscard]] constexpr CardPool deck() const noexcept { return deck_; }

  /// The number that names `card` in move text, JSON and the C ABI.
  [[nodiscard]] constexpr int number(Card card) const noexcept { return numbers_[card]; }
  /// The card with that number, if there is one.
  [[nodiscard]] constexpr std::optional<Card> card(int number) const noexcept {
    for (const Card rank : all_ranks()) {
      if (numbers_[rank] == number) return rank;
    }
    return std::nullopt;
  }

  /// What `card` counts when it is not cancelled.
  [[nodiscard]] constexpr int strokes(Card card) const noexcept { return strokes_[card]; }
  /// Whether a column of two such cards counts 0.
  [[nodiscard]] constexpr bool cancels(Card card) const noexcept { return card != never_cancels_; }
  /// What that many matched columns of one rank add to the score.
  [[nodiscard]] constexpr int bonus(int columns) const noexcept { return bonuses_[columns]; }

  constexpr bool operator==(const Variant&) const = default;

 private:
  constexpr explicit Variant(int columns) noexcept
      : columns_(columns), all_slots_(SlotSet::first(slots())) {}

  constexpr void add_rank(int number, int strokes, int copies) noexcept {
    const auto rank = static_cast<Card>(ranks_++);
    numbers_[rank] = static_cast<std::int8_t>(number);
    strokes_[rank] = static_cast<std::int8_t>(strokes);
    deck_.add(rank, copies);
  }

  CardPool deck_;
  int columns_;
  SlotSet all_slots_;
  int ranks_ = 0;
  detail::Array<Card, std::int8_t, max_ranks> numbers_{};
  detail::Array<Card, std::int8_t, max_ranks> strokes_{};
  std::array<std::int8_t, max_columns + 1> bonuses_{};
  Card never_cancels_ = Card::none;
};

}  // namespace cardgolf::grid
