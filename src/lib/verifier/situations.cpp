#include "verifier/situations.hpp"

#include <algorithm>

#include "text/names.hpp"

namespace cardgolf::verifier {
namespace {

using detail::Access;
using detail::Event;
using detail::EventKind;
using enum Situation;

constexpr auto situation_names = text::names(
    "card_unavailable", "tee_off_first", "draw_first", "already_drawn", "already_face_up",
    "skip_not_allowed", "impact_on_tee", "impact_not_held", "impact_not_recent", "impact_wrong_lie",
    "impact_limit", "cut", "recut", "dealer_rotation", "take_face_down", "take_face_up",
    "swap_face_down", "swap_face_up", "draw_and_flip", "skip", "restock", "put_out", "last_shot",
    "turn_limit", "last_shot_past_limit", "reveal", "matched_column", "equal_in_row",
    "hole_in_one_pair", "two_column_bonus", "three_column_bonus", "four_column_bonus",
    "double_bonus", "split_bonus", "mulligan_bonus", "hole_in_one_bonus", "matched_twos",
    "unmatched_tens", "playoff", "playoff_sit_out", "repeated_playoff", "playoff_limit",
    "normal_outcomes", "hard_outcomes", "out_of_bounds", "shared_lie", "holed", "stroke_cap",
    "past_stroke_cap", "tenth_grade", "sharp_shooter", "hawkeye", "recovery", "swing_master",
    "reshuffler", "opportunist", "two_ruled_out", "only_ruled_out", "impact_recycling",
    "dropped_draw", "course_reshuffle", "shared_win");
static_assert(situation_names.size() == situation_count);

constexpr std::uint64_t range(Situation first, Situation last) noexcept {
  return Situations::first(to_int(last) + 1).bits() ^ Situations::first(to_int(first)).bits();
}

void note_if(bool happened, Situation situation, Situations& seen) noexcept {
  if (happened) seen.insert(situation);
}

void note_bonuses(const grid::Variant& variant, grid::Grid cards, Situations& seen) noexcept {
  int bonuses = 0;
  grid::for_each_bonus(variant, cards, [&](grid::Card rank, int columns, int /*strokes*/) {
    int runs = 0;
    for (int column = 0; column < variant.columns(); ++column) {
      runs += matched_rank(variant, cards, column) == rank &&
              (column == 0 || matched_rank(variant, cards, column - 1) != rank);
    }
    seen.insert(static_cast<Situation>(to_int(two_column_bonus) + columns - 2));
    note_if(++bonuses == 2, double_bonus, seen);
    note_if(runs > 1, split_bonus, seen);
    note_if(variant.number(rank) == 0, mulligan_bonus, seen);
    note_if(!variant.cancels(rank), hole_in_one_bonus, seen);
  });
}

void note_grid(const grid::Variant& variant, grid::Grid cards, Situations& seen) noexcept {
  const auto card = [&](int slot) { return cards[static_cast<grid::Slot>(slot)]; };
  for (int column = 0; column < variant.columns(); ++column) {
    const grid::Card top = card(column);
    const int below = column + variant.columns();
    if (top == card(below)) {
      seen.insert(variant.cancels(top) ? matched_column : hole_in_one_pair);
      note_if(variant.cancels(top) && variant.strokes(top) < 0, matched_twos, seen);
      continue;
    }
    note_if(variant.strokes(top) == variant.strokes(card(below)), unmatched_tens, seen);
    note_if(column > 0 && (top == card(column - 1) || card(below) == card(below - 1)), equal_in_row,
            seen);
  }
  note_bonuses(variant, cards, seen);
}

void note_turn(const grid::Rules& rules, const grid::State& state, Move move,
               Situations& seen) noexcept {
  const grid::MoveKind kind = rules.kind_of(move);
  if (kind == grid::MoveKind::take || kind == grid::MoveKind::swap) {
    const bool down = state.grid(state.to_move()).face_down().contains(rules.slot_of(move));
    const Situation first = kind == grid::MoveKind::take ? take_face_down : swap_face_down;
    seen.insert(static_cast<Situation>(to_int(first) + !down));
  }
  note_if(kind == grid::MoveKind::flip && state.phase() == Phase::holding, draw_and_flip, seen);
  if (state.phase() != Phase::turn || state.out() == Seat::none) return;
  seen.insert(last_shot);
  note_if(turns_used_up(rules, Access::table(state)), last_shot_past_limit, seen);
}

void note_event(const grid::Rules& rules, const grid::State& state, const Event& event,
                Situations& seen) noexcept {
  switch (event.kind) {
    case EventKind::cut:
      seen.insert(cut);
      return;
    case EventKind::recut:
      seen.insert(recut);
      return;
    case EventKind::deal:
      note_if(event.value > 0, dealer_rotation, seen);
      return;
    case EventKind::skip:
      seen.insert(skip);
      return;
    case EventKind::restock:
      seen.insert(restock);
      return;
    case EventKind::out:
      seen.insert(put_out);
      return;
    case EventKind::turn_limit:
      seen.insert(turn_limit);
      return;
    case EventKind::reveal:
      seen.insert(reveal);
      return;
    case EventKind::score:
      note_grid(rules.variant(), state.grid(event.seat), seen);
      return;
    case EventKind::hole_end:
      note_if(state.playoff_holes() > 0, playoff, seen);
      note_if(state.playoff_holes() > 1, repeated_playoff, seen);
      note_if(state.playing() != rules.seats(), playoff_sit_out, seen);
      return;
    case EventKind::game_end:
      if (state.winners(rules).size() > 1)
        seen.insert(state.playoff_holes() > 0 ? playoff_limit : shared_win);
      return;
    default:
      return;
  }
}

void note_reshuffle(detail::Reshuffle cause, Situations& seen) noexcept {
  note_if(cause == detail::Reshuffle::tenth_grade, tenth_grade, seen);
  note_if(cause == detail::Reshuffle::only_ruled_out, only_ruled_out, seen);
  note_if(cause == detail::Reshuffle::impact_deck, impact_recycling, seen);
  note_if(cause == detail::Reshuffle::course_deck, course_reshuffle, seen);
}

void note_event(const golf_go::Rules& rules, const golf_go::State& state, const Event& event,
                Situations& seen) noexcept {
  const auto& table = Access::table(state);
  switch (event.kind) {
    case EventKind::course:
      for (const Seat seat : rules.seats()) {
        const bool refills =
            state.hole() == 0 || rules.impact_draw() == golf_go::ImpactDraw::refill;
        note_if(refills && draws_due(rules, table, seat) > 0, dropped_draw, seen);
      }
      return;
    case EventKind::impact:
      seen.insert(static_cast<Situation>(to_int(sharp_shooter) + event.card));
      note_if(event.detail != 0, opportunist, seen);
      note_if(state.ruled_out() == 2, two_ruled_out, seen);
      return;
    case EventKind::shot: {
      const golf_go::Lie lie = state.lie(event.seat);
      const bool hard =
          table.outcomes[rules.cards().categories[to_int(lie)]] == golf_go::Difficulty::hard;
      seen.insert(hard ? hard_outcomes : normal_outcomes);
      note_if(!is_tee(lie) && table.order.size() > 1 && state.lie(table.order[1]) == lie,
              shared_lie, seen);
      return;
    }
    case EventKind::landing:
      note_if(event.to == to_int(golf_go::Lie::out_of_bounds), out_of_bounds, seen);
      return;
    case EventKind::finished:
      seen.insert(event.detail != 0 ? holed : stroke_cap);
      note_if(state.strokes(event.seat) - state.par(state.hole()) > event.value, past_stroke_cap,
              seen);
      return;
    case EventKind::reshuffle:
      note_reshuffle(static_cast<detail::Reshuffle>(event.value), seen);
      return;
    case EventKind::game_end:
      note_if(state.winners(rules).size() > 1, shared_win, seen);
      return;
    default:
      return;
  }
}

template <GameState State>
void play_listening(const typename State::Rules& rules, State& state, Move move,
                    Situations& seen) noexcept {
  Access::flow(rules, state, [&](const Event& event) {
    note_event(rules, state, event, seen);
  }).play(move);
}

}  // namespace

std::string_view name(Situation situation) noexcept { return situation_names[to_int(situation)]; }

Situations possible_in(GameKind game) noexcept {
  const std::uint64_t all =
      range(card_unavailable, card_unavailable) | range(shared_win, shared_win);
  if (game == GameKind::golf_go) {
    return Situations(all | range(impact_on_tee, impact_limit) |
                      range(normal_outcomes, course_reshuffle));
  }
  const std::uint64_t scoring = game == GameKind::play_nine
                                    ? range(hole_in_one_pair, hole_in_one_bonus)
                                    : range(matched_twos, unmatched_tens);
  return Situations(all | range(tee_off_first, skip_not_allowed) | range(cut, equal_in_row) |
                    scoring | range(playoff, playoff_limit));
}

void note_rule(Status status, Situations& seen) noexcept {
  static constexpr std::array rules{
      Refusal::card_unavailable, Refusal::tee_off_first,   Refusal::draw_first,
      Refusal::already_drawn,    Refusal::already_face_up, Refusal::skip_not_allowed,
      Refusal::impact_on_tee,    Refusal::impact_not_held, Refusal::impact_not_recent,
      Refusal::impact_wrong_lie, Refusal::impact_limit};
  const auto found = std::ranges::find(rules, status, to_status);
  if (found != rules.end()) seen.insert(static_cast<Situation>(found - rules.begin()));
}

void play_noting(const grid::Rules& rules, grid::State& state, Move move,
                 Situations& seen) noexcept {
  note_turn(rules, state, move, seen);
  play_listening(rules, state, move, seen);
}

void play_noting(const golf_go::Rules& rules, golf_go::State& state, Move move,
                 Situations& seen) noexcept {
  play_listening(rules, state, move, seen);
}

}  // namespace cardgolf::verifier
