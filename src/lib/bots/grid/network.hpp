// The expert's value network: the sum of one row of weights for each feature of a position, then a
// rectifier, then three dot products. It is all integers, so every platform makes the same choice.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace cardgolf::bots {

inline constexpr int network_width = 96;

/// A weight from -127 to 127 is stored with this added, which makes most of them printable.
inline constexpr int weight_offset = 80;
/// A weight a character, and the NUL of the string literal that they are written as.
using Row = std::array<char, network_width + 1>;
/// Laid out as rows.hpp says.
using Network = std::span<const Row>;

/// A sum of rows.
struct alignas(16) Layer {
  std::array<std::int16_t, network_width> units{};
};
using RowNumbers = std::span<const std::uint16_t>;

/// `base` with the `added` rows, and without the `removed` ones.
[[nodiscard]] Layer combine(Network network, const Layer& base, RowNumbers added,
                            RowNumbers removed = {}) noexcept;

/// One stroke, in the fixed point of the network's outputs.
inline constexpr int one_stroke = 2048;
/// The third output is a variance in strokes squared, divided by this to be of the others' size.
inline constexpr int variance_scale = 16;

inline constexpr int output_count = 3;
using Outputs = std::array<int, output_count>;
using OutputWeights = std::array<Layer, output_count>;

/// The outputs for the sum of two layers.
[[nodiscard]] Outputs evaluate(const Layer& shared, const Layer& other,
                               const OutputWeights& weights) noexcept;
/// The same for each of `others`.
void evaluate(const Layer& shared, std::span<const Layer> others, const OutputWeights& weights,
              std::span<Outputs> results) noexcept;

}  // namespace cardgolf::bots
