#include <algorithm>
#include <vector>

#include "cardgolf/golf_go/scoring.hpp"
#include "positions/golf_go_parts.hpp"
#include "positions/position.hpp"
#include "text/move_text.hpp"
#include "text/names.hpp"

namespace cardgolf::golf_go::reading {
namespace {

constexpr auto table_keys = text::names(
    "par", "pars", "course_left", "outcomes", "table", "lies", "strokes", "landings", "order",
    "drawn_grades", "grades_left", "ruled_out", "reshufflers", "grade_odds", "hand", "hands",
    "hand_sizes", "discards", "impact_unseen", "impact_deck_size", "shot", "draws_left");

/// Builds a table from a view, a part at a time. Each step may rely on those before it.
class Reader {
 public:
  Reader(const Rules& rules, const View& view)
      : rules_(rules),
        view_(view),
        seating_(read_seating(view, rules.players())),
        sheet_(view, rules.options().handicaps, rules.holes(), {1 - max_par, max_over_par}) {}

  Table read() {
    read_phase();
    read_hole();
    read_pars(view_, table_);
    read_outcomes();
    table_.balls = read_balls(view_, rules_.players());
    for (const Seat seat : rules_.seats()) settle_ball(seat);
    check_tee_shots();
    read_order();
    read_past(rules_, view_, sheet_, table_);
    read_decks(rules_, view_, seating_.viewer, table_);
    return table_;
  }

 private:
  [[nodiscard]] bool in_play() const {
    return is_one_of(table_.phase, {Phase::shot, Phase::grade_card});
  }
  [[nodiscard]] bool over() const { return table_.phase == Phase::over; }
  [[nodiscard]] bool played_out() const { return sheet_.holes() == rules_.holes(); }
  [[nodiscard]] SeatSet seats() const { return remaining_seats(rules_, table_); }
  [[nodiscard]] int par() const { return table_.pars[table_.hole]; }
  [[nodiscard]] bool on_tee(Seat seat) const { return is_tee(table_.balls.lies[seat]); }

  void read_phase() {
    const Phase phase = table_.phase = seating_.phase.value_or(Phase::shot);
    require(in_play() || is_one_of(phase, {Phase::outcomes_card, Phase::impact_card,
                                           Phase::course_card, Phase::over}),
            "this game has no phase {}", name_of(phase));
    check_seating(seating_, phase);
    table_.seat = seating_.active;
    check_presence("active", table_.seat != Seat::none, in_play() || phase == Phase::impact_card,
                   phase);
    const auto shot = view_.given("shot");
    check_presence("shot", shot.has_value(), phase == Phase::grade_card, phase);
    if (shot) table_.shot = static_cast<Shot>(shot->choice(text::shots));
  }

  void read_hole() {
    sheet_.write_to(table_.scorecard, sheet_.holes());
    const bool deserted = is_deserted(rules_, table_);
    require((played_out() || deserted) == over(), "by the {}, the game is {}",
            deserted ? "retirements" : "scores", over() ? "not over" : "over");
    table_.hole = static_cast<std::uint8_t>(sheet_.holes() - (played_out() ? 1 : 0));
    check_implied(view_, "hole", table_.hole);
    require(!seats().empty() || rules_.players() == 1,
            "the game ends before its last player can retire");
    require(!played_out() || seats() == sheet_.scorers(table_.hole),
            "nobody can retire once the last hole is scored");
    require(in_play() || over() || seats() == sheet_.scorers(table_.hole - 1),
            "nobody can have retired on this hole in the phase {}", name_of(table_.phase));
    require(!sheet_.retired().contains(table_.seat), "{} has retired", text::player(table_.seat));
  }

  void read_outcomes() {
    const auto cards = view_.given("outcomes");
    if (cards) view_.check_keys(*cards, text::categories);
    for (const Category category : detail::all_categories) {
      read_outcomes_card(category,
                         cards ? cards->given(text::categories[to_int(category)]) : std::nullopt);
    }
    require(table_.phase != Phase::outcomes_card ||
                (table_.outcomes_drawn < category_count && table_.hole == 0),
            "the Outcomes cards have been laid out already");
  }

