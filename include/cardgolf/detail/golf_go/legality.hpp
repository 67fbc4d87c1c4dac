// Which moves Golf-Go allows, and why it refuses the others.
#pragma once

#include <array>
#include <cstdint>

#include "cardgolf/detail/golf_go/table.hpp"
#include "cardgolf/detail/inlining.hpp"
#include "cardgolf/golf_go/rules.hpp"

namespace cardgolf::golf_go::detail {

using ImpactSet = Set<Impact, std::uint8_t>;

inline constexpr int max_of_a_kind_per_shot = 2;
inline constexpr int reusable_discards = 2;

[[nodiscard]] constexpr std::uint8_t bit(Impact card) noexcept {
  return static_cast<std::uint8_t>(1U << to_int(card));
}

inline constexpr auto fitting_by_lie = [] {
  Array<Lie, std::uint8_t, lie_count> kinds{};
  kinds[Lie::long_putt] = bit(Impact::sharp_shooter);
  kinds[Lie::short_fairway] = bit(Impact::hawkeye);
  kinds[Lie::fairway_bunker] = kinds[Lie::rough] = kinds[Lie::greens_bunker] =
      bit(Impact::recovery);
  kinds[Lie::long_fairway] = bit(Impact::swing_master);
  for (const Lie lie : all_landings) kinds[lie] |= bit(Impact::reshuffler);
  return kinds;
}();

/// The kinds that may be played from a lie. None may from a tee.
[[nodiscard]] constexpr ImpactSet fitting(Lie lie) noexcept {
  return ImpactSet(fitting_by_lie[lie]);
}

/// The kinds of which this shot has not yet had two. A lie has only one kind that rules out grades.
[[nodiscard]] constexpr ImpactSet under_the_limit(const Table& table) noexcept {
  if ((table.ruled_out | table.reshufflers) < max_of_a_kind_per_shot) [[likely]]
    return ImpactSet(0xff);
  const unsigned grade_cards = bit(Impact::reshuffler) - 1;
  const unsigned spent = (table.ruled_out / max_of_a_kind_per_shot * grade_cards) |
                         (table.reshufflers / max_of_a_kind_per_shot * bit(Impact::reshuffler));
  return ImpactSet(static_cast<std::uint8_t>(~spent));
}

[[nodiscard]] constexpr ImpactSet held(const Table& table) noexcept {
  using namespace cardgolf::detail;
  return ImpactSet(high_bits(table.hands[table.seat].bits() + ~high_bit_of_each_byte));
}

/// The kinds among the top two discards.
[[nodiscard]] constexpr ImpactSet recent(const Table& table) noexcept {
  ImpactSet kinds;
  for (int depth = 0; depth < reusable_discards; ++depth) {
    kinds.insert(table.discards.from_top(depth));
  }
  return kinds;
}

/// The table must not be waiting for chance.
[[nodiscard]] CARDGOLF_INLINE constexpr MoveSet legal_decisions(const Rules& /*rules*/,
                                                                const Table& table) noexcept {
  if (table.phase == Phase::over) return {};
  const Lie lie = table.balls.lies[table.seat];
  const unsigned usable = fitting(lie).bits() & under_the_limit(table).bits();
  // Every bit if there is an Opportunist, and else none, in a form that never becomes a branch.
  const unsigned may_reuse = (0U - table.hands[table.seat].count(Impact::opportunist)) >> 8;
  const unsigned reusable = recent(table).bits() & may_reuse;
  return MoveSet(MoveSet::first(shot_count).bits() |
                 ((usable & reusable) << to_int(Rules::reuse(Impact{0}))) |
                 ((usable & held(table).bits()) << to_int(Rules::play(Impact{0}))));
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
