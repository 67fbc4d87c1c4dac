#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace cardgolf::detail {

/// Face-up cards in the order in which they were laid down.
template <class Card, std::size_t Capacity>
class Pile {
 public:
  [[nodiscard]] constexpr int size() const noexcept { return size_; }
  [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }
  /// Oldest first.
  [[nodiscard]] constexpr std::span<const Card> cards() const noexcept {
    return {cards_.data(), size_};
  }
  /// The card with `depth` others on it; `depth` must be below size().
  [[nodiscard]] constexpr Card from_top(int depth) const noexcept {
    return cards_[size_ - 1 - depth];
  }
  constexpr void push(Card card) noexcept { cards_[size_++] = card; }
  constexpr bool operator==(const Pile&) const = default;

 private:
  std::uint8_t size_ = 0;
  std::array<Card, Capacity> cards_{};
};

}  // namespace cardgolf::detail
