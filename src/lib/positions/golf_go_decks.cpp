#include "positions/golf_go_decks.hpp"

#include <algorithm>

#include "cardgolf/detail/golf_go/flow.hpp"
#include "positions/reading.hpp"
#include "text/names.hpp"

using namespace cardgolf::golf_go;

namespace cardgolf::positions {
namespace {

using golf_go::detail::full_hand;
using golf_go::detail::max_of_a_kind_per_shot;
using golf_go::detail::Table;
using json::Node;

constexpr int most_impacts = impact_count * max_impact_copies;

std::vector<Node> items_of(const Node& view, std::string_view key, int most) {
  const auto list = view.given(key);
  return list ? list->items(0, most) : std::vector<Node>();
}

void read_course(const Rules& rules, const Node& view, Table& table) {
  CoursePool left = rules.course_deck();
  for (int hole = table.hole - (table.hole % left.size()); hole <= table.hole; ++hole) {
    const int par = table.pars[hole];
    if (par == 0) continue;
    require(left.contains(par), "the Course deck has no par {} left for hole {}", par, hole + 1);
    left.remove(par);
  }
  table.course = left;
  if (!view.given("course_left")) return;
  table.course = CoursePool();
  for (const Node& card : items_of(view, "course_left", max_holes)) {
    const int par = card.integer(min_par, max_par);
    table.course.add(par);
    require(table.course.count(par) <= left.count(par), "too many par {} Course cards are left",
            par);
  }
  require(table.phase != Phase::course_card || !table.course.empty(), "no Course card is left");
}

void read_grades(const Rules& rules, const Node& view, Table& table) {
  table.grades = rules.grade_deck();
  const std::vector<Node> drawn = items_of(view, "drawn_grades", grade_count * max_grade_copies);
  require(drawn.size() < grades_per_shuffle,
          "the drawn Shot Grades are shuffled back after the tenth, so {} cannot show",
          drawn.size());
  for (const Node& card : drawn) {
    const int grade = card.integer(1, grade_count);
    require(table.grades.contains(grade), "the deck has only {} Shot Grade cards of grade {}",
            rules.grade_deck().count(grade), grade);
    table.grades.remove(grade);
    table.drawn_grades.push(static_cast<std::uint8_t>(grade));
  }
}

void read_plays_for_shot(const Node& view, Table& table) {
  Set<int, std::uint8_t> grades;
  for (const Node& grade : items_of(view, "ruled_out", grade_count)) {
    grades.insert(grade.integer(1, grade_count));
  }
  require(grades.empty() || (grades.size() <= max_of_a_kind_per_shot &&
                             grades[0] == grade_count + 1 - grades.size()),
          "only grade 6, or grades 5 and 6, can be ruled out");
  table.ruled_out = static_cast<std::uint8_t>(grades.size());
  if (const auto count = view.given("reshufflers")) {
    table.reshufflers = static_cast<std::uint8_t>(count->integer(0, max_of_a_kind_per_shot));
  }
  if (table.ruled_out + table.reshufflers == 0) return;
  const Lie lie = table.order.empty() ? Lie::none : table.balls.lies[table.seat];
  require(lie < Lie::holed, "Impact cards are played only for a shot that is not from the tee");
  require(table.ruled_out == 0 || golf_go::detail::fitting(lie).size() > 1,
          "no Impact card rules out grades on {}", text::lies[to_int(lie)]);
  require(table.phase != Phase::grade_card ||
              !golf_go::detail::allowed_grades(table.grades, table.ruled_out).empty(),
          "only ruled-out grades are left, so they would have been shuffled back");
}

Impact take_impact(const Rules& rules, const Node& name, Table& table) {
  const auto card = static_cast<Impact>(name.choice(text::impacts));
  require(table.impact_deck.contains(card), "the card set has only {} {} cards",
          rules.impact_deck().count(card), text::impacts[to_int(card)]);
  table.impact_deck.remove(card);
  return card;
}

/// Returns the seats whose cards the view shows.
SeatSet read_shown_hands(const Rules& rules, const Node& view, Seat viewer, Table& table) {
  SeatSet shown;
  const auto read_hand = [&](Seat seat, const Node& hand) {
    if (hand.is_null() || shown.contains(seat)) return;
    shown.insert(seat);
    for (const Node& name : hand.items(0, most_impacts)) {
      table.hands[seat].add(take_impact(rules, name, table));
    }
  };
  if (const auto hand = view.given("hand"); hand && viewer >= Seat{0}) read_hand(viewer, *hand);
  if (const auto hands = view.given("hands")) for_each_seat(*hands, rules.players(), read_hand);
  return shown;
}

/// Without `hand_sizes`, the viewer holds what they show and everyone else a full hand.
void read_impacts(const Rules& rules, const Node& view, Seat viewer, Table& table) {
  table.impact_deck = rules.impact_deck();
  for (const Node& name : items_of(view, "discards", most_impacts)) {
    table.discards.push(take_impact(rules, name, table));
  }
  const SeatSet shown = read_shown_hands(rules, view, viewer, table);
  const auto sizes = view.given("hand_sizes");
  const int most_held = full_hand + (rules.impact_draw() == ImpactDraw::one ? table.hole : 0);
  int spare = table.impact_deck.size();
  for (const Seat seat : rules.seats()) {
    ImpactPool& hand = table.hands[seat];
    int size = shown.contains(seat) || seat == viewer ? hand.size() : std::min(full_hand, spare);
    if (sizes) size = sizes->items(rules.players())[to_int(seat)].integer(0, most_impacts);
    require(size <= most_held && (size == hand.size() || !shown.contains(seat)),
            "Player {} cannot be holding {} Impact cards", to_int(seat) + 1, size);
    spare -= size - hand.size();
    require(spare >= 0, "the hands and discards have more Impact cards than the card set");
    hand.add(golf_go::detail::hidden_impact, size - hand.size());
  }
  if (table.phase != Phase::impact_card) return;
  require(spare > 0, "no Impact card is left to draw");
  table.draws_left = static_cast<std::uint8_t>(view.at("draws_left").integer(1, full_hand));
  require(table.hands[table.seat].size() + table.draws_left <= most_held,
          "Player {} cannot draw that many Impact cards", to_int(table.seat) + 1);
}

}  // namespace

void read_decks(const Rules& rules, const Node& view, Seat viewer, Table& table) {
  read_course(rules, view, table);
  read_grades(rules, view, table);
  read_plays_for_shot(view, table);
  read_impacts(rules, view, viewer, table);
}

}  // namespace cardgolf::positions
