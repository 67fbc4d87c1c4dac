#pragma once

#include <vector>

#include "bots/grid/model.hpp"
#include "cardgolf/random.hpp"
#include "sample.hpp"

namespace cardgolf::train {

/// Plays the one hole of the model's rules with it in every seat, and returns a sample for each
/// turn.
std::vector<Sample> play_hole(const bots::Model& model, Random& random);

}  // namespace cardgolf::train
