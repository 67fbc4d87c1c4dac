// How a key is divided among the things that it decides. docs/keyed-dealing.md specifies this, and
// changing any of it fails every audit of an earlier game.
#pragma once

#include <array>
#include <cstdint>

#include "cardgolf/detail/chacha20.hpp"
#include "cardgolf/detail/inlining.hpp"
#include "cardgolf/detail/streams.hpp"
#include "cardgolf/key.hpp"
#include "cardgolf/random.hpp"

namespace cardgolf::detail {

/// A dealer's random numbers, from ChaCha20. Each hole has its own keystream, read as numbers of 16
/// bits. The hole's streams share each block, so that a hole of Golf-Go seldom costs more than one.
class KeyedStreams {
 public:
  using Secret = Key;

  /// The next number of one stream.
  struct Cursor {
    std::uint32_t block = 0;
    std::uint8_t hole = 0;
    std::uint8_t first = 0;  ///< The stream has the places from `first` to `last` in each block.
    std::uint8_t last = 0;
    std::uint8_t place = 0;

    constexpr bool operator==(const Cursor&) const = default;
  };

  constexpr explicit KeyedStreams(const Key& key) noexcept : key_(chacha_key(key)) {}

  /// `purpose` is one of the four that a dealer uses.
  [[nodiscard]] static constexpr Cursor open(Stream purpose, int hole = 0) noexcept {
    const auto places = [&](std::uint8_t first, std::uint8_t last) {
      return Cursor{0, static_cast<std::uint8_t>(hole), first, last, first};
    };
    if (purpose == Stream::deck) return places(0, 21);
    if (purpose == Stream::impact) return places(22, 29);
    return purpose == Stream::course ? places(30, 30) : places(31, 31);
  }

  CARDGOLF_INLINE constexpr int below(Cursor& cursor, int count) noexcept {
    return uniform_below<std::uint16_t>(count, [&] { return next(cursor); });
  }

  /// The block at hand is only a cache.
  constexpr bool operator==(const KeyedStreams& other) const noexcept { return key_ == other.key_; }

 private:
  constexpr std::uint16_t next(Cursor& cursor) noexcept {
    if (cursor.hole != hole_ || cursor.block != block_) {
      hole_ = cursor.hole;
      block_ = cursor.block;
      words_ = chacha20_block(key_, block_, {cursor.hole, 0, 0});
    }
    const unsigned place = cursor.place++;
    if (place == cursor.last) {
      cursor.place = cursor.first;
      ++cursor.block;
    }
    return static_cast<std::uint16_t>(words_[place / 2] >> (16 * (place % 2)));
  }

  ChaChaKey key_;
  ChaChaBlock words_{};
  std::uint32_t block_ = 0;
  int hole_ = -1;
};

}  // namespace cardgolf::detail
