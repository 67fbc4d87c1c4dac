// A player's Impact cards, reduced to what can matter for the rest of a hole.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bots/golf_go/common.hpp"

namespace cardgolf::bots::golf {

/// The cards held, and the discards that an Opportunist can reach.
struct Hand {
  static constexpr int key_bits = 31;
  /// An Opportunist cannot be reused, so among the discards it stands for nothing of use.
  static constexpr Impact nothing = Impact::opportunist;

  ImpactPool cards;
  std::array<Impact, golf_go::detail::reusable_discards> discards{nothing,
                                                                  nothing};  ///< Top first.
  bool endless = false;  ///< A played card comes back for the next shot.

  /// The hand of the seat to move.
  [[nodiscard]] static Hand on(const Table& table) noexcept;

  /// This hand with an endless supply of each kind that it can play, which is never worse.
  [[nodiscard]] Hand made_endless() const noexcept;
  /// A hand of the same value, given that at most `useful` more cards of each kind can help.
  [[nodiscard]] Hand reduced(ImpactPool useful) const noexcept;
  [[nodiscard]] std::uint64_t key() const noexcept;

  bool operator==(const Hand&) const = default;
};

/// Where the Impact plays before one shot can lead.
struct Preparation {
  Hand hand;
  std::uint8_t ruled_out = 0;
  bool reshuffled = false;

  bool operator==(const Preparation&) const = default;
};

/// Every different preparation for a shot from `lie`, starting with that of playing no card.
[[nodiscard]] std::vector<Preparation> preparations(const Rules& rules, Lie lie, const Hand& hand);

}  // namespace cardgolf::bots::golf
