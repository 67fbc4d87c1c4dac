// The things that can happen in a game, for telling what a set of records has exercised.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "rulesets/ruleset.hpp"

namespace cardgolf::verifier {

/// docs/verifying.md says what each means. The first ones are the rules that forbid a move.
enum class Situation : std::uint8_t {
  card_unavailable,
  tee_off_first,
  draw_first,
  already_drawn,
  already_face_up,
  skip_not_allowed,
  impact_on_tee,
  impact_not_held,
  impact_not_recent,
  impact_wrong_lie,
  impact_limit,

  cut,
  recut,
  dealer_rotation,
  take_face_down,
  take_face_up,
  swap_face_down,
  swap_face_up,
  draw_and_flip,
  skip,
  restock,
  put_out,
  last_shot,
  turn_limit,
  last_shot_past_limit,
  reveal,
  matched_column,
  equal_in_row,
  hole_in_one_pair,
  two_column_bonus,
  three_column_bonus,
  four_column_bonus,
  double_bonus,
  split_bonus,
  mulligan_bonus,
  hole_in_one_bonus,
  matched_twos,
  unmatched_tens,
  playoff,
  playoff_sit_out,
  repeated_playoff,
  playoff_limit,

  normal_outcomes,
  hard_outcomes,
  out_of_bounds,
  shared_lie,
  holed,
  stroke_cap,
  past_stroke_cap,
  tenth_grade,
  sharp_shooter,
  hawkeye,
  recovery,
  swing_master,
  reshuffler,
  opportunist,
  two_ruled_out,
  only_ruled_out,
  impact_recycling,
  dropped_draw,
  course_reshuffle,

  shared_win,
};
inline constexpr int situation_count = to_int(Situation::shared_win) + 1;
using Situations = Set<Situation, std::uint64_t>;

[[nodiscard]] std::string_view name(Situation situation) noexcept;
[[nodiscard]] Situations possible_in(GameKind game) noexcept;

/// Adds the rule behind `status`, if it is one of those above.
void note_rule(Status status, Situations& seen) noexcept;

/// Adds the rules that keep moves out of the legal ones at `state`.
template <GameState State>
void note_refusals(const typename State::Rules& rules, const State& state,
                   Situations& seen) noexcept {
  for (const Move move : MoveSet::first(rules.move_count())) {
    note_rule(to_status(state.check(rules, move)), seen);
  }
}

/// Plays a legal move and adds what happens.
void play_noting(const grid::Rules& rules, grid::State& state, Move move,
                 Situations& seen) noexcept;
void play_noting(const golf_go::Rules& rules, golf_go::State& state, Move move,
                 Situations& seen) noexcept;

}  // namespace cardgolf::verifier
