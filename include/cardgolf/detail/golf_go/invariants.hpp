// What holds in every position of Golf-Go, whatever was played.
#pragma once

#include "cardgolf/detail/golf_go/table.hpp"
#include "cardgolf/golf_go/rules.hpp"
#include "cardgolf/golf_go/scoring.hpp"

namespace cardgolf::golf_go::detail {

[[nodiscard]] constexpr bool every_card_has_one_place(const Rules& rules,
                                                      const Table& table) noexcept {
  ImpactPool impacts = table.impact_deck;
  for (const ImpactPool hand : table.hands) impacts.add(hand);
  for (const Impact card : table.discards.cards()) impacts.add(card);
  GradePool grades = table.grades;
  for (const int grade : table.drawn_grades.cards()) grades.add(grade);
  for (int par = min_par; par <= max_par; ++par) {
    if (table.course.count(par) > rules.course_deck().count(par)) return false;
  }
  return impacts == rules.impact_deck() && grades == rules.grade_deck() &&
         table.drawn_grades.size() < grades_per_shuffle;
}

/// While a hole is played, the order has every unfinished ball, and the first of them is to move.
[[nodiscard]] constexpr bool order_follows_the_balls(const Rules& rules,
                                                     const Table& table) noexcept {
  if (table.phase != Phase::shot && table.phase != Phase::grade_card) return table.order.empty();
  const SeatSet seats = remaining_seats(rules, table);
  for (const Seat seat : rules.seats()) {
    const Lie lie = table.balls.lies[seat];
    if ((lie != Lie::none) != seats.contains(seat)) return false;
    const bool plays =
        lie != Lie::none && !is_finished(lie, table.balls.strokes[seat], table.pars[table.hole]);
    if (plays != (table.order.position(seat) < table.order.size())) return false;
  }
  return !table.order.empty() && table.order[0] == table.seat;
}

[[nodiscard]] constexpr bool hole_follows_the_scores(const Rules& rules,
                                                     const Table& table) noexcept {
  const bool played_out = holes_finished(table) == rules.holes();
  return table.hole == holes_finished(table) - (played_out ? 1 : 0) &&
         (table.phase == Phase::over) == (played_out || is_deserted(rules, table));
}

[[nodiscard]] constexpr bool keeps_invariants(const Rules& rules, const Table& table) noexcept {
  return table.scorecard.adds_up(rules.options().handicaps) &&
         hole_follows_the_scores(rules, table) && every_card_has_one_place(rules, table) &&
         order_follows_the_balls(rules, table);
}

}  // namespace cardgolf::golf_go::detail
