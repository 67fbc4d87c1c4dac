// What a Golf-Go view says of the finished holes: their pars and scores, and how the last ended.
#include <algorithm>
#include <vector>

#include "cardgolf/golf_go/scoring.hpp"
#include "positions/golf_go_course.hpp"
#include "positions/golf_go_parts.hpp"
#include "text/move_text.hpp"
#include "text/names.hpp"

namespace cardgolf::golf_go::reading {
namespace {

/// Takes the par of `hole` from one of the places that may give it.
void read_par(const std::optional<Node>& par, int hole, Table& table) {
  if (!par || par->is_null()) return;
  const int given = par->integer(min_par, max_par);
  if (table.pars[hole] != 0) check_implied(*par, table.pars[hole]);
  table.pars[hole] = static_cast<std::uint8_t>(given);
}

class PastReader {
 public:
  PastReader(const Rules& rules, const View& view, const ScoreSheet& sheet, const Table& table)
      : rules_(rules),
        view_(view),
        sheet_(sheet),
        present_(table),
        last_(view.given("last_hole")),
        last_hole_(sheet.holes() - 1),
        listed_(read_course_left(rules, view, table)) {
    if (!last_) return;
    view.check_keys(*last_, text::names("hole", "par", "lies", "strokes", "landings", "scores"));
    check_implied(*last_, "hole", last_hole_);
    last_balls_ = read_balls(*last_, rules.players());
    // Release 1.0 refused this much, so it calls for no repair.
    check_has_lie(sheet.scorers(last_hole_)[0]);
    if (view.given("scores")) check_last_scores(sheet);
  }

  [[nodiscard]] Table read() const {
    Table table;
    try_each(sheet_.repairs(), [&](Repair repair) {
      const bool has_last = last_ && repair != Repair::last_hole;
      try_each(has_last ? last_pars() : std::vector{0},
               [&](int last_par) { table = attempt(repair, last_par); });
    });
    return table;
  }

 private:
  /// The pars that the last hole may have had, the likeliest first.
  [[nodiscard]] std::vector<int> last_pars() const {
    const int known = present_.pars[last_hole_];
    return known != 0 ? std::vector{known} : std::vector{4, 3, 5};
  }

  /// With a `last_par` of 0, the last hole is left unknown.
  [[nodiscard]] Table attempt(Repair repair, int last_par) const {
    Table table = present_;
    ScoreSheet sheet = sheet_;
    if (repair == Repair::scores) {
      sheet.share_totals([&](int hole, Seat seat) { return range_of(hole, seat, last_par); });
      if (last_ && !view_.is_whole()) check_last_scores(sheet);
    }
    sheet.write_to(table.scorecard, sheet.holes());
    if (last_par != 0) table.last_balls = finished_balls(sheet, last_par);
    table.course = course(repair, last_par, table);
    return table;
  }

  void check_last_scores(const ScoreSheet& sheet) const {
    for_each_seat(last_->given("scores"), rules_.players(), [&](Seat seat, const Node& given) {
      const bool scored = sheet.scorers(last_hole_).contains(seat);
      check_implied(given, scored ? std::optional(sheet.score(last_hole_, seat)) : std::nullopt);
    });
  }

  void check_has_lie(Seat seat) const {
    require(last_balls_.lies[seat] != Lie::none, "last_hole gives {} no lie", text::player(seat));
  }

  [[nodiscard]] ScoreRange range_of(int hole, Seat seat, int last_par) const {
    if (hole == last_hole_ && last_) return last_range(seat, last_par);
    const int par = present_.pars[hole];
    return {1 - (par != 0 ? par : max_par), max_over_par};
  }

  [[nodiscard]] ScoreRange last_range(Seat seat, int par) const {
    const auto exactly = [](int strokes) { return ScoreRange{strokes, strokes}; };
    if (gives_strokes(*last_, last_balls_, seat))
      return exactly(score(last_balls_.strokes[seat], par));
    if (const auto scores = last_->given("scores")) {
      return exactly(
          scores->items(rules_.players())[to_int(seat)].integer(1 - max_par, max_over_par));
    }
    return {last_balls_.lies[seat] == Lie::holed ? 1 - par : max_over_par, max_over_par};
  }

  [[nodiscard]] Balls finished_balls(const ScoreSheet& sheet, int par) const {
    Balls balls = last_balls_;
    for (const Seat seat : rules_.seats() - sheet.scorers(last_hole_)) check_no_ball(balls, seat);
    for (const Seat seat : sheet.scorers(last_hole_)) {
      const int scored = sheet.score(last_hole_, seat);
      if (!gives_strokes(*last_, last_balls_, seat)) {
        balls.strokes[seat] = static_cast<std::uint8_t>(std::max(0, par + scored));
      }
      const int strokes = balls.strokes[seat];
      check_has_lie(seat);
      require(is_finished(balls.lies[seat], strokes, par), "in last_hole, {} has not finished",
              text::player(seat));
      require(score(strokes, par) == scored, "in last_hole, {} strokes on a par {} do not score {}",
              strokes, par, scored);
      check_ball(balls, seat, par);
      require(landings_fit(view_, balls, seat),
              "in last_hole, {}'s landings do not fit the lie and strokes", text::player(seat));
    }
    require(present_.hole != last_hole_ ||
                (balls.lies == present_.balls.lies && balls.strokes == present_.balls.strokes),
            "the game is over, so last_hole must be the hole on the table");
    return balls;
  }

  [[nodiscard]] CoursePool course(Repair repair, int last_par, Table& table) const {
    const bool pinned = view_.pinned().course;
    if (pinned && view_.is_whole() && listed_) return *listed_;
    const bool forgetting = repair >= Repair::pars;
    if (forgetting) forget_impossible_pars(rules_, table);
    Pars pars = table.pars;
    if (last_par != 0 && !forgetting) pars[last_hole_] = static_cast<std::uint8_t>(last_par);
    const CoursePool left =
        course_after(rules_, table, pars, listed_.value_or(CoursePool()), forgetting);
    if (!listed_) return pinned ? without_known_pars(rules_, table) : left;
    view_.require_unless_whole(listed_->size() == left.size(),
                               "course_left has {} cards, but {} are left on hole {}",
                               listed_->size(), left.size(), table.hole + 1);
    view_.require_unless_whole(listed_ == left, "course_left has a card that the scores need");
    return left;
  }

  const Rules& rules_;
  const View& view_;
  const ScoreSheet& sheet_;
  const Table& present_;
  std::optional<Node> last_;
  int last_hole_;
  std::optional<CoursePool> listed_;
  Balls last_balls_;
};

}  // namespace

void read_pars(const View& view, Table& table) {
  if (const auto list = view.given("pars")) {
    int hole = 0;
    for (const Node& par : list->items(table.hole + 1)) read_par(par, hole++, table);
  }
  read_par(view.find("par"), table.hole, table);
  if (const auto last = view.given("last_hole")) {
    require(holes_finished(table) > 0, "there is a last_hole, but no hole has a score");
    read_par(last->find("par"), holes_finished(table) - 1, table);
  }
  const bool turned = is_one_of(table.phase, {Phase::shot, Phase::grade_card, Phase::over});
  if (turned && table.pars[table.hole] == 0) view.at("par").expected("3, 4 or 5");
  check_presence("par", table.pars[table.hole] != 0, turned, table.phase);
}

void read_past(const Rules& rules, const View& view, const ScoreSheet& sheet, Table& table) {
  table = PastReader(rules, view, sheet, table).read();
}

}  // namespace cardgolf::golf_go::reading
