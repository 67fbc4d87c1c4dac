#pragma once

#include <cstdint>

#include "cardgolf/detail/inlining.hpp"

namespace cardgolf {

/// The dealer's generator: SplitMix64 with unbiased integer sampling. Its output is the same on
/// every platform and in every release. It is not cryptographic.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) noexcept : state_(seed) {}

  /// One of many unrelated sequences that belong to `seed`.
  constexpr Random(std::uint64_t seed, std::uint64_t stream) noexcept
      : state_(Random(Random(seed).next() ^ stream).next()) {}

  constexpr std::uint64_t next() noexcept {
    state_ += 0x9e3779b97f4a7c15;
    std::uint64_t mixed = (state_ ^ (state_ >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }

  /// A uniform number from 0 to `count` - 1, by Lemire's multiply-and-reject. `count` is positive.
  CARDGOLF_INLINE constexpr int below(int count) noexcept {
    const auto range = static_cast<std::uint32_t>(count);
    std::uint64_t scaled = (next() >> 32) * range;
    if (static_cast<std::uint32_t>(scaled) < range) [[unlikely]] {
      const std::uint32_t biased = (0U - range) % range;
      while (static_cast<std::uint32_t>(scaled) < biased) scaled = (next() >> 32) * range;
    }
    return static_cast<int>(scaled >> 32);
  }

  /// A uniform choice from a Set or Pool that is not empty.
  template <class Items>
  constexpr auto pick(const Items& items) noexcept {
    return items[below(items.size())];
  }

  constexpr bool operator==(const Random&) const = default;

 private:
  std::uint64_t state_;
};

}  // namespace cardgolf
