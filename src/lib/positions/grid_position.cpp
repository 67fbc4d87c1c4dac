#include <algorithm>
#include <limits>

#include "positions/grid_cards.hpp"
#include "positions/grid_checks.hpp"
#include "positions/position.hpp"
#include "positions/reading.hpp"
#include "text/move_text.hpp"

using namespace cardgolf::grid;

namespace cardgolf {
namespace {

using namespace positions;
using grid::detail::Table;
using json::Node;

/// Builds a table from a view, a part at a time. Each step may rely on those before it.
class Reader {
 public:
  Reader(const Rules& rules, const Node& view)
      : rules_(rules),
        variant_(rules.variant()),
        view_(view),
        seating_(read_seating(view, rules.players())) {}

  Table read() {
    read_scores();
    read_last_hole();
    read_visible_cards();
    read_phase();
    read_hole();
    read_out();
    read_dealer_and_turns();
    read_pools();
    check_course_of_play(rules_, table_);
    count_stock();
    return table_;
  }

 private:
  [[nodiscard]] ScoreRange score_range() const {
    return variant_.columns() == max_columns ? ScoreRange{-40, 92} : ScoreRange{-6, 60};
  }

  [[nodiscard]] Card card_or(const std::optional<Node>& node, Card otherwise) const {
    return node && !node->is_null() ? read_card(variant_, *node) : otherwise;
  }

  void read_grids(const Node& list, grid::detail::Grids& grids) const {
    grids.fill(Grid::dealt(variant_.slots()));
    for_each_seat(list, rules_.players(), [&](Seat seat, const Node& cards) {
      int slot = 0;
      for (const Node& card : cards.items(variant_.slots())) {
        grids[seat].exchange(static_cast<Slot>(slot++), card_or(card, Card::hidden));
      }
    });
  }

  void read_scores() {
    const ScoreRange range = score_range();
    read_scorecard(view_, rules_, range, table_.scorecard);
    const auto playoff = view_.given("playoff_scores");
    if (!playoff) return;
    for (const Node& scores : playoff->items(0, max_playoff_holes)) {
      const SeatSet tied = next_playing(rules_, table_);
      require(table_.scorecard.holes() == rules_.holes() && !tied.empty(),
              "the scores call for no playoff hole {}", table_.playoff_holes + 1);
      auto& row = table_.playoff_scores[table_.playoff_holes++];
      row.fill(grid::detail::sat_out);
      for_each_seat(scores, rules_.players(), [&](Seat seat, const Node& strokes) {
        require(strokes.is_null() != tied.contains(seat), "only the tied leaders play a playoff");
        if (strokes.is_null()) return;
        row[seat] = static_cast<std::int8_t>(strokes.integer(range.least, range.most));
      });
    }
  }

  void read_last_hole() {
    const auto last = view_.given("last_hole");
    if (!last) return;
    require(holes_finished(table_) > 0, "there is a last_hole, but no hole has a score");
    read_grids(last->at("grids"), table_.last_grids);
    table_.last_out = read_seat(*last, "out", rules_.players());
    table_.last_cut_short = table_.last_out == Seat::none;
  }

  void read_visible_cards() {
    read_grids(view_.at("grids"), table_.grids);
    table_.top = card_or(view_.at("top"), Card::none);
    table_.drawn = card_or(view_.find("drawn"), Card::none);
    if (const auto slot = view_.given("slot")) {
      table_.slot = static_cast<Slot>(slot->integer(0, variant_.slots() - 1));
    }
    const auto cut = view_.given("cut");
    if (!cut || seating_.phase != Phase::cut) return;
    for_each_seat(*cut, rules_.players(), [&](Seat seat, const Node& card) {
      table_.cut[seat] = card_or(card, Card::none);
    });
  }

  void read_phase() {
    table_.seat = seating_.active;
    if (seating_.phase) {
      table_.phase = *seating_.phase;
    } else if (is_known(table_.drawn)) {
      table_.phase = Phase::holding;
    } else {
      const int down = table_.grids[std::max(table_.seat, Seat{0})].face_down().size();
      const bool teeing = down > variant_.slots() - rules_.options().tee_off_cards;
      table_.phase = teeing ? Phase::tee_off : Phase::turn;
    }
    check_seating(seating_, table_.phase);
    if (table_.phase == Phase::holding && !is_known(table_.drawn)) table_.drawn = Card::hidden;
  }

  void read_hole() {
    const bool over = table_.phase == Phase::over;
    const SeatSet next = next_playing(rules_, table_);
    require(next.empty() == over, "by the scores, the game is {}", over ? "not over" : "over");
    table_.hole = static_cast<std::uint8_t>(holes_finished(table_) - over);
    check_implied(view_, "hole", table_.hole);
    table_.playing = over ? last_playing(rules_, table_) : next;
    const auto cutting = view_.given("playing");
    if (!cutting || table_.phase != Phase::cut) return;
    table_.playing = SeatSet();
    for (const Node& seat : cutting->items(1, rules_.players())) {
      table_.playing.insert(static_cast<Seat>(seat.integer(0, rules_.players() - 1)));
    }
  }

