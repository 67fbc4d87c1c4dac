// Compiling this file checks it.
#include <cardgolf/core.hpp>

using namespace cardgolf;

constexpr grid::Rules rules = *grid::Rules::six_card_golf({.jokers = 2, .strokes = {{2, 2}}});

// A joker over a 5 is 3, a two over a 3 is 5, and the kings cancel.
static_assert(grid::score(rules.variant(), {14, 2, 13, 5, 3, 13}) == 8);
