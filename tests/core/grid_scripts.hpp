// Plays through the parts of a grid game that a scenario is not about.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/scenario.hpp"
#include "core/styles.hpp"

namespace cardgolf::test {

/// Card numbers in slot order.
using Cards = std::vector<int>;

/// Names the card of which most are left, so that none runs out.
inline void name_any_card(GridScenario& game) {
  const auto copies = [&](Move card) { return game->chance_weight(game.rules(), card); };
  game.play(std::ranges::max(game->legal_moves(game.rules()), {}, copies));
}

/// Has everyone turn up their cards in slot order until `done()`. `grids` has a row per seat.
template <class Done>
void turn_up_until(GridScenario& game, const std::vector<Cards>& grids, Done done) {
  const grid::Rules& rules = game.rules();
  SlotTracker tracker;
  Random unused(0);
  while (!done()) {
    if (game->to_move() != Seat::chance) {
      const Move move = decide(rules, game.state(), Style::steady, unused);
      tracker.follow(rules, game.state(), move);
      game.play(move);
    } else if (SlotTracker::names_a_slot(game.state())) {
      const auto [seat, slot] = tracker.place(game.state());
      game.play(rules.card(rules.variant().card(grids.at(to_int(seat)).at(to_int(slot))).value()));
    } else {
      name_any_card(game);
    }
  }
}

/// Plays the rest of the hole so that it ends with `grids`.
inline void play_hole(GridScenario& game, const std::vector<Cards>& grids) {
  const int hole = game->hole();
  turn_up_until(game, grids, [&] { return game->is_over() || game->hole() != hole; });
}

/// Plays on until `turns` turns of the hole are finished.
inline void play_turns(GridScenario& game, const std::vector<Cards>& grids, int turns) {
  turn_up_until(game, grids,
                [&] { return game->phase() == Phase::turn && game->turns() == turns; });
}

/// Draws and discards by way of slot a1, which must be face up, until the stock is empty.
inline void empty_the_stock(GridScenario& game) {
  while (game->stock_size() > 0) {
    name_any_card(game.play("draw"));
    game.play("swap a1");
  }
}

}  // namespace cardgolf::test
