// The expert's value network: the sum of one row of weights for each feature of a position, then a
// rectifier, then three dot products. It is all integers, so every platform makes the same choice.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "cardgolf/detail/inlining.hpp"
#include "cardgolf/grid/variant.hpp"

namespace cardgolf::bots {

inline constexpr int network_width = 96;

/// A weight from -127 to 127 is stored with this added, which makes most of them printable.
inline constexpr int weight_offset = 80;
/// A weight a character, and the NUL of the string literal that they are written as.
using Row = std::array<char, network_width + 1>;
/// Laid out as features.hpp says.
using Network = std::span<const Row>;

/// The weights that src/tools/train made for this game.
[[nodiscard]] Network trained_network(const grid::Variant& variant) noexcept;

/// Row numbers.
class Features {
 public:
  constexpr void add(int row) noexcept { rows_[count_++] = static_cast<std::uint16_t>(row); }
  [[nodiscard]] constexpr auto begin() const noexcept { return rows_.begin(); }
  [[nodiscard]] constexpr auto end() const noexcept { return rows_.begin() + count_; }

 private:
  int count_ = 0;
  std::array<std::uint16_t, 40> rows_{};  ///< A position has at most 39 features.
};

/// A sum of rows.
struct Layer {
  std::array<std::int16_t, network_width> units{};

  /// Inlined into a loop over rows, GCC merges two rows at a time and gives up on vectors.
  CARDGOLF_OUT_OF_LINE void add(const Row& row) noexcept {
    for (int i = 0; i < network_width; ++i) {
      units[i] =
          static_cast<std::int16_t>(units[i] + static_cast<std::int8_t>(row[i] - weight_offset));
    }
  }
};

[[nodiscard]] inline Layer sum_of(Network network, const Features& features) noexcept {
  Layer layer;
  for (const int row : features) layer.add(network[row]);
  return layer;
}

/// One stroke, in the fixed point of the network's outputs.
inline constexpr int one_stroke = 2048;
/// The third output is a variance in strokes squared, divided by this to be of the others' size.
inline constexpr int variance_scale = 16;

inline constexpr int output_count = 3;
using OutputWeights = std::array<Layer, output_count>;

/// The outputs for the features summed in `first` and `second`.
[[nodiscard]] inline std::array<int, output_count> outputs(const Layer& first, const Layer& second,
                                                           const OutputWeights& weights) noexcept {
  int strokes = 0;
  int margin = 0;
  int variance = 0;
  for (int i = 0; i < network_width; ++i) {
    const auto sum = static_cast<std::int16_t>(first.units[i] + second.units[i]);
    const std::int16_t active = sum > 0 ? sum : std::int16_t{0};
    strokes += active * weights[0].units[i];
    margin += active * weights[1].units[i];
    variance += active * weights[2].units[i];
  }
  return {strokes, margin, variance};
}

}  // namespace cardgolf::bots
