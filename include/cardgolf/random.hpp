#pragma once

#include <cstdint>

#include "cardgolf/detail/inlining.hpp"

namespace cardgolf {
namespace detail {

/// A uniform number from 0 to `count` - 1, by Lemire's multiply-and-reject. `next()` gives random
/// numbers as wide as `Word`.
template <class Word, class Next>
CARDGOLF_INLINE constexpr int uniform_below(int count, Next next) noexcept {
  const auto range = static_cast<Word>(count);
  std::uint64_t scaled = std::uint64_t{next()} * range;
  if (static_cast<Word>(scaled) < range) [[unlikely]] {
    const auto biased = static_cast<Word>(static_cast<Word>(0U - range) % range);
    while (static_cast<Word>(scaled) < biased) scaled = std::uint64_t{next()} * range;
  }
  return static_cast<int>(scaled >> (8 * sizeof(Word)));
}

}  // namespace detail

/// The seeded dealer's generator: SplitMix64 with unbiased integer sampling. Its output is the same
/// on every platform and in every release. It is not cryptographic.
class Random {
 public:
  /// The same seed always gives the same sequence.
  constexpr explicit Random(std::uint64_t seed) noexcept : state_(seed) {}

  /// One of many unrelated sequences that belong to `seed`.
  constexpr Random(std::uint64_t seed, std::uint64_t stream) noexcept
      : state_(Random(Random(seed).next() ^ stream).next()) {}

  /// The next 64 random bits.
  constexpr std::uint64_t next() noexcept {
    state_ += 0x9e3779b97f4a7c15;
    std::uint64_t mixed = (state_ ^ (state_ >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }

  /// A uniform number from 0 to `count` - 1. `count` is positive.
  CARDGOLF_INLINE constexpr int below(int count) noexcept {
    return detail::uniform_below<std::uint32_t>(count, [this] { return next() >> 32; });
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
