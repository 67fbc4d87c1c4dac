// Two tools for search in the C++ core: exact odds from a State, and playouts on samples of a Game.
#include <algorithm>
#include <cardgolf/core.hpp>
#include <iostream>

using namespace cardgolf;

namespace {

constexpr grid::Rules rules = *grid::Rules::play_nine({.holes = 1, .first_dealer = Seat{1}});

/// The chance that the card which `state` is waiting for counts 0 or less.
double chance_of_a_low_card(const grid::State& state) {
  int low = 0;
  int all = 0;
  for (const Move move : state.legal_moves(rules)) {
    const int copies = state.chance_weight(rules, move);
    all += copies;
    if (rules.variant().strokes(rules.card_of(move)) <= 0) low += copies;
  }
  return static_cast<double>(low) / all;
}

/// How many of 200 random games the seat to move wins, if it starts with `move`.
int wins_after(const Game<grid::State>& game, Move move) {
  const Seat me = game.to_move();
  Random random(/*seed=*/1);
  int wins = 0;
  for (int trial = 0; trial < 200; ++trial) {
    Game<grid::State> sample = game.sample(me, random.next());
    Move next = move;
    while (sample.apply(next) == Refusal::none && !sample.is_over()) {
      next = random.pick(sample.legal_moves());
    }
    if (sample.state().winners(rules).contains(me)) ++wins;
  }
  return wins;
}

}  // namespace

int main() {
  grid::State state(rules);  // It waits for the card that starts the discard pile.
  const Move card_0 = rules.card(rules.variant().card(0).value_or(grid::Card::none));
  if (state.apply(rules, card_0) != Refusal::none) return 1;
  if (state.apply(rules, rules.draw()) != Refusal::tee_off_first) return 1;
  if (state.apply(rules, rules.flip(grid::Slot{0})) != Refusal::none) return 1;
  std::cout << "a1 is low with chance " << chance_of_a_low_card(state) << '\n';  // 11 in 107

  Game<grid::State> game(rules, /*seed=*/42);
  Random rival(/*seed=*/2);
  while (!game.is_over()) {
    const MoveSet moves = game.legal_moves();
    const auto wins = [&](Move move) { return wins_after(game, move); };
    const Move move =
        game.to_move() == Seat{0} ? std::ranges::max(moves, {}, wins) : rival.pick(moves);
    if (game.apply(move) != Refusal::none) return 1;
  }
  std::cout << "The search takes place " << game.state().place(rules, Seat{0}) << '\n';
}
