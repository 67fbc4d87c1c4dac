#pragma once

#include <cstdint>

#include "views/knowledge.hpp"

namespace cardgolf {

/// Covers the viewer and all that bears on the rest of the game: totals, but not past holes.
[[nodiscard]] std::uint64_t position_hash(const GridKnowledge& known) noexcept;
[[nodiscard]] std::uint64_t position_hash(const GolfGoKnowledge& known) noexcept;

}  // namespace cardgolf
