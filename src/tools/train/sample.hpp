#pragma once

#include <array>

#include "bots/grid/features.hpp"

namespace cardgolf::train {

using Outputs = std::array<float, bots::output_count>;

/// A position and what the network should say of it, in strokes.
struct Sample {
  Outputs target{};
  float weight = 1;
  int output_row = 0;
  bots::Features features;
};

}  // namespace cardgolf::train
