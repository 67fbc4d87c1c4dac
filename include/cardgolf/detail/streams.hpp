// How a seed is divided among the things that it decides. Changing any of it changes every deal.
#pragma once

#include <cstdint>

#include "cardgolf/detail/inlining.hpp"
#include "cardgolf/random.hpp"

namespace cardgolf::detail {

enum class Stream : std::uint8_t {
  setup,         ///< The cut for the deal, or Golf-Go's Outcomes cards.
  deck,          ///< A hole's grids and stock, or its Shot Grades.
  impact,        ///< A hole's Impact draws.
  course,        ///< A hole's Course card.
  hidden_cards,  ///< What a sample fills in.
  resumed,       ///< The seed of a dealer that takes over a position.
  next_game,     ///< The seed that follows this one in a batch.
  playout,       ///< The moves of a random playout.
};

[[nodiscard]] constexpr Random stream(std::uint64_t seed, Stream purpose, int hole = 0) noexcept {
  return {seed, (static_cast<std::uint64_t>(hole) << 8) | static_cast<std::uint64_t>(purpose)};
}

/// A dealer's random numbers, from a seed. KeyedStreams is the other source of them.
class SeededStreams {
 public:
  using Secret = std::uint64_t;
  using Cursor = Random;

  constexpr explicit SeededStreams(std::uint64_t seed) noexcept : seed_(seed) {}

  [[nodiscard]] constexpr Cursor open(Stream purpose, int hole = 0) const noexcept {
    return stream(seed_, purpose, hole);
  }
  CARDGOLF_INLINE static constexpr int below(Cursor& cursor, int count) noexcept {
    return cursor.below(count);
  }

  constexpr bool operator==(const SeededStreams&) const = default;

 private:
  std::uint64_t seed_;
};

/// The seed of a dealer that takes over a position, where `salt` is a number that changes as play
/// goes on. A sample then foresees nothing even if it is given the real game's own seed.
[[nodiscard]] constexpr std::uint64_t resumed_seed(std::uint64_t seed,
                                                   std::uint64_t salt) noexcept {
  return Random(stream(seed, Stream::resumed).next() + salt).next();
}

}  // namespace cardgolf::detail
