#pragma once

#include <vector>

#include "bots/grid/network.hpp"
#include "cardgolf/grid/rules.hpp"
#include "cardgolf/random.hpp"
#include "sample.hpp"

namespace cardgolf::train {

/// Plays the one hole of `rules` with `network` in every seat, and returns a sample for each turn.
std::vector<Sample> play_hole(const grid::Rules& rules, bots::Network network, Random& random);

}  // namespace cardgolf::train
