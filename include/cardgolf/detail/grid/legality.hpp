// Which moves the grid games allow, and why they refuse the others.
#pragma once

#include <cstdint>

#include "cardgolf/detail/grid/table.hpp"
#include "cardgolf/detail/inlining.hpp"
#include "cardgolf/grid/rules.hpp"

namespace cardgolf::grid::detail {

/// "Lining up the putt": discarding the drawn card and turning nothing up.
[[nodiscard]] constexpr bool may_line_up_the_putt(const Rules& rules, Grid grid) noexcept {
  return rules.skip_rule() == Skip::one_down ? grid.face_down().size() == 1
                                             : rules.skip_rule() == Skip::always;
}

/// The same move as `on_first_slot`, for each of `slots`.
[[nodiscard]] constexpr std::uint64_t on_slots(Move on_first_slot, SlotSet slots) noexcept {
  return std::uint64_t{slots.bits()} << to_int(on_first_slot);
}

[[nodiscard]] constexpr std::uint64_t only_if(bool allowed, Move move) noexcept {
  return static_cast<std::uint64_t>(allowed) << to_int(move);
}

/// The table must not be waiting for chance.
[[nodiscard]] CARDGOLF_INLINE constexpr MoveSet legal_decisions(const Rules& rules,
                                                                const Table& table) noexcept {
  const SlotSet any_slot = rules.variant().all_slots();
  if (table.phase == Phase::turn) {
    return MoveSet(on_slots(Rules::take(Slot{0}), any_slot) | only_if(true, rules.draw()));
  }
  if (table.phase == Phase::over) return {};
  const Grid grid = table.grids[table.seat];
  const std::uint64_t flips = on_slots(rules.flip(Slot{0}), grid.face_down());
  if (table.phase == Phase::tee_off) return MoveSet(flips);
  return MoveSet(on_slots(rules.swap(Slot{0}), any_slot) | flips |
                 only_if(may_line_up_the_putt(rules, grid), rules.skip()));
}

/// `move` is a decision of this game that legal_decisions() leaves out.
[[nodiscard]] constexpr Refusal why_illegal(const Rules& rules, const Table& table,
                                            Move move) noexcept {
  const MoveKind kind = rules.kind_of(move);
  if (table.phase == Phase::turn) return Refusal::draw_first;
  if (kind == MoveKind::flip) return Refusal::already_face_up;
  if (table.phase == Phase::tee_off) return Refusal::tee_off_first;
  return kind == MoveKind::skip ? Refusal::skip_not_allowed : Refusal::already_drawn;
}

/// The table must be waiting for chance, and `move` must be a chance move.
[[nodiscard]] constexpr int copies_left(const Rules& rules, const Table& table,
                                        Move move) noexcept {
  return chance_pool(table).count(rules.card_of(move));
}

}  // namespace cardgolf::grid::detail
