// The Shot Grade and Impact cards of a Golf-Go view.
#include <algorithm>
#include <vector>

#include "cardgolf/detail/golf_go/flow.hpp"
#include "positions/golf_go_parts.hpp"
#include "text/move_text.hpp"
#include "text/names.hpp"

namespace cardgolf::golf_go::reading {
namespace {

using detail::full_hand;
using detail::max_of_a_kind_per_shot;

constexpr int most_impacts = impact_count * max_impact_copies;

/// Without `drawn_grades`, they are those that `grades_left` lacks, the best first.
std::vector<int> read_drawn_grades(const Rules& rules, const View& view) {
  std::vector<int> drawn;
  for (const Node& card : items_at(view, "drawn_grades", grade_count * max_grade_copies)) {
    drawn.push_back(card.integer(1, grade_count));
  }
  const auto left = view.given("grades_left");
  if (!left || view.given("drawn_grades")) return drawn;
  int grade = 0;
  for (const Node& copies : left->items(grade_count)) {
    const int in_set = rules.grade_deck().count(++grade);
    drawn.insert(drawn.end(), in_set - copies.integer(0, in_set), grade);
  }
  require(drawn.size() < grades_per_shuffle,
          "grades_left lacks {} cards, but they are shuffled back after the tenth", drawn.size());
  return drawn;
}

void read_grades(const Rules& rules, const View& view, Table& table) {
  const std::vector<int> drawn = read_drawn_grades(rules, view);
  require(drawn.size() < grades_per_shuffle,
          "the drawn Shot Grades are shuffled back after the tenth, so {} cannot show",
          drawn.size());
  table.grades = rules.grade_deck();
  for (const int grade : drawn) {
    require(table.grades.contains(grade), "the deck has only {} Shot Grade cards of grade {}",
            rules.grade_deck().count(grade), grade);
    table.grades.remove(grade);
    table.drawn_grades.push(static_cast<std::uint8_t>(grade));
  }
  if (const auto left = view.given("grades_left")) {
    int grade = 0;
    for (const Node& copies : left->items(grade_count)) {
      check_implied(copies, table.grades.count(++grade));
    }
  }
}

void read_plays_for_shot(const View& view, Table& table) {
  Set<int, std::uint8_t> grades;
  const std::vector<Node> listed = items_at(view, "ruled_out", grade_count);
  for (const Node& grade : listed) grades.insert(grade.integer(1, grade_count));
  require(grades.empty() ||
              (std::ssize(listed) == grades.size() && grades.size() <= max_of_a_kind_per_shot &&
               grades[0] == grade_count + 1 - grades.size()),
          "only grade 6, or grades 5 and 6, can be ruled out");
  table.ruled_out = static_cast<std::uint8_t>(grades.size());
  if (const auto count = view.given("reshufflers")) {
    table.reshufflers = static_cast<std::uint8_t>(count->integer(0, max_of_a_kind_per_shot));
  }
}

void check_plays_for_shot(const Rules& rules, const View& view, const Table& table) {
  if (table.ruled_out + table.reshufflers == 0) return;
  const Lie lie = table.order.empty() ? Lie::none : table.balls.lies[table.seat];
  require(detail::all_landings.contains(lie),
          "Impact cards are played only for a shot that is not from the tee");
  require(table.ruled_out == 0 || detail::fitting(lie).size() > 1,
          "no Impact card rules out grades on {}", text::lies[to_int(lie)]);
  require(table.phase != Phase::grade_card ||
              !detail::allowed_grades(table.grades, table.ruled_out).empty(),
          "only ruled-out grades are left, so they would have been shuffled back");
  view.require_unless_whole(table.reshufflers == 0 || table.drawn_grades.empty(),
                            "no drawn Shot Grade can show after a Reshuffler");
  for (const Impact card : detail::fitting(lie)) {
    const int plays = card == Impact::reshuffler ? table.reshufflers : table.ruled_out;
    view.require_unless_whole(plays == 0 || rules.impact_deck().contains(card),
                              "the card set has no {} to have been played for this shot",
                              text::impacts[to_int(card)]);
  }
}

/// The hands and discards, with the rest of the Impact cards in the deck.
class ImpactReader {
 public:
  ImpactReader(const Rules& rules, const View& view, Seat viewer, Table& table)
      : rules_(rules), view_(view), viewer_(viewer), table_(table) {}

  void read() {
    table_.impact_deck = rules_.impact_deck();
    for (const Node& name : items_at(view_, "discards", most_impacts)) {
      table_.discards.push(take(read_card(name)));
    }
    read_draws_left();
    read_shown_hands();
    check_unseen();
    for (const Seat seat : rules_.seats()) read_hand_size(seat);
    check_implied(view_, "impact_deck_size", spare());
    require(!drawing() || spare() > 0, "no Impact card is left to draw");
  }

 private:
  [[nodiscard]] bool drawing() const { return table_.phase == Phase::impact_card; }
  [[nodiscard]] int spare() const { return table_.impact_deck.size() - hidden_count(table_); }

