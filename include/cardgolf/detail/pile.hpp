#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>

namespace cardgolf::detail {

/// Face-up cards, each numbered from 0 to 6, in the order in which they were laid down.
template <class Card, std::size_t Capacity>
class Pile {
 public:
  [[nodiscard]] constexpr int size() const noexcept { return size_; }
  [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }
  /// Oldest first.
  [[nodiscard]] constexpr std::span<const Card> cards() const noexcept {
    return {cards_.data() + blanks, size_};
  }
  /// The card with `depth` others on it. The top two may be asked for in any pile, and are card 7
  /// if they are not there.
  [[nodiscard]] constexpr Card from_top(int depth) const noexcept {
    return cards_[blanks + size_ - 1 - depth];
  }
  constexpr void push(Card card) noexcept {
    assert(size_ < Capacity);
    cards_[blanks + size_++] = card;
  }
  constexpr void clear() noexcept { size_ = 0; }
  constexpr bool operator==(const Pile& other) const noexcept {
    return std::ranges::equal(cards(), other.cards());
  }

 private:
  static constexpr std::size_t blanks = 2;

  std::uint8_t size_ = 0;
  std::array<Card, blanks + Capacity> cards_{Card{7}, Card{7}};
};

}  // namespace cardgolf::detail
