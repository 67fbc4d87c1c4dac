// The sizes of the move trees below some positions. The numbers were worked out from the rules by a
// separate model, not by this library.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "cardgolf/core.hpp"
#include "core/card_sets.hpp"
#include "core/scenario.hpp"

namespace cardgolf::test {

struct TreeCount {
  int depth = 0;
  std::uint64_t lines = 0;     ///< Sequences of exactly `depth` moves, chance moves included.
  std::uint64_t weighted = 0;  ///< The same, with each copy of a card as a move of its own.
};

template <GameState State>
TreeCount count_tree(const typename State::Rules& rules, const State& state, int depth) {
  TreeCount count{depth};
  for (const Move move : state.legal_moves(rules)) {
    TreeCount below{0, 1, 1};
    if (depth > 1) {
      State next = state;
      if (next.apply(rules, move) != Refusal::none) continue;
      below = count_tree(rules, next, depth - 1);
    }
    const int copies = state.to_move() == Seat::chance ? state.chance_weight(rules, move) : 1;
    count.lines += below.lines;
    count.weighted += below.weighted * copies;
  }
  return count;
}

struct MoveTree {
  std::string_view name;
  std::string_view script;  ///< The moves that lead to the root.
  TreeCount shallow;
  TreeCount deep;
};

inline std::vector<std::pair<std::optional<grid::Rules>, MoveTree>> grid_trees() {
  return {
      {grid::Rules::play_nine({.players = 3}),
       {"the cut for three", "", {5, 331'436, 2'266'198'560}, {7, 33'819'800, 3'243'752'241'408}}},
      {grid::Rules::play_nine({.first_dealer = Seat{1}}),
       {"the first turn",
        "card 9, flip a1, card 1, flip b1, card 2, flip a1, card 1, flip b1, card 2",
        {5, 152'464, 7'556'224},
        {6, 1'807'744, 435'216'488}}},
      {grid::Rules::play_nine({.holes = 1, .first_dealer = Seat{1}, .ties = grid::Ties::playoff}),
       {"one card down each, with a playoff in reach",
        "card 9, flip a1, card 1, flip b1, card 2, flip a1, card 1, flip b1, card 2, draw, card"
        " 12, flip c1, card 3, draw, card 12, flip c1, card 3, draw, card 12, flip d1, card 4, "
        "draw, card 12, flip d1, card 4, draw, card 11, flip a2, card 1, draw, card 11, flip "
        "a2, card 1, draw, card 11, flip b2, card 2, draw, card 11, flip b2, card 2, draw, card"
        " 10, flip c2, card 3, draw, card 10, flip c2, card 3",
        {5, 83'223, 1'381'394},
        {6, 762'657, 27'758'918}}},
      {grid::Rules::six_card_golf(),
       {"six-card Golf from the cut",
        "",
        {6, 1'043'809, 548'054'208},
        {8, 79'151'371, 195'392'860'416}}},
      {grid::Rules::six_card_golf({.first_dealer = Seat{1}, .turn_limit = 1}),
       {"six-card Golf at its turn limit",
        "card 9, flip a1, card A, flip b1, card 2, flip a1, card A, flip b1, card 2, take c1, "
        "card J",
        {4, 15'029, 569'250},
        {5, 194'911, 24'500'520}}},
      {grid::Rules::six_card_golf({.players = 4, .first_dealer = Seat{3}}),
       {"six-card Golf with one card in the stock",
        "card K, flip a1, card A, flip b1, card 2, flip a1, card A, flip b1, card 2, flip a1, "
        "card A, flip b1, card 2, flip a1, card A, flip b1, card 2, draw, card 3, skip, draw, "
        "card 3, skip, draw, card 3, skip, draw, card 3, skip, draw, card 4, skip, draw, card "
        "4, skip, draw, card 4, skip, draw, card 4, skip, draw, card 5, skip, draw, card 5, "
        "skip, draw, card 5, skip, draw, card 5, skip, draw, card 6, skip, draw, card 6, skip, "
        "draw, card 6, skip, draw, card 6, skip, draw, card 7, skip, draw, card 7, skip, draw, "
        "card 7, skip, draw, card 7, skip, draw, card 8, skip, draw, card 8, skip, draw, card "
        "8, skip, draw, card 8, skip, draw, card 9, skip, draw, card 9, skip",
        {6, 67'090, 1'113'843},
        {7, 440'574, 10'721'277}}},
  };
}

inline std::vector<std::pair<std::optional<golf_go::Rules>, MoveTree>> golf_go_trees() {
  golf_go::CardSet short_decks = plain_set();
  short_decks.shot_grades = {1, 1, 1, 1, 1, 5};
  short_decks.impact_cards = {2, 0, 0, 0, 1, 1};
  short_decks.has_hard = false;
  return {
      {golf_go::Rules::make({.players = 1}, plain_set()),
       {"setting up", "", {10, 101'496, 46'867'680}, {11, 440'256, 770'735'520}}},
      {golf_go::Rules::make({.players = 3, .difficulty = golf_go::Difficulty::normal}, plain_set()),
       {"three players off the tee",
        "impact hawkeye, impact opportunist, impact hawkeye, impact reshuffler, impact "
        "recovery, impact opportunist, par 3, aggressive, grade 5, aggressive, grade 5, "
        "aggressive, grade 6",
        {8, 219'677, 858'251'470},
        {9, 951'666, 5'788'556'558}}},
      {golf_go::Rules::make({.holes = 2}, short_decks),
       {"short decks",
        "impact sharp_shooter, impact opportunist, impact sharp_shooter, impact reshuffler, par"
        " 3, defensive, grade 2, defensive, grade 3, defensive, grade 4",
        {10, 841'440, 7'906'415},
        {11, 3'185'437, 40'010'825}}},
  };
}

}  // namespace cardgolf::test
