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

/// A seat must be to move.
[[nodiscard]] constexpr Lie lie_to_play(const State& state) noexcept {
  return state.lie(Access::table(state).seat);
}
[[nodiscard]] constexpr int strokes_played(const State& state) noexcept {
  return state.strokes(Access::table(state).seat);
}

/// The strokes at which a player stops on this hole.
[[nodiscard]] constexpr int stroke_cap(const State& state) noexcept {
  return state.par(state.hole()) + golf_go::max_over_par;
}

/// The strokes that the seat to move can still add to its score. Par matters in no other way.
[[nodiscard]] constexpr int strokes_left(const State& state) noexcept {
  return stroke_cap(state) - strokes_played(state);
}

/// A ball, with `left` strokes to go before the cap.
struct Ball {
  Lie lie;
  int left;

  [[nodiscard]] static constexpr Ball of(const State& state, Seat seat) noexcept {
    return {state.lie(seat), std::max(stroke_cap(state) - state.strokes(seat), 0)};
  }
  [[nodiscard]] constexpr Ball landed_on(Lie spot) const noexcept {
    return {spot, std::max(left - golf_go::strokes_for_landing(spot), 0)};
  }
  [[nodiscard]] constexpr bool is_finished() const noexcept {
    return golf_go::is_finished(lie, most_strokes - left, golf_go::max_par);
  }
};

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
