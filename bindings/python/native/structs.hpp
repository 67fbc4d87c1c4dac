// The structs of cardgolf.h as dicts, with arrays as lists.
#pragma once

#include "calls.hpp"

namespace cardgolf::python {

template <class T>
  requires std::is_array_v<T>
struct Convert<T> {
  static nb::object to_python(const T& items) { return to_list(items, std::extent_v<T>); }
};

/// `keys` is a tuple with the name of each field.
nb::object to_dict(nb::handle keys, const auto&... fields) {
  nb::dict dict;
  std::size_t index = 0;
  ((dict[keys[index++]] = to_python(fields)), ...);
  return dict;
}

/// The names in "a, b, c", which live as long as the process.
inline nb::handle split_names(const char* names) {
  return nb::tuple(nb::str(names).attr("split")(", ")).release();
}

// The binding compiles only if it has as many names as the struct has fields. A test compares the
// names, and their order, with the header.
#define CARDGOLF_FIELDS(type, ...)                            \
  template <>                                                 \
  struct Convert<type> {                                      \
    static nb::object to_python(const type& whole) {          \
      static nb::handle keys;                                 \
      if (!keys.is_valid()) keys = split_names(#__VA_ARGS__); \
      const auto& [__VA_ARGS__] = whole;                      \
      return to_dict(keys, __VA_ARGS__);                      \
    }                                                         \
  }

CARDGOLF_FIELDS(cardgolf_rules_info, size, game, players, holes, move_count, decision_count,
                observation_size, observation_version, slots, rank_count, rank_numbers,
                rank_strokes, bonuses, lie_order);
CARDGOLF_FIELDS(cardgolf_move, kind, slot, card);
CARDGOLF_FIELDS(cardgolf_grid_score, size, score, column_count, column_scores, column_pairs,
                bonus_count, bonus_cards, bonus_columns, bonus_scores);
CARDGOLF_FIELDS(cardgolf_view, size, seat, to_move, phase, hole, holes_scored, scores, totals,
                places, winner_count, winners, legal_count, legal);
CARDGOLF_FIELDS(cardgolf_grid_view, size, grids, showing, playing, top, drawn, dealer, out, turns,
                active, slot, cut, stock_size, restocked, unseen, stock, discards, playoff_holes,
                playoff_scores, last_hole, last_grids, last_out, last_cut_short);
CARDGOLF_FIELDS(cardgolf_golf_go_view, size, par, pars, outcomes, active, lies, strokes, landings,
                order_count, order, table, grade_odds, grades_left, drawn_grade_count, drawn_grades,
                ruled_out, reshufflers, shot, draws_left, hands, hand_sizes, discard_count,
                discards, impact_deck_size, impact_unseen, course_left, last_hole, last_lies,
                last_strokes, last_landings);
CARDGOLF_FIELDS(cardgolf_event, sequence, kind, seat, from, to, slot, card, value, detail);
CARDGOLF_FIELDS(cardgolf_advice, strokes, loss, landings, move, reserved);

}  // namespace cardgolf::python
