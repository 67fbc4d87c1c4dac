#pragma once

#include <cstdint>

#include "cardgolf/detail/bits.hpp"
#include "cardgolf/types.hpp"

namespace cardgolf::golf_go::detail {

/// The seats still on a hole, in the order in which they would play: farthest from the hole first,
/// and on the same lie whoever arrived first. Each is a byte of nearness and seat in one word.
class PlayOrder {
 public:
  [[nodiscard]] constexpr bool empty() const noexcept { return entries_ == nobody; }
  [[nodiscard]] constexpr int size() const noexcept {
    return cardgolf::detail::count_bytes_at_most(entries_, vacant - 1);
  }
  [[nodiscard]] constexpr Seat operator[](int position) const noexcept {
    return static_cast<Seat>((entries_ >> (8 * position)) & seat_mask);
  }

  constexpr void remove_first() noexcept { entries_ = (entries_ >> 8) | (vacant << 56); }

  /// Puts `seat` behind everyone who is at least as far from the hole.
  constexpr void arrive(Seat seat, int nearness) noexcept {
    const int key = nearness << 2;
    const int shift = 8 * cardgolf::detail::count_bytes_at_most(entries_, key | seat_mask);
    const std::uint64_t ahead = entries_ & ((std::uint64_t{1} << shift) - 1);
    const auto entry = static_cast<std::uint64_t>(key | to_int(seat));
    entries_ = ahead | (entry << shift) | ((entries_ ^ ahead) << 8);
  }

  [[nodiscard]] constexpr std::uint64_t bits() const noexcept { return entries_; }
  constexpr bool operator==(const PlayOrder&) const = default;

 private:
  static constexpr int seat_mask = 3;
  static constexpr std::uint64_t vacant = 0x7f;
  static constexpr std::uint64_t nobody = vacant * cardgolf::detail::low_bit_of_each_byte;

  std::uint64_t entries_ = nobody;
};

}  // namespace cardgolf::golf_go::detail