  static Impact read_card(const Node& name) {
    return static_cast<Impact>(name.choice(text::impacts));
  }

  Impact take(Impact card) {
    require(table_.impact_deck.contains(card), "the card set has only {} {} cards",
            rules_.impact_deck().count(card), text::impacts[to_int(card)]);
    table_.impact_deck.remove(card);
    return card;
  }

  void read_draws_left() {
    if (!drawing()) {
      check_implied(view_, "draws_left", 0);
      return;
    }
    table_.draws_left = static_cast<std::uint8_t>(view_.at("draws_left").integer(1, full_hand));
    view_.require_unless_whole(table_.draws_left <= most_draws(),
                               "{} cannot draw that many Impact cards", text::player(table_.seat));
  }

  /// What an empty hand draws before this hole.
  [[nodiscard]] int most_draws() const {
    Table empty_handed;
    empty_handed.hole = table_.hole;
    return draws_due(rules_, empty_handed, Seat{0});
  }

  void read_shown_hands() {
    for_each_seat(view_.given("hands"), rules_.players(), [&](Seat seat, const Node& hand) {
      if (!hand.is_null()) read_hand(seat, hand);
    });
    const auto hand = view_.given("hand");
    if (!hand) return;
    require(rules_.seats().contains(viewer_),
            "hand is the viewer's own, and seat {} holds no cards; give hands", to_int(viewer_));
    read_hand(viewer_, *hand);
  }

  void read_hand(Seat seat, const Node& names) {
    const bool again = shown_.contains(seat);
    ImpactPool hand;
    for (const Node& name : names.items(0, most_impacts)) {
      hand.add(again ? read_card(name) : take(read_card(name)));
    }
    require(!again || hand == table_.hands[seat], "hand and hands give {} different cards",
            text::player(seat));
    table_.hands[seat] = hand;
    shown_.insert(seat);
  }

  void check_unseen() const {
    const auto counts = view_.given("impact_unseen");
    if (!counts) return;
    view_.check_keys(*counts, text::impacts);
    for (const Impact card : detail::all_impacts) {
      check_implied(*counts, text::impacts[to_int(card)], table_.impact_deck.count(card));
    }
  }

  /// Without `hand_sizes`, the viewer holds what they show, and everyone else a full hand or as
  /// much of one as they can.
  void read_hand_size(Seat seat) {
    ImpactPool& hand = table_.hands[seat];
    const bool shown = shown_.contains(seat);
    const int most = most_held(seat);
    int size =
        shown || seat == viewer_ ? hand.size() : std::clamp(most, 0, std::min(full_hand, spare()));
    if (const auto sizes = view_.given("hand_sizes")) {
      size = sizes->items(rules_.players())[to_int(seat)].integer(0, most_impacts);
    }
    require(size <= (view_.is_whole() ? most_held_in_release_1_0(seat) : most) &&
                (size == hand.size() || !shown),
            "{} cannot be holding {} Impact cards", text::player(seat), size);
    hand.add(detail::hidden_impact, size - hand.size());
    require(spare() >= 0, "the hands and discards have more Impact cards than the card set");
  }

  /// What a seat holds once it has drawn for `hole`, if it has never played a card.
  [[nodiscard]] int most_on(int hole) const {
    if (hole < 0) return 0;
    return full_hand + (rules_.impact_draw() == ImpactDraw::one ? hole : 0);
  }

  [[nodiscard]] bool is_yet_to_draw(Seat seat) const {
    return table_.phase == Phase::outcomes_card || (drawing() && seat > table_.seat);
  }

  [[nodiscard]] int most_held(Seat seat) const {
    if (seat != table_.seat) return most_on(table_.hole - (is_yet_to_draw(seat) ? 1 : 0));
    return most_on(table_.hole) - table_.draws_left - table_.ruled_out - table_.reshufflers;
  }

  /// Release 1.0 let a seat hold this hole's cards before it drew, and so one too many from then
  /// on.
  [[nodiscard]] int most_held_in_release_1_0(Seat seat) const {
    if (is_yet_to_draw(seat)) return most_on(table_.hole);
    return most_on(table_.hole + 1) - (seat == table_.seat ? table_.draws_left : 0);
  }

  const Rules& rules_;
  const View& view_;
  Seat viewer_;
  Table& table_;
  SeatSet shown_;
};

}  // namespace

void read_decks(const Rules& rules, const View& view, Seat viewer, Table& table) {
  read_grades(rules, view, table);
  read_plays_for_shot(view, table);
  check_plays_for_shot(rules, view, table);
  ImpactReader(rules, view, viewer, table).read();
  view.require_unless_whole(table.hole > 0 || table.pars[0] != 0 ||
                                (table.drawn_grades.empty() && table.discards.empty()),
                            "no Shot Grade or Impact card is played before the first Course card");
}

}  // namespace cardgolf::golf_go::reading
