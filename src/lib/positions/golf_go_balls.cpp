#include <algorithm>

#include "cardgolf/golf_go/scoring.hpp"
#include "positions/golf_go_parts.hpp"
#include "text/move_text.hpp"
#include "text/names.hpp"

namespace cardgolf::golf_go::reading {
namespace {

/// One short of the cap on the longest hole, and then out of bounds.
constexpr int most_strokes = max_par + max_over_par + 1;

bool is_landing(Lie lie) { return detail::all_landings.contains(lie); }

int least_strokes(Lie lie) { return is_landing(lie) ? strokes_for_landing(lie) : 0; }

int strokes_of(Landings landings) {
  int strokes = 0;
  for (const Lie spot : detail::all_landings) {
    strokes += landings.count(spot) * strokes_for_landing(spot);
  }
  return strokes;
}

Lie read_lie(const Node& node) {
  if (node.is_null()) return Lie::none;
  const std::optional<Lie> lie = text::parse_lie(node.text());
  if (!lie) node.expected("one of " + join(text::lies, " "));
  return *lie;
}

Landings read_landings(const Node& counts) {
  Landings landings;
  Set<Lie, std::uint16_t> listed;
  for (const json::Member& member : counts.object()) {
    const Node count = counts.child(member);
    const Lie spot = text::parse_lie(member.key).value_or(Lie::none);
    if (!is_landing(spot)) count.fail("no such landing spot");
    if (listed.contains(spot)) count.fail("this landing spot is given twice");
    listed.insert(spot);
    landings.add(spot, count.integer(0, most_strokes));
  }
  return landings;
}

}  // namespace

Balls read_balls(const Node& hole, int players) {
  Balls balls;
  for_each_seat(hole.given("landings"), players, [&](Seat seat, const Node& counts) {
    balls.landings[seat] = read_landings(counts);
  });
  const auto given = hole.given("strokes");
  for_each_seat(hole.at("lies"), players, [&](Seat seat, const Node& lie) {
    balls.lies[seat] = read_lie(lie);
    const int landed = strokes_of(balls.landings[seat]);
    const int strokes = given ? given->items(players)[to_int(seat)].integer(0, most_strokes)
                              : std::clamp(landed, least_strokes(balls.lies[seat]), most_strokes);
    require(landed <= strokes, "{} has more landings than strokes", text::player(seat));
    balls.strokes[seat] = static_cast<std::uint8_t>(strokes);
  });
  return balls;
}

bool gives_strokes(const Node& hole, const Balls& balls, Seat seat) {
  return hole.given("strokes") || !balls.landings[seat].empty();
}

void check_ball(const Balls& balls, Seat seat, int par) {
  const Lie lie = balls.lies[seat];
  const int strokes = balls.strokes[seat];
  require((lie == Lie::none) == (par == 0),
          "{} has a lie exactly when the hole has its Course card", text::player(seat));
  require(!is_tee(lie) || lie == tee_for(par), "{} is on the wrong tee for a par {}",
          text::player(seat), par);
  const int before = strokes - least_strokes(lie);
  require(is_landing(lie) ? before >= 0 && !is_finished(Lie::none, before, par) : strokes == 0,
          "{} cannot be on that lie with {} strokes", text::player(seat), strokes);
}

void check_no_ball(const Balls& balls, Seat seat) {
  require(balls.lies[seat] == Lie::none && balls.strokes[seat] == 0,
          "{} has retired, and so has no lie and no strokes", text::player(seat));
}

bool landings_fit(const View& view, const Balls& balls, Seat seat) {
  const Landings landings = balls.landings[seat];
  const Lie lie = balls.lies[seat];
  if (landings.empty()) return true;
  return landings.contains(lie) && landings.count(Lie::holed) == (lie == Lie::holed ? 1 : 0) &&
         (!view.is_typed() || strokes_of(landings) == balls.strokes[seat]);
}

}  // namespace cardgolf::golf_go::reading
