#pragma once

#include <span>

#include "bots/advice.hpp"

namespace cardgolf::bots::golf {

/// Adds what can be said of each of the `ranked` moves by setting it against the plain shots.
void add_reasons(std::span<Advice> ranked) noexcept;

}  // namespace cardgolf::bots::golf
