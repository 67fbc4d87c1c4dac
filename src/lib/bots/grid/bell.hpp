// The normal distribution in integers, so that every platform gets the same figures from it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "bots/grid/network.hpp"
#include "bots/odds.hpp"

namespace cardgolf::bots::bell {

/// One standard deviation, in the fixed point of a distance from the mean.
inline constexpr int one_deviation = 1 << 16;

/// The chance of lying more than n eighths of a standard deviation above the mean.
inline constexpr std::array tails{
    8388608, 7554139, 6732591, 5936286, 5176401, 4462497, 3802176, 3200874, 2661793, 2185979,
    1772509, 1418777, 1120839, 873779,  672081,  509966,  381684,  281745,  205093,  147211,
    104181,  72686,   49992,   33892,   22648,   14915,   9681,    6192,    3903,    2424,
    1483,    894,     531,     311,     179,     102,     0};

/// 1,024 times the square roots of 0 to 256, rounded up.
inline constexpr auto roots = [] {
  std::array<int, 257> table{};
  int root = 0;
  for (int n = 0; n <= 256; ++n) {
    while (root * root < n << 20) ++root;
    table[n] = root;
  }
  return table;
}();

/// The standard deviation for a variance, both in the fixed point of `one_stroke`. It is at least
/// half a stroke, since scores are whole numbers.
[[nodiscard]] constexpr int deviation(int variance) noexcept {
  const auto square = static_cast<std::uint64_t>(std::max(variance, one_stroke / 4)) * one_stroke;
  // The square is cut to 16 bits by an even shift: 8 to look up, and 8 to interpolate with.
  const int halvings = (static_cast<int>(std::bit_width(square)) - 15) / 2;
  const auto kept = static_cast<int>(square >> (2 * halvings));
  const int below = roots[kept / 256];
  const std::int64_t root = (256 * below) + ((roots[(kept / 256) + 1] - below) * (kept % 256));
  return static_cast<int>((root << halvings) >> 14);
}

/// The chance of lying less than `distance` above the mean.
[[nodiscard]] constexpr int chance_below(std::int64_t distance) noexcept {
  constexpr int step = one_deviation / 8;
  constexpr std::int64_t farthest = (std::int64_t{tails.size() - 1} * step) - 1;
  const auto size = static_cast<int>(std::min(distance < 0 ? -distance : distance, farthest));
  const std::int64_t fall = tails[size / step] - tails[(size / step) + 1];
  const int tail = tails[size / step] - static_cast<int>(fall * (size % step) / step);
  return distance < 0 ? tail : certain - tail;
}

/// The height of the curve at `distance` from the mean, in the fixed point of a chance.
[[nodiscard]] constexpr int density(std::int64_t distance) noexcept {
  constexpr int reach = one_deviation / 8;
  return 4 * (chance_below(distance + reach) - chance_below(distance - reach));
}

/// `strokes` as a distance.
[[nodiscard]] constexpr std::int64_t distance(int strokes, int deviation) noexcept {
  return std::int64_t{strokes} * one_deviation / deviation;
}

}  // namespace cardgolf::bots::bell
