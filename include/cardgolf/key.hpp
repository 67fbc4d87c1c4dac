#pragma once

#include <array>
#include <cstdint>

namespace cardgolf {

/// What a keyed dealer deals from. Fill it from a secure generator, and use it for one game only.
struct Key {
  std::array<std::uint8_t, 32> bytes;  ///< The ChaCha20 key.

  constexpr bool operator==(const Key&) const = default;
};

}  // namespace cardgolf
