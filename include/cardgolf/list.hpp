#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <initializer_list>

namespace cardgolf {

/// Up to `Capacity` items in order, with no heap. Write one as `{1, 2, 3}`.
template <class Item, std::size_t Capacity>
class List {
 public:
  constexpr List() noexcept = default;
  constexpr List(std::initializer_list<Item> items) noexcept {
    for (const Item& item : items) push_back(item);
  }

  /// An item that does not fit is dropped, and the list remembers that it has overflowed().
  constexpr void push_back(const Item& item) noexcept {
    overflowed_ = size_ == static_cast<int>(Capacity);
    if (!overflowed_) items_[size_++] = item;
  }

  /// How many items it holds.
  [[nodiscard]] constexpr int size() const noexcept { return size_; }
  /// Whether it holds none.
  [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }
  /// Whether an item was dropped because the list was full.
  [[nodiscard]] constexpr bool overflowed() const noexcept { return overflowed_; }
  /// Whether it holds an item equal to this one.
  [[nodiscard]] constexpr bool contains(const Item& item) const noexcept {
    return std::find(begin(), end(), item) != end();
  }
  /// Item `n`, which must be below size().
  [[nodiscard]] constexpr const Item& operator[](int n) const noexcept {
    assert(n >= 0 && n < size_);
    return items_[n];
  }
  /// The items in order, for a range-based `for`.
  [[nodiscard]] constexpr const Item* begin() const noexcept { return items_.data(); }
  [[nodiscard]] constexpr const Item* end() const noexcept { return items_.data() + size_; }

  constexpr bool operator==(const List&) const = default;

 private:
  std::array<Item, Capacity> items_{};
  int size_ = 0;
  bool overflowed_ = false;
};

}  // namespace cardgolf
