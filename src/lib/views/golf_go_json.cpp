// The part of a JSON view that only Golf-Go has.
#include <vector>

#include "text/names.hpp"
#include "views/view_json.hpp"

namespace cardgolf::golf_go {
namespace {

using golf_go::detail::all_impacts;
using golf_go::detail::Balls;
using golf_go::detail::Table;

constexpr Set<int, std::uint8_t> all_grades(0b1111110);

/// The cards of `pool`, one by one in ascending order.
template <class Kind, int Bits>
std::vector<Kind> cards_of(Pool<Kind, Bits> pool) {
  std::vector<Kind> cards;
  cards.reserve(pool.size());
  for (int n = 0; n < pool.size(); ++n) cards.push_back(pool[n]);
  return cards;
}

template <class Enum>
void write_name(json::Writer& out, Names names, Enum value, bool present = true) {
  if (present) {
    out.word(names[to_int(value)]);
  } else {
    out.null();
  }
}

void write_par(json::Writer& out, int par) {
  write_or_null(out, par == 0 ? cardgolf::detail::no_value : par);
}

void write_impacts(json::Writer& out, std::span<const Impact> cards) {
  out.array(cards, [&](Impact card) { write_name(out, text::impacts, card); });
}

void write_balls(json::Writer& out, SeatSet seats, const Balls& balls) {
  out.key("lies").array(seats, [&](Seat seat) {
    write_name(out, text::lies, balls.lies[seat], balls.lies[seat] != Lie::none);
  });
  out.key("strokes").numbers(seats, [&](Seat seat) { return balls.strokes[seat]; });
  out.key("landings").array(seats, [&](Seat seat) {
    out.object([&] {
      for (const Lie spot : golf_go::detail::all_landings) {
        const int times = balls.landings[seat].count(spot);
        if (times > 0) out.key(text::lies[to_int(spot)]).number(times);
      }
    });
  });
}

void write_outcomes(json::Writer& out, const GolfGoKnowledge& known) {
  const Table& table = known.table();
  out.key("outcomes").object([&] {
    for (const Category category : golf_go::detail::all_categories) {
      write_name(out.key(text::categories[to_int(category)]), text::difficulties,
                 table.outcomes[category], to_int(category) < table.outcomes_drawn);
    }
  });
  const Outcomes* const rows = current_outcomes(known);
  if (rows == nullptr) {
    out.key("table").null();
    return;
  }
  out.key("table").object([&] {
    for (int shot = 0; shot < shot_count; ++shot) {
      out.key(text::shots[shot]).array((*rows)[shot], [&](Lie spot) {
        write_name(out, text::lies, spot);
      });
    }
  });
}

void write_grades(json::Writer& out, const GolfGoKnowledge& known) {
  const Table& table = known.table();
  const GradePool odds = known.state().grade_odds(known.rules());
  std::vector<int> ruled_out;
  for (const int grade : all_grades) {
    if (grade > grade_count - table.ruled_out) ruled_out.push_back(grade);
  }
  out.key("drawn_grades").numbers(table.drawn_grades.cards());
  out.key("ruled_out").numbers(ruled_out);
  out.key("reshufflers").number(table.reshufflers);
  out.key("grades_left").numbers(all_grades, [&](int grade) { return table.grades.count(grade); });
  out.key("grade_odds").numbers(all_grades, [&](int grade) { return odds.count(grade); });
  write_name(out.key("shot"), text::shots, table.shot, table.phase == Phase::grade_card);
}

void write_impact_cards(json::Writer& out, const GolfGoKnowledge& known) {
  const Table& table = known.table();
  const SeatSet seats = known.rules().seats();
  const auto write_hand = [&](Seat seat) {
    if (seats.contains(seat) && known.sees_hand(seat)) {
      write_impacts(out, cards_of(table.hands[seat]));
    } else {
      out.null();
    }
  };
  out.key("hand");
  write_hand(known.viewer());
  out.key("hands").array(seats, write_hand);
  out.key("hand_sizes").numbers(seats, [&](Seat seat) { return table.hands[seat].size(); });
  out.key("draws_left").number(table.draws_left);
  write_impacts(out.key("discards"), table.discards.cards());
  out.key("impact_deck_size").number(impact_deck_size(table));
  out.key("impact_unseen").object([&] {
    for (const Impact card : all_impacts) {
      out.key(text::impacts[to_int(card)]).number(table.impact_deck.count(card));
    }
  });
}

void write_last_hole(json::Writer& out, SeatSet seats, const Table& table) {
  if (!knows_last_hole(table)) {
    out.null();
    return;
  }
  const int hole = holes_finished(table) - 1;
  out.object([&] {
    out.key("hole").number(hole);
    write_par(out.key("par"), table.pars[hole]);
    write_balls(out, seats, table.last_balls);
    out.key("scores").array(
        seats, [&](Seat seat) { write_or_null(out, table.scorecard.row(hole)[seat]); });
  });
}

}  // namespace

void write_table(json::Writer& out, const GolfGoKnowledge& known) {
  const Table& table = known.table();
  const SeatSet seats = known.rules().seats();
  write_par(out.key("par"), table.pars[table.hole]);
  out.key("pars").array(std::span(table.pars).first(table.hole + 1),
                        [&](int par) { write_par(out, par); });
  out.key("course_left").numbers(cards_of(table.course));
  write_outcomes(out, known);
  write_balls(out, seats, table.balls);
  out.key("order").numbers(Set<int, std::uint8_t>::first(table.order.size()),
                           [&](int position) { return to_int(table.order[position]); });
  write_grades(out, known);
  write_impact_cards(out, known);
  write_last_hole(out.key("last_hole"), seats, table);
}

}  // namespace cardgolf::golf_go
