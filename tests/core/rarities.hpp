// Spots rare situations in a step from one position to the next, so that a test can show that it
// reached them.
#pragma once

#include <set>
#include <string_view>

#include "cardgolf/core.hpp"

namespace cardgolf::test {

using Rarities = std::set<std::string_view>;

inline void note_rarities(const grid::Rules& rules, const grid::State& before, Move move,
                          const grid::State& after, Rarities& seen) {
  if (after.phase() == Phase::cut && after.playing() != rules.seats()) seen.insert("recut");
  if (move == rules.draw() && before.stock_size() == 0) seen.insert("restock");
  if (after.phase() == Phase::reveal && after.out() == Seat::none) seen.insert("turn limit");
  if (after.playoff_holes() > 0) seen.insert("playoff");
  if (after.playoff_holes() == 9 && after.winners(rules).size() > 1) seen.insert("nine ties");
}

inline void note_rarities(const golf_go::Rules& rules, const golf_go::State& before, Move move,
                          const golf_go::State& after, Rarities& seen) {
  using golf_go::MoveKind;
  const MoveKind kind = golf_go::Rules::kind_of(move);
  if (kind == MoveKind::reuse) seen.insert("reuse");
  if (after.ruled_out() == 2) seen.insert("two ruled out");
  if (after.discards().size() < before.discards().size()) seen.insert("Impact recycling");
  if (after.drawn_grades().size() < before.drawn_grades().size()) {
    if (kind == MoveKind::shot) seen.insert("only ruled-out grades");
    if (kind == MoveKind::grade) seen.insert("tenth grade");
  }
  if (after.phase() == Phase::course_card && rules.impact_draw() == golf_go::ImpactDraw::refill) {
    for (const Seat seat : rules.seats()) {
      if (after.hand(seat).size() < 2) seen.insert("dropped draw");
    }
  }
}

}  // namespace cardgolf::test
