#pragma once

#include <vector>

#include "cardgolf/grid/grid.hpp"
#include "cardgolf/grid/variant.hpp"
#include "cardgolf/random.hpp"

namespace cardgolf::verifier {

/// A grid for every way to lay out unmatched columns and matched ones: of the same rank or of
/// others, and of each rank that is special. `random` chooses the other cards.
[[nodiscard]] std::vector<grid::Grid> score_cases(const grid::Variant& variant, Random& random);

}  // namespace cardgolf::verifier
