// A whole game of Play Nine with random moves, on the header-only core: there is nothing to link.
#include <cardgolf/core.hpp>
#include <iostream>

using namespace cardgolf;

// Two columns of 4s cancel and earn -10; the rest is 2 - 5 + 10 + 9.
static_assert(grid::score(grid::Variant::play_nine(), {4, 4, 2, 10, 4, 4, -5, 9}) == 6);

int main() {
  constexpr grid::Rules rules = *grid::Rules::play_nine({.players = 2});
  Game<grid::State> game(rules, /*seed=*/42);
  Random random(/*seed=*/1);
  while (!game.is_over()) {
    if (game.apply(random.pick(game.legal_moves())) != Refusal::none) return 1;
  }
  for (const Seat seat : rules.seats()) {
    std::cout << "Player " << to_int(seat) + 1 << ": " << game.state().total(seat) << '\n';
  }
}
