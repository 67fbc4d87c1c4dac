// Which moves Golf-Go allows, and why it refuses the others.
#pragma once

#include <cstdint>

#include "cardgolf/detail/golf_go/table.hpp"
#include "cardgolf/detail/inlining.hpp"
#include "cardgolf/golf_go/rules.hpp"

namespace cardgolf::golf_go::detail {

using ImpactSet = Set<Impact, std::uint8_t>;

inline constexpr int max_of_a_kind_per_shot = 2;
inline constexpr int reusable_discards = 2;

/// The kinds that may be played from each lie. None may from a tee.
inline constexpr auto fitting_by_lie = [] {
  auto kinds = Array<Lie, ImpactSet, lie_count>::filled(ImpactSet());
  kinds[Lie::long_putt].insert(Impact::sharp_shooter);
  kinds[Lie::short_fairway].insert(Impact::hawkeye);
  kinds[Lie::fairway_bunker].insert(Impact::recovery);
  kinds[Lie::rough].insert(Impact::recovery);
  kinds[Lie::greens_bunker].insert(Impact::recovery);
  kinds[Lie::long_fairway].insert(Impact::swing_master);
  for (const Lie lie : all_landings) kinds[lie].insert(Impact::reshuffler);
  return kinds;
}();

[[nodiscard]] constexpr ImpactSet fitting(Lie lie) noexcept { return fitting_by_lie[lie]; }

/// The kinds of which this shot has had two. A lie has only one kind that rules out grades.
[[nodiscard]] constexpr ImpactSet at_the_limit(const Table& table) noexcept {
  constexpr auto reshuffler = ImpactSet::of(Impact::reshuffler);
  return (all_impacts - reshuffler).only_if(table.ruled_out == max_of_a_kind_per_shot) |
         reshuffler.only_if(table.reshufflers == max_of_a_kind_per_shot);
}

[[nodiscard]] constexpr ImpactSet held(const Table& table) noexcept {
  return table.hands[table.seat].kinds_held();
}

/// The kinds among the top two discards.
[[nodiscard]] constexpr ImpactSet recent(const Table& table) noexcept {
  ImpactSet kinds;
  for (int depth = 0; depth < reusable_discards; ++depth) {
    kinds.insert(table.discards.from_top(depth));
  }
  return kinds;
}

/// The table must be waiting for a decision.
[[nodiscard]] constexpr SeatSet deciding_seats(const Rules& /*rules*/,
                                               const Table& table) noexcept {
  return SeatSet::of(table.seat);
}

/// The table must not be waiting for chance.
[[nodiscard]] CARDGOLF_INLINE constexpr MoveSet legal_decisions(const Rules& /*rules*/,
                                                                const Table& table) noexcept {
  if (table.phase == Phase::over) return {};
  const ImpactSet usable = fitting(table.balls.lies[table.seat]) - at_the_limit(table);
  const ImpactSet reusable = recent(table).only_if(held(table).contains(Impact::opportunist));
  return MoveSet::first(shot_count) |
         MoveSet::counted_from(Rules::play(Impact{0}), usable & held(table)) |
         MoveSet::counted_from(Rules::reuse(Impact{0}), usable & reusable);
}

/// `move` is a decision of this game that legal_decisions() leaves out.
[[nodiscard]] constexpr Refusal why_illegal(const Rules& /*rules*/, const Table& table,
                                            Move move) noexcept {
  const Lie lie = table.balls.lies[table.seat];
  const Impact card = Rules::impact_of(move);
  const bool reuse = Rules::kind_of(move) == MoveKind::reuse;
  if (is_tee(lie)) return Refusal::impact_on_tee;
  if (!held(table).contains(reuse ? Impact::opportunist : card)) return Refusal::impact_not_held;
  if (reuse && !recent(table).contains(card)) return Refusal::impact_not_recent;
  return fitting(lie).contains(card) ? Refusal::impact_limit : Refusal::impact_wrong_lie;
}

/// The Shot Grade deck without the grades that are ruled out.
[[nodiscard]] constexpr GradePool allowed_grades(GradePool deck, int ruled_out) noexcept {
  return deck.before(grade_count + 1 - ruled_out);
}

/// The cards from which the coming shot's grade will be drawn. If only ruled-out grades are left,
/// the drawn cards are shuffled back first.
[[nodiscard]] constexpr GradePool grade_odds(const Rules& rules, const Table& table) noexcept {
  const GradePool allowed = allowed_grades(table.grades, table.ruled_out);
  return allowed.empty() ? allowed_grades(rules.grade_deck(), table.ruled_out) : allowed;
}

/// The table must be waiting for chance, and `move` must be a chance move.
[[nodiscard]] constexpr int copies_left(const Rules& rules, const Table& table,
                                        Move move) noexcept {
  const MoveKind kind = Rules::kind_of(move);
  switch (table.phase) {
    case Phase::outcomes_card:
      return kind == MoveKind::outcomes ? 1 : 0;
    case Phase::impact_card:
      return kind == MoveKind::impact ? table.impact_deck.count(Rules::impact_of(move)) : 0;
    case Phase::course_card:
      return kind == MoveKind::par ? table.course.count(Rules::par_of(move)) : 0;
    default:
      return kind == MoveKind::grade ? grade_odds(rules, table).count(Rules::grade_of(move)) : 0;
  }
}

}  // namespace cardgolf::golf_go::detail
