// The core's names and the counting of strokes, as all of Golf-Go's bots use them.
#pragma once

#include <algorithm>

#include "cardgolf/golf_go/scoring.hpp"
#include "cardgolf/golf_go/state.hpp"

namespace cardgolf::bots::golf {

using cardgolf::detail::Access;
using golf_go::grade_count;
using golf_go::GradePool;
using golf_go::Impact;
using golf_go::ImpactPool;
using golf_go::Lie;
using golf_go::Rules;
using golf_go::Shot;
using golf_go::State;
using golf_go::detail::Table;

inline constexpr auto all_shots = Set<Shot, std::uint8_t>::first(golf_go::shot_count);
/// The lies that a ball can be played from after the tee shot.
inline constexpr auto course_lies = Set<Lie, std::uint8_t>::first(golf_go::ordered_lie_count);
inline constexpr int most_strokes = golf_go::max_par + golf_go::max_over_par;
/// Expected strokes that are closer than this are equal but for rounding.
inline constexpr double rounding = 1e-10;

/// A seat must be to move.
[[nodiscard]] constexpr Lie lie_to_play(const State& state) noexcept {
  return state.lie(Access::table(state).seat);
}
[[nodiscard]] constexpr int strokes_played(const State& state) noexcept {
  return state.strokes(Access::table(state).seat);
}

/// The strokes that the seat to move can still add to its score. Par matters in no other way.
[[nodiscard]] constexpr int strokes_left(const State& state) noexcept {
  return state.par(state.hole()) + golf_go::max_over_par - strokes_played(state);
}

/// The strokes that count from a landing on `spot` to the end of the hole, with `left` to go
/// before it. `play_on(left)` gives them for a ball that has to be played again.
template <class PlayOn>
[[nodiscard]] constexpr double strokes_from_landing(Lie spot, int left, PlayOn play_on) {
  const int cost = golf_go::strokes_for_landing(spot);
  const int before = most_strokes - left;
  if (!golf_go::is_finished(spot, before + cost, golf_go::max_par)) {
    return cost + play_on(left - cost);
  }
  return golf_go::max_par + golf_go::score(before + cost, golf_go::max_par) - before;
}

/// A table on which a lone player is about to play from `lie`, for trying moves out with the core.
[[nodiscard]] constexpr Table practice_table(const Rules& rules, Lie lie) noexcept {
  Table table;
  table.phase = Phase::shot;
  table.seat = Seat{0};
  table.pars[0] = golf_go::max_par;
  table.balls.lies[table.seat] = lie;
  table.order.arrive(table.seat, rules.nearness(lie));
  return table;
}

/// `move` must be legal.
constexpr void play(const Rules& rules, Table& table, Move move) noexcept {
  golf_go::detail::Flow<cardgolf::detail::Silent>(rules, table, {}).play(move);
}

}  // namespace cardgolf::bots::golf
