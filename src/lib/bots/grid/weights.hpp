#pragma once

#include "bots/grid/network.hpp"
#include "cardgolf/grid/variant.hpp"

namespace cardgolf::bots {

/// What self-play has taught about one game.
struct Training {
  grid::Variant printed;  ///< The cards that the network knows.
  Network network;
  int hole_variance = 0;  ///< Of the difference of two experts' scores, in strokes squared.
};

/// Throws if no network has been trained for the game that `variant` is a form of.
[[nodiscard]] const Training& training_for(const grid::Variant& variant);

}  // namespace cardgolf::bots
