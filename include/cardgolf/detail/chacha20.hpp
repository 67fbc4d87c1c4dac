// The ChaCha20 block function of RFC 8439, section 2.3.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "cardgolf/detail/inlining.hpp"
#include "cardgolf/key.hpp"

namespace cardgolf::detail {

/// The RFC's bytes are these words, each with its lowest byte first.
using ChaChaKey = std::array<std::uint32_t, 8>;
using ChaChaNonce = std::array<std::uint32_t, 3>;
using ChaChaBlock = std::array<std::uint32_t, 16>;

[[nodiscard]] constexpr ChaChaKey chacha_key(const Key& key) noexcept {
  ChaChaKey words{};
  for (std::size_t n = 0; n < key.bytes.size(); ++n) {
    words[n / 4] |= std::uint32_t{key.bytes[n]} << (8 * (n % 4));
  }
  return words;
}

CARDGOLF_INLINE constexpr void quarter_round(std::uint32_t& a, std::uint32_t& b, std::uint32_t& c,
                                             std::uint32_t& d) noexcept {
  a += b;
  d = std::rotl(d ^ a, 16);
  c += d;
  b = std::rotl(b ^ c, 12);
  a += b;
  d = std::rotl(d ^ a, 8);
  c += d;
  b = std::rotl(b ^ c, 7);
}

[[nodiscard]] CARDGOLF_OUT_OF_LINE constexpr ChaChaBlock chacha20_block(
    const ChaChaKey& key, std::uint32_t counter, const ChaChaNonce& nonce) noexcept {
  const ChaChaBlock start{0x61707865, 0x3320646e, 0x79622d32, 0x6b206574,  // "expand 32-byte k"
                          key[0],     key[1],     key[2],     key[3],     key[4],   key[5],
                          key[6],     key[7],     counter,    nonce[0],   nonce[1], nonce[2]};
  ChaChaBlock x = start;
  for (int round = 0; round < 20; round += 2) {
    quarter_round(x[0], x[4], x[8], x[12]);
    quarter_round(x[1], x[5], x[9], x[13]);
    quarter_round(x[2], x[6], x[10], x[14]);
    quarter_round(x[3], x[7], x[11], x[15]);
    quarter_round(x[0], x[5], x[10], x[15]);
    quarter_round(x[1], x[6], x[11], x[12]);
    quarter_round(x[2], x[7], x[8], x[13]);
    quarter_round(x[3], x[4], x[9], x[14]);
  }
  for (std::size_t n = 0; n < x.size(); ++n) x[n] += start[n];
  return x;
}

}  // namespace cardgolf::detail
