#pragma once

#include <cstdint>

#include "cardgolf/detail/access.hpp"
#include "cardgolf/detail/event.hpp"
#include "cardgolf/detail/inlining.hpp"
#include "cardgolf/detail/streams.hpp"
#include "cardgolf/types.hpp"

namespace cardgolf::detail {

/// What grid::State and golf_go::State have in common. Its public members are part of theirs.
/// Every call must be given the rules that the state was made with.
template <class State, class GameRules, class GameTable, template <class> class Flow>
class BasicState {
 public:
  using Rules = GameRules;

  [[nodiscard]] constexpr Phase phase() const noexcept { return table_.phase; }
  [[nodiscard]] constexpr bool is_over() const noexcept { return phase() == Phase::over; }

  /// The seat that must decide, Seat::chance or Seat::over.
  [[nodiscard]] constexpr Seat to_move() const noexcept {
    if (is_chance(phase())) return Seat::chance;
    return is_over() ? Seat::over : table_.seat;
  }

  [[nodiscard]] CARDGOLF_INLINE constexpr MoveSet legal_moves(const Rules& rules) const noexcept {
    return is_chance(phase()) ? possible_cards(rules) : legal_decisions(rules, table_);
  }

  /// The copies left of the card that `move` names; 0 unless it is a legal chance move.
  [[nodiscard]] constexpr int chance_weight(const Rules& rules, Move move) const noexcept {
    return is_chance(phase()) && rules.is_chance(move) ? copies_left(rules, table_, move) : 0;
  }

  /// What apply() would return.
  [[nodiscard]] constexpr Refusal check(const Rules& rules, Move move) const noexcept {
    const bool legal = is_chance(phase()) ? chance_weight(rules, move) > 0
                                          : legal_decisions(rules, table_).contains(move);
    return legal ? Refusal::none : why_not(rules, move);
  }

  /// Plays a decision or a chance move. A refused move changes nothing.
  [[nodiscard]] constexpr Refusal apply(const Rules& rules, Move move) noexcept {
    const Refusal refusal = check(rules, move);
    if (refusal == Refusal::none) Flow<Silent>(rules, table_, {}).play(move);
    return refusal;
  }

  /// A state that `viewer` cannot tell from this one, with what they cannot see drawn from `seed`.
  [[nodiscard]] constexpr State sample(Seat viewer, std::uint64_t seed) const noexcept {
    auto result = Access::state<State>(table_);
    hide_from(result.table_, viewer);
    fill_hidden(result.table_, stream(seed, Stream::hidden_cards));
    return result;
  }

  /// Counted from 0. Playoff holes count on; after the end it is the last hole played.
  [[nodiscard]] constexpr int hole() const noexcept { return table_.hole; }
  /// The number of finished holes, playoffs apart.
  [[nodiscard]] constexpr int holes_scored() const noexcept { return table_.scorecard.holes(); }
  /// `hole` must be below holes_scored(). Golf-Go scores are against par.
  [[nodiscard]] constexpr int hole_score(int hole, Seat seat) const noexcept {
    return table_.scorecard.score(hole, seat);
  }
  [[nodiscard]] constexpr int total(Seat seat) const noexcept {
    return table_.scorecard.total(seat);
  }
  /// Empty until the game is over.
  [[nodiscard]] constexpr SeatSet winners(const Rules& rules) const noexcept {
    return is_over() ? winning_seats(rules, table_) : SeatSet();
  }
  /// The seat's standing, from 1. It is final once the game is over.
  [[nodiscard]] constexpr int place(const Rules& rules, Seat seat) const noexcept {
    return table_.scorecard.place(seat, rules.seats(), winners(rules));
  }

  constexpr bool operator==(const BasicState&) const = default;

 private:
  friend State;
  friend Access;
  using Table = GameTable;
  template <class Listener>
  using FlowFor = Flow<Listener>;

  constexpr explicit BasicState(const Table& table) noexcept : table_(table) {}
  constexpr explicit BasicState(const Rules& rules) noexcept {
    Flow<Silent>(rules, table_, {}).start();
  }

  [[nodiscard]] CARDGOLF_OUT_OF_LINE constexpr MoveSet possible_cards(
      const Rules& rules) const noexcept {
    MoveSet moves;
    for (int id = rules.decision_count(); id < rules.move_count(); ++id) {
      const auto move = static_cast<Move>(id);
      if (copies_left(rules, table_, move) > 0) moves.insert(move);
    }
    return moves;
  }

  [[nodiscard]] CARDGOLF_COLD constexpr Refusal why_not(const Rules& rules,
                                                        Move move) const noexcept {
    if (to_int(move) >= rules.move_count()) return Refusal::unknown_move;
    if (is_over()) return Refusal::game_over;
    if (is_chance(phase())) {
      return rules.is_chance(move) ? Refusal::card_unavailable : Refusal::chance_expected;
    }
    if (rules.is_chance(move)) return Refusal::decision_expected;
    return why_illegal(rules, table_, move);
  }

  Table table_;
};

}  // namespace cardgolf::detail
