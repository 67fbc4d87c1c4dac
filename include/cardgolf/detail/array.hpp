#pragma once

#include <array>
#include <cassert>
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
    return std::array<Value, Size>::operator[](index(key));
  }
  [[nodiscard]] constexpr const Value& operator[](Key key) const noexcept {
    return std::array<Value, Size>::operator[](index(key));
  }
  constexpr bool operator==(const Array&) const = default;

 private:
  static constexpr std::size_t index(Key key) noexcept {
    const auto position = static_cast<std::size_t>(key);
    assert(position < Size && "that is no player's seat, or no slot, card or lie");
#if defined(__GNUC__)
    // Or else g++ warns users about `state.grid(state.to_move())`, since that may be Seat::over.
    if (position >= Size) __builtin_unreachable();
#endif
    return position;
  }
};

}  // namespace cardgolf::detail
