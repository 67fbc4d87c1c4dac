// Walks every position that a game of Golf-Go can reach with a small card set.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <unordered_set>
#include <utility>

#include "cardgolf/core.hpp"
#include "core/card_sets.hpp"
#include "core/invariants.hpp"
#include "core/rarities.hpp"

namespace cardgolf::test {

/// One par 3, ten Shot Grades and four Impact cards. A ball is on LP or OW until it is holed.
constexpr golf_go::CardSet small_set() {
  using enum golf_go::Lie;
  golf_go::CardSet set = plain_set();
  set.shot_grades = {1, 1, 1, 1, 1, 5};
  set.course = {1, 0, 0};
  set.impact_cards = {2, 0, 0, 0, 1, 1};
  set.has_hard = false;
  set.normal.fill({{{holed, holed, holed, holed, holed, out_of_bounds},
                    {long_putt, long_putt, holed, holed, holed, long_putt},
                    {long_putt, long_putt, holed, holed, holed, long_putt}}});
  return set;
}

/// So small that several holes can be walked: one Sharp-Shooter, and only grade 6 misses the hole.
constexpr golf_go::CardSet tiny_set() {
  using enum golf_go::Lie;
  golf_go::CardSet set = small_set();
  set.impact_cards = {1, 0, 0, 0, 0, 0};
  for (golf_go::Outcomes& table : set.normal) {
    table.fill({holed, holed, holed, holed, holed, long_putt});
  }
  return set;
}

struct Walk {
  std::int64_t positions = 0;
  std::int64_t endings = 0;
  std::string_view broken;
  Rarities rarities;
};

/// It need not cover every field: equality decides.
struct PositionHash {
  std::size_t operator()(const golf_go::State& state) const {
    std::uint64_t hash = to_int(state.phase());
    const auto mix = [&](std::uint64_t bits) { hash = Random(hash ^ bits).next(); };
    for (const Seat seat : SeatSet::first(2)) {
      mix(state.landings(seat).bits());
      mix(state.hand(seat).bits());
      mix((state.total(seat) * 16) + to_int(state.lie(seat)));
    }
    for (int hole = 0; hole < state.holes_scored(); ++hole) mix(state.hole_score(hole, Seat{0}));
    for (const std::uint8_t grade : state.drawn_grades()) mix(grade);
    for (const golf_go::Impact card : state.discards()) mix(8 + to_int(card));
    return hash;
  }
};

/// Goes a move at a time and keeps only the latest positions, so one that can be reached in games
/// of different lengths is counted once for each. It returns only if every game ends.
inline Walk walk_every_state(const golf_go::Rules& rules) {
  using Layer = std::unordered_set<golf_go::State, PositionHash>;
  Walk walk;
  Layer layer{golf_go::State(rules)};
  while (!layer.empty()) {
    Layer next;
    for (auto at = layer.begin(); at != layer.end(); at = layer.erase(at)) {
      ++walk.positions;
      walk.endings += at->is_over();
      walk.broken = broken_invariant(rules, *at);
      if (!walk.broken.empty()) return walk;
      for (const Move move : at->legal_moves(rules)) {
        golf_go::State after = *at;
        if (after.apply(rules, move) != Refusal::none) return {0, 0, "legal moves apply", {}};
        note_rarities(rules, *at, move, after, walk.rarities);
        next.insert(after);
      }
    }
    layer = std::move(next);
  }
  return walk;
}

}  // namespace cardgolf::test
