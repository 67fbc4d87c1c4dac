// The parts in which a Golf-Go view is read. Each may rely on those before it.
#pragma once

#include "cardgolf/detail/golf_go/table.hpp"
#include "positions/reading.hpp"
#include "positions/score_sheet.hpp"

namespace cardgolf::golf_go::reading {

using namespace positions;
using detail::Balls;
using detail::Table;
using json::Node;

/// The lies, strokes and landings of this hole or the last. Strokes that are left out are those of
/// the landings, or else the fewest that reach the lie.
[[nodiscard]] Balls read_balls(const Node& hole, int players);

/// Whether `hole`, which gave `balls`, says how many strokes `seat` has had.
[[nodiscard]] bool gives_strokes(const Node& hole, const Balls& balls, Seat seat);

/// Refuses a ball that cannot be where it is on a hole of that par, which is 0 before it has one.
void check_ball(const Balls& balls, Seat seat, int par);
/// Refuses a ball that a retired seat still has on the hole.
void check_no_ball(const Balls& balls, Seat seat);
/// Whether the ball's landings lead to its lie and strokes. Those from before a game's typed start
/// are not known, so a view with a `format` may have only the latest.
[[nodiscard]] bool landings_fit(const View& view, const Balls& balls, Seat seat);

/// Each hole's par, as far as the view gives it.
void read_pars(const View& view, Table& table);
/// The scores, the last hole and the Course deck, which must all fit each other.
void read_past(const Rules& rules, const View& view, const ScoreSheet& sheet, Table& table);

/// The Shot Grade and Impact cards.
void read_decks(const Rules& rules, const View& view, Seat viewer, Table& table);

}  // namespace cardgolf::golf_go::reading