  /// Left out, it is the first after the mover to have every card face up.
  void read_out() {
    table_.out = read_seat(view_, "out", rules_.players());
    if (view_.find("out") || !table_.playing.contains(table_.seat)) return;
    for (Seat seat = table_.seat; (seat = table_.playing.next_after(seat)) != table_.seat;) {
      if (table_.out == Seat::none && table_.grids[seat].all_face_up()) table_.out = seat;
    }
  }

  /// Whichever of the two is left out is made to fit the other and the seat to move.
  void read_dealer_and_turns() {
    table_.dealer = read_seat(view_, "dealer", rules_.players());
    if (table_.phase == Phase::cut) return;
    if (rules_.first_dealer() && table_.hole < rules_.holes()) {
      const int dealer = (to_int(*rules_.first_dealer()) + table_.hole) % rules_.players();
      check_implied(view_, "dealer", dealer);
      table_.dealer = static_cast<Seat>(dealer);
    }
    const auto given_turns = view_.given("turns");
    int turns = given_turns ? given_turns->integer(0, std::numeric_limits<int>::max()) : 0;
    if (table_.dealer == Seat::none) table_.dealer = likely_dealer(turns);
    if (!given_turns && is_in_turn(table_.phase) && table_.playing.contains(table_.seat)) {
      while (seat_after_turns(table_.playing, table_.dealer, turns) != table_.seat) ++turns;
    }
    table_.turns = turns;
  }

  [[nodiscard]] Seat likely_dealer(int turns) const {
    if (!is_in_turn(table_.phase)) {  // Count those who have teed off instead.
      turns = static_cast<int>(std::ranges::count_if(table_.playing, [&](Seat seat) {
        return seat != table_.seat && table_.grids[seat] != Grid::dealt(variant_.slots());
      }));
    }
    for (const Seat dealer : table_.playing) {
      if (seat_after_turns(table_.playing, dealer, turns) == table_.seat) return dealer;
    }
    return table_.playing[0];
  }

  [[nodiscard]] Tally visible_cards() const {
    Tally cards;
    cards.add(table_.top);
    cards.add(table_.drawn);
    for (const Seat seat : rules_.seats()) {
      cards.add(table_.cut[seat]);
      for (const Slot slot : variant_.all_slots()) cards.add(table_.grids[seat][slot]);
    }
    return cards;
  }

  /// The cards that the view does not place are unseen, or discards if it gives only the unseen.
  void read_pools() {
    Tally placed = visible_cards();
    const auto read_pool = [&](std::string_view key, CardPool& pool) {
      const auto node = view_.given(key);
      const Tally cards = node ? read_tally(variant_, *node) : Tally();
      placed.add(cards);
      pool = cards.pool();
      return node.has_value();
    };
    table_.restocked = read_pool("stock", table_.stock);
    const bool has_discards = read_pool("discards", table_.discards);
    const bool has_unseen = read_pool("unseen", table_.unseen);
    for (const Card card : variant_.all_ranks()) {
      const int copies = variant_.deck().count(card);
      const int rest = copies - placed.count(card);
      require(rest == 0 || (rest > 0 && !(has_discards && has_unseen)),
              "the view accounts for {} of the card {}, but the deck has {}", placed.count(card),
              text::card_text(variant_, card), copies);
      (has_unseen ? table_.discards : table_.unseen).add(card, rest);
    }
  }

  void count_stock() {
    if (table_.phase == Phase::cut) return;
    int face_down = table_.phase == Phase::replaced_card;
    for (const Seat seat : table_.playing) face_down += table_.grids[seat].face_down().size();
    const int spare = table_.unseen.size() - face_down;
    require(table_.restocked ? spare == 0 : spare >= 0,
            "{} cards are face down, but {} have not been seen", face_down, table_.unseen.size());
    const int size = (table_.restocked ? table_.stock.size() : spare) - has_hidden(table_);
    require(size >= (table_.phase == Phase::drawn_card), "no card is left to have been drawn");
    require(size + table_.discards.size() > 0, "there is neither a stock nor a discard pile");
    table_.stock_size = static_cast<std::uint8_t>(size);
    check_implied(view_, "stock_size", size);
  }

  const Rules& rules_;
  const Variant& variant_;
  const Node& view_;
  Seating seating_;
  Table table_;
};

}  // namespace

Position<grid::State> read_position(const Rules& rules, const Node& view) {
  check_typed_keys(view,
                   {"grids", "showing", "top", "discards", "drawn", "unseen", "stock", "stock_size",
                    "dealer", "out", "turns", "playing", "playoff_scores", "slot", "cut"});
  return Position<grid::State>(Reader(rules, view).read());
}

}  // namespace cardgolf