  void read_outcomes_card(Category category, const std::optional<Node>& card) {
    const bool mixed = rules_.difficulty() == Difficulty::mixed;
    const std::string_view name = text::categories[to_int(category)];
    if (mixed && !card) {
      if (table_.phase == Phase::outcomes_card) return;
      view_.fail(
          format("with mixed difficulty, outcomes must say whether {} is normal or hard", name));
    }
    require(table_.outcomes_drawn == to_int(category), "the card for {} is laid out before {}'s",
            text::categories[table_.outcomes_drawn], name);
    table_.outcomes[category] =
        card ? static_cast<Difficulty>(card->choice(Names(text::difficulties).first(2)))
             : rules_.difficulty();
    require(mixed || table_.outcomes[category] == rules_.difficulty(),
            "the card for {} is not of the difficulty in the rules", name);
    ++table_.outcomes_drawn;
  }

  void settle_ball(Seat seat) {
    Balls& balls = table_.balls;
    if (!seats().contains(seat)) {
      check_no_ball(balls, seat);
      return;
    }
    if (played_out()) settle_final_strokes(seat);
    check_ball(balls, seat, par());
    const bool fit = landings_fit(view_, balls, seat);
    view_.require_unless_whole(fit, "{}'s landings do not fit the lie and strokes",
                               text::player(seat));
    if (!fit && !view_.pinned().landings) balls.landings[seat] = Landings();
  }

  void settle_final_strokes(Seat seat) {
    const int scored = sheet_.score(table_.hole, seat);
    std::uint8_t& strokes = table_.balls.strokes[seat];
    if (!gives_strokes(view_, table_.balls, seat)) {
      strokes = static_cast<std::uint8_t>(std::max(0, par() + scored));
    }
    view_.require_unless_whole(score(strokes, par()) == scored,
                               "the last row of scores is not what {}'s strokes make it",
                               text::player(seat));
  }

  void check_tee_shots() const {
    static constexpr const char* reason =
        "everyone tees off in seat order before anyone plays again";
    const SeatSet waiting = seats().where([&](Seat seat) { return on_tee(seat); });
    if (waiting.empty() || !in_play()) return;
    for (const Seat seat : seats() - waiting) {
      const bool one_shot =
          table_.balls.strokes[seat] == strokes_for_landing(table_.balls.lies[seat]);
      require(one_shot && (seat < waiting[0] || view_.is_whole()), "{}, but {} has played ahead",
              reason, text::player(seat));
    }
    view_.require_unless_whole(table_.seat == waiting[0], "{}, so {} is next", reason,
                               text::player(waiting[0]));
  }

  /// Without `order`, the seat to move arrived first, and then the others in seat order.
  void read_order() {
    const std::vector<Seat> listed = read_seats(view_, "order", rules_.players());
    std::vector<Seat> arrivals = listed;
    if (listed.empty() && in_play()) arrivals.push_back(table_.seat);
    for (const Seat seat : rules_.seats()) {
      if (std::ranges::count(arrivals, seat) == 0) arrivals.push_back(seat);
    }
    std::erase_if(arrivals, [&](Seat seat) {
      const Lie lie = table_.balls.lies[seat];
      return lie == Lie::none || is_finished(lie, table_.balls.strokes[seat], par());
    });
    require(!played_out() || arrivals.empty(), "not everyone has finished the hole");
    if (in_play()) {
      require(!arrivals.empty(), "everyone has finished the hole");
      for (const Seat seat : arrivals) {
        table_.order.arrive(seat, rules_.nearness(table_.balls.lies[seat]));
      }
      require(table_.order[0] == table_.seat,
              "the player farthest from the hole plays next, and that is {}, not {}",
              text::player(table_.order[0]), text::player(table_.seat));
    }
    if (view_.given("order")) check_order(listed);
  }

  void check_order(const std::vector<Seat>& listed) const {
    require(std::ssize(listed) == table_.order.size(),
            "order has {} seats, but {} are still on the hole", listed.size(), table_.order.size());
    for (int place = 0; place < table_.order.size(); ++place) {
      require(listed[place] == table_.order[place],
              "order must list the seats still on the hole, the farthest first");
      view_.require_unless_whole(
          place == 0 || !on_tee(listed[place]) || listed[place - 1] < listed[place],
          "order must list those on the tee in seat order");
    }
  }

  const Rules& rules_;
  const View& view_;
  Seating seating_;
  ScoreSheet sheet_;
  Table table_;
};

}  // namespace
}  // namespace cardgolf::golf_go::reading

namespace cardgolf {

Position<golf_go::State> read_position(const golf_go::Rules& rules, const json::Node& view,
                                       Pinned pinned) {
  const positions::View checked(view, golf_go::reading::table_keys, {}, pinned);
  return {rules, golf_go::reading::Reader(rules, checked).read()};
}

}  // namespace cardgolf
