#include <algorithm>
#include <vector>

#include "positions/golf_go_decks.hpp"
#include "positions/position.hpp"
#include "positions/reading.hpp"
#include "text/move_text.hpp"
#include "text/names.hpp"

using namespace cardgolf::golf_go;

namespace cardgolf {
namespace {

using namespace positions;
using golf_go::detail::Balls;
using golf_go::detail::Table;
using json::Node;
using text::player;

/// One short of the cap on the longest hole, and then out of bounds.
constexpr int most_strokes = max_par + max_over_par + 1;

Lie read_lie(const Node& node) {
  if (node.is_null()) return Lie::none;
  const std::optional<Lie> lie = text::parse_lie(node.text());
  if (!lie) node.expected("one of " + join(text::lies, " "));
  return *lie;
}

Landings read_landings(const Node& counts, int strokes) {
  Landings landings;
  for (const json::Member& member : counts.object()) {
    const Node count = counts.child(member);
    const Lie spot = text::parse_lie(member.key).value_or(Lie::none);
    if (spot > Lie::holed) count.fail("no such landing spot");
    const int times = count.integer(0, most_strokes);
    strokes -= times * strokes_for_landing(spot);
    require(strokes >= 0, "{} has more landings than strokes", counts.path());
    landings.add(spot, times);
  }
  return landings;
}

int least_strokes(Lie lie) { return lie > Lie::holed ? 0 : strokes_for_landing(lie); }

Balls read_balls(const Node& node, int players) {
  Balls balls;
  for_each_seat(node.at("lies"), players, [&](Seat seat, const Node& lie) {
    balls.lies[seat] = read_lie(lie);
    balls.strokes[seat] = static_cast<std::uint8_t>(least_strokes(balls.lies[seat]));
  });
  if (const auto list = node.given("strokes")) {
    for_each_seat(*list, players, [&](Seat seat, const Node& strokes) {
      balls.strokes[seat] = static_cast<std::uint8_t>(strokes.integer(0, most_strokes));
    });
  }
  if (const auto list = node.given("landings")) {
    for_each_seat(*list, players, [&](Seat seat, const Node& counts) {
      balls.landings[seat] = read_landings(counts, balls.strokes[seat]);
    });
  }
  return balls;
}

/// Builds a table from a view, a part at a time. Each step may rely on those before it.
class Reader {
 public:
  Reader(const Rules& rules, const Node& view)
      : rules_(rules), view_(view), seating_(read_seating(view, rules.players())) {}

  Table read() {
    read_phase();
    read_hole();
    read_outcomes();
    table_.balls = read_balls(view_, rules_.players());
    for (const Seat seat : rules_.seats()) check_ball(seat);
    for (const Seat seat : rules_.seats()) check_tee_order(seat);
    read_order();
    read_decks(rules_, view_, seating_.viewer, table_);
    return table_;
  }

 private:
  [[nodiscard]] bool in_play() const {
    return table_.phase == Phase::shot || table_.phase == Phase::grade_card;
  }
  [[nodiscard]] bool over() const { return table_.phase == Phase::over; }
  [[nodiscard]] int par() const { return table_.pars[table_.hole]; }

  void read_phase() {
    table_.phase = seating_.phase.value_or(Phase::shot);
    const std::string_view name = text::phases[to_int(table_.phase)];
    require(in_play() || over() || table_.phase >= Phase::outcomes_card,
            "this game has no phase {}", name);
    check_seating(seating_, table_.phase);
    const bool has_seat = in_play() || table_.phase == Phase::impact_card;
    table_.seat = has_seat ? seating_.active : Seat::none;
    require(!has_seat || table_.seat != Seat::none, "active must be given in the phase {}", name);
    if (table_.phase == Phase::grade_card) {
      table_.shot = static_cast<Shot>(view_.at("shot").choice(text::shots));
    }
  }

  void read_hole() {
    read_scorecard(view_, rules_, {1 - max_par, max_over_par}, table_.scorecard);
    require((holes_finished(table_) == rules_.holes()) == over(), "by the scores, the game is {}",
            over() ? "not over" : "over");
    table_.hole = static_cast<std::uint8_t>(holes_finished(table_) - over());
    check_implied(view_, "hole", table_.hole);
    if (const auto list = view_.given("pars")) {
      std::ranges::transform(
          list->items(table_.hole + 1), table_.pars.begin(), [](const Node& par) {
            return static_cast<std::uint8_t>(par.is_null() ? 0 : par.integer(min_par, max_par));
          });
    }
    const int current = in_play() || over() ? view_.at("par").integer(min_par, max_par) : 0;
    table_.pars[table_.hole] = static_cast<std::uint8_t>(current);
    if (const auto last = view_.given("last_hole")) {
      require(holes_finished(table_) > 0, "there is a last_hole, but no hole has a score");
      table_.last_balls = read_balls(*last, rules_.players());
      require(table_.last_balls.lies[Seat{0}] != Lie::none, "last_hole has a player with no lie");
    }
  }

