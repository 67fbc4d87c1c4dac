#pragma once

#include "bots/grid/network.hpp"
#include "cardgolf/grid/variant.hpp"

namespace cardgolf::bots {

/// What self-play has taught about one game.
struct Training {
  grid::Variant printed;  ///< The cards that the network knows.
  Network network;

  // Measured between two experts.
  int hole_variance = 0;    ///< Of the difference of their scores on a hole, in strokes squared.
  int dealers_tenths = 0;   ///< The tenths of a stroke that it costs to deal, and so to play last.
  int tenths_given_up = 0;  ///< The most that playing to win adds to a score on the last hole.
};

/// Throws if no network has been trained for the game that `variant` is a form of.
[[nodiscard]] const Training& training_for(const grid::Variant& variant);

}  // namespace cardgolf::bots
