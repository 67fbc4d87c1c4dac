#pragma once

#include <array>
#include <cstddef>

namespace cardgolf::detail {

/// An array that only a `Key` can index, so that a seat is never mistaken for a slot.
template <class Key, class Value, std::size_t Size>
struct Array : std::array<Value, Size> {
  [[nodiscard]] static constexpr Array filled(Value value) noexcept {
    Array result{};
    result.fill(value);
    return result;
  }
  [[nodiscard]] constexpr Value& operator[](Key key) noexcept {
    return std::array<Value, Size>::operator[](static_cast<std::size_t>(key));
  }
  [[nodiscard]] constexpr const Value& operator[](Key key) const noexcept {
    return std::array<Value, Size>::operator[](static_cast<std::size_t>(key));
  }
  constexpr bool operator==(const Array&) const = default;
};

}  // namespace cardgolf::detail
