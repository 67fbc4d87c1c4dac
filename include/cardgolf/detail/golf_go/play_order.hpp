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

  /// Puts `seat` behind everyone who is at least as far from the hole, unless it is `finished`.
  /// Returns who is then first, which is known many cycles sooner than operator[] could tell.
  constexpr Seat arrive(Seat seat, int nearness, bool finished = false) noexcept {
    using namespace cardgolf::detail;
    const auto entry = select<std::uint64_t>(finished, vacant, (nearness << 2) | to_int(seat));
    const bool goes_first = (nearness << 2) + seat_mask < select<int>(finished, 0, entries_ & 0xff);
    const Seat first = select(goes_first, seat, (*this)[0]);
    const std::uint64_t copies = entry * low_bit_of_each_byte;
    const std::uint64_t limits =
        copies | (seat_mask * low_bit_of_each_byte) | high_bit_of_each_byte;
    // The entries ascend, so those that stay ahead are the low bytes.
    const std::uint64_t stays = ((limits - entries_) & high_bit_of_each_byte) >> 7;
    const std::uint64_t ahead = (stays << 8) - stays;
    const std::uint64_t up_to_place = (ahead << 8) | 0xff;
    entries_ =
        (entries_ & ahead) | (copies & (ahead ^ up_to_place)) | ((entries_ << 8) & ~up_to_place);
    return first;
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