  void read_outcomes() {
    const bool mixed = rules_.difficulty() == Difficulty::mixed;
    const auto cards = view_.given("outcomes");
    for (const Category category : golf_go::detail::all_categories) {
      const std::string_view name = text::categories[to_int(category)];
      const auto card = cards ? cards->given(name) : std::nullopt;
      if (mixed && !card) break;
      table_.outcomes[category] =
          card ? static_cast<Difficulty>(card->choice(Names(text::difficulties).first(2)))
               : rules_.difficulty();
      require(mixed || table_.outcomes[category] == rules_.difficulty(),
              "the card for {} is not of the difficulty in the rules", name);
      ++table_.outcomes_drawn;
    }
    const bool laying_out = table_.phase == Phase::outcomes_card;
    require(!laying_out || (table_.outcomes_drawn < category_count && table_.hole == 0),
            "the Outcomes cards have been laid out already");
    if (!laying_out && table_.outcomes_drawn < category_count) {
      view_.fail(format("with mixed difficulty, outcomes must say whether {} is normal or hard",
                        text::categories[table_.outcomes_drawn]));
    }
  }

  void check_ball(Seat seat) const {
    const Lie lie = table_.balls.lies[seat];
    const int strokes = table_.balls.strokes[seat];
    require((lie == Lie::none) == (par() == 0),
            "{} has a lie exactly when the hole has its Course card", player(seat));
    require(!is_tee(lie) || lie == tee_for(par()), "{} is on the wrong tee for a par {}",
            player(seat), par());
    const int before = strokes - least_strokes(lie);
    require(lie > Lie::holed ? strokes == 0 : before >= 0 && !is_finished(Lie::none, before, par()),
            "{} cannot be on that lie with {} strokes", player(seat), strokes);
  }

  void check_tee_order(Seat seat) const {
    const Lie lie = table_.balls.lies[seat];
    const int before = table_.balls.strokes[seat] - least_strokes(lie);
    const Lie last_lie = table_.balls.lies[static_cast<Seat>(rules_.players() - 1)];
    const bool after_a_tee = seat > Seat{0} && is_tee(table_.balls.lies[Seat(to_int(seat) - 1)]);
    require((is_tee(lie) || !after_a_tee) && (!is_tee(last_lie) || before == 0),
            "everyone tees off in seat order before anyone plays again, but {} has played ahead",
            player(seat));
  }

  /// Without `order`, the seat to move arrived first, and then the others in seat order.
  void read_order() {
    std::vector<Seat> arrivals;
    if (const auto list = view_.given("order")) {
      for (const Node& seat : list->items(0, rules_.players())) {
        arrivals.push_back(static_cast<Seat>(seat.integer(0, rules_.players() - 1)));
      }
    } else if (in_play() && !is_tee(table_.balls.lies[table_.seat])) {
      arrivals.push_back(table_.seat);
    }
    for (const Seat seat : rules_.seats()) arrivals.push_back(seat);

    SeatSet placed;
    for (const Seat seat : arrivals) {
      const Lie lie = table_.balls.lies[seat];
      if (placed.contains(seat) || lie == Lie::none) continue;
      placed.insert(seat);
      if (is_finished(lie, table_.balls.strokes[seat], par())) continue;
      table_.order.arrive(seat, rules_.nearness(lie));
    }
    require(table_.order.empty() != in_play(), "{} has finished the hole",
            in_play() ? "everyone" : "not everyone");
    if (!in_play()) return;
    require(table_.order[0] == table_.seat,
            "the player farthest from the hole plays next, and that is {}, not {}",
            player(table_.order[0]), player(table_.seat));
  }

  const Rules& rules_;
  const Node& view_;
  Seating seating_;
  Table table_;
};

}  // namespace

Position<golf_go::State> read_position(const Rules& rules, const Node& view) {
  check_typed_keys(view,
                   {"par",         "pars",       "course_left", "outcomes",      "table",
                    "lies",        "strokes",    "landings",    "order",         "drawn_grades",
                    "grades_left", "ruled_out",  "reshufflers", "grade_odds",    "hand",
                    "hands",       "hand_sizes", "discards",    "impact_unseen", "impact_deck_size",
                    "shot",        "draws_left"});
  return Position<golf_go::State>(Reader(rules, view).read());
}

}  // namespace cardgolf
