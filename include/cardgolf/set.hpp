#pragma once

#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>

#include "cardgolf/detail/bits.hpp"
#include "cardgolf/detail/inlining.hpp"

namespace cardgolf {

/// A set of moves, seats or slots in one machine word. It iterates in ascending order.
template <class Item, class Word>
class Set {
 public:
  /// Visits the items in ascending order.
  class Iterator {
   public:
    using value_type = Item;
    using difference_type = std::ptrdiff_t;

    constexpr Iterator() noexcept = default;
    constexpr explicit Iterator(Word bits) noexcept : bits_(bits) {}
    constexpr Item operator*() const noexcept { return static_cast<Item>(std::countr_zero(bits_)); }
    constexpr Iterator& operator++() noexcept {
      bits_ &= static_cast<Word>(bits_ - 1);
      return *this;
    }
    constexpr Iterator operator++(int) noexcept {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    Word bits_ = 0;
  };

  constexpr Set() noexcept = default;
  /// Bit i of `bits` stands for item i.
  constexpr explicit Set(Word bits) noexcept : bits_(bits) {}

  /// Items 0 to `count` - 1, where `count` is below 64.
  [[nodiscard]] static constexpr Set first(int count) noexcept {
    return Set(static_cast<Word>((std::uint64_t{1} << count) - 1));
  }

  /// The set of these items.
  template <class... Items>
  [[nodiscard]] static constexpr Set of(Items... items) noexcept {
    return Set(static_cast<Word>((bit(items) | ...)));
  }

  /// Item `start` + n for each item n of `offsets`, such as the move that flips each of some slots.
  template <class Offsets>
  [[nodiscard]] static constexpr Set counted_from(Item start, Offsets offsets) noexcept {
    return Set(static_cast<Word>(Word{offsets.bits()} << static_cast<int>(start)));
  }

  /// The set as a number, with bit i set for item i.
  [[nodiscard]] constexpr Word bits() const noexcept { return bits_; }
  /// Whether it has no items.
  [[nodiscard]] constexpr bool empty() const noexcept { return bits_ == 0; }
  /// How many items it has.
  [[nodiscard]] constexpr int size() const noexcept { return detail::count_bits(bits_); }
  /// Whether it has this item. Any value may be asked about, in range or not.
  [[nodiscard]] constexpr bool contains(Item item) const noexcept {
    const auto position = static_cast<unsigned>(item);
    return position < 8 * sizeof(Word) && ((bits_ >> position) & 1U) != 0;
  }
  /// Whether it has every item of `other`.
  [[nodiscard]] constexpr bool includes(Set other) const noexcept {
    return (other - *this).empty();
  }
  /// Item `n` in ascending order, counted from 0. `n` must be below size().
  [[nodiscard]] constexpr Item operator[](int n) const noexcept {
    assert(n >= 0 && n < size());
    return static_cast<Item>(detail::nth_set_bit(bits_, n));
  }
  /// The next larger item, or else the smallest. The set must not be empty.
  [[nodiscard]] CARDGOLF_INLINE constexpr Item next_after(Item item) const noexcept {
    assert(!empty() && static_cast<unsigned>(item) < 8 * sizeof(Word));
    constexpr int width = 8 * sizeof(Word);
    const int start = static_cast<int>(item) + 1;
    std::uint64_t ahead = 0;  // The set as seen from `start`, wrapping round.
    if constexpr (width == 64) {
      ahead = std::rotr(bits_, start);
    } else {
      ahead = (std::uint64_t{bits_} | (std::uint64_t{bits_} << width)) >> start;
    }
    return static_cast<Item>((start + std::countr_zero(ahead)) & (width - 1));
  }

  /// This set if the condition holds, or else the empty set. It does not branch, so it is fast even
  /// if the condition is unpredictable.
  [[nodiscard]] constexpr Set only_if(bool condition) const noexcept {
    return Set(detail::select(condition, bits_, Word{0}));
  }
  /// The items for which `holds(item)`.
  template <class Predicate>
  [[nodiscard]] constexpr Set where(Predicate holds) const noexcept {
    Set kept;
    for (const Item item : *this) kept |= of(item).only_if(holds(item));
    return kept;
  }

  /// The items that are in either set.
  [[nodiscard]] constexpr Set operator|(Set other) const noexcept {
    return Set(static_cast<Word>(bits_ | other.bits_));
  }
  /// The items that are in both sets.
  [[nodiscard]] constexpr Set operator&(Set other) const noexcept {
    return Set(static_cast<Word>(bits_ & other.bits_));
  }
  /// The items that are not in `other`.
  [[nodiscard]] constexpr Set operator-(Set other) const noexcept {
    return Set(static_cast<Word>(bits_ & ~other.bits_));
  }
  /// Adds the items of `other`.
  constexpr Set& operator|=(Set other) noexcept { return *this = *this | other; }

  /// Adds an item, unless it is there already.
  constexpr void insert(Item item) noexcept { bits_ |= bit(item); }
  /// Removes an item, if it is there.
  constexpr void erase(Item item) noexcept { bits_ &= static_cast<Word>(~bit(item)); }

  /// The items in ascending order, for a range-based `for`.
  [[nodiscard]] constexpr Iterator begin() const noexcept { return Iterator(bits_); }
  [[nodiscard]] constexpr Iterator end() const noexcept { return Iterator(); }
  constexpr bool operator==(const Set&) const = default;

 private:
  static constexpr Word bit(Item item) noexcept {
    assert(static_cast<unsigned>(item) < 8 * sizeof(Word));
    return static_cast<Word>(Word{1} << static_cast<int>(item));
  }

  Word bits_ = 0;
};

}  // namespace cardgolf
