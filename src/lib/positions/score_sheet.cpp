#include "positions/score_sheet.hpp"

#include <algorithm>

#include "text/move_text.hpp"

namespace cardgolf::positions {

ScoreSheet::ScoreSheet(const View& view, const Handicaps& handicaps, int most_holes,
                       ScoreRange range)
    : handicaps_(handicaps),
      seats_(SeatSet::first(handicaps.size())),
      range_(range),
      retirements_(read_seats(view, "retired", seats_.size())) {
  const bool made_up = !view.given("scores");
  for (const json::Node& row : items_at(view, "scores", most_holes)) read_row(row);
  if (const auto hole = view.given("hole"); hole && made_up) {
    const int level = std::clamp(0, range.least, range.most);
    rows_.assign(hole->integer(0, most_holes - 1), std::vector<int>(seats_.size(), level));
  }
  for_each_seat(view.given("totals"), seats_.size(), [&](Seat seat, const json::Node& total) {
    read_total(seat, total, most_holes, made_up);
  });
  check_retirements();
  list_repairs(view);
}

SeatSet ScoreSheet::scorers(int hole) const noexcept {
  return seats_.where([&](Seat seat) { return hole < 0 || score(hole, seat) != detail::no_score; });
}

SeatSet ScoreSheet::retired() const noexcept {
  return seats_.where([&](Seat seat) { return std::ranges::count(retirements_, seat) > 0; });
}

void ScoreSheet::share_totals(const RangeOf& range_of) {
  for (const Seat seat : seats_) share_total(seat, sum(seat), range_of);
}

void ScoreSheet::read_row(const json::Node& row) {
  const SeatSet dealt = scorers(holes() - 1);
  rows_.emplace_back();
  for_each_seat(row, seats_.size(), [&](Seat seat, const json::Node& item) {
    const bool left = item.is_null() && retired().contains(seat);
    rows_.back().push_back(left ? detail::no_score : item.integer(range_.least, range_.most));
    require(left || dealt.contains(seat), "{} has a score after retiring", text::player(seat));
  });
  require(scorers(holes() - 1).size() >= std::min(2, seats_.size()),
          "hole {} has a score, but retirements had ended the game", holes());
}

void ScoreSheet::read_total(Seat seat, const json::Node& total, int most_holes, bool share) {
  const int handicap = handicaps_[to_int(seat)];
  const int given = total.integer(handicap + (most_holes * std::min(0, range_.least)),
                                  handicap + (most_holes * std::max(0, range_.most)));
  const int scored = given - handicap;
  require(share ? scored >= holes() * range_.least && scored <= holes() * range_.most
                : scored == sum(seat),
          "{}'s total of {} does not fit {}the {} finished holes; say which hole it is",
          text::player(seat), given, handicap == 0 ? "" : "the handicap and ", holes());
  if (share) share_total(seat, scored, [&](int, Seat) { return range_; });
}

void ScoreSheet::check_retirements() const {
  require(std::ranges::is_sorted(retirements_, {}, [&](Seat seat) { return holes_played(seat); }),
          "retired must list the seats in the order in which their scores end");
}

void ScoreSheet::list_repairs(const View& view) {
  repairs_ = {view.given("scores") ? Repair::none : Repair::scores};
  if (!view.is_whole()) return;
  ScoreSheet even = *this;
  even.share_totals([&](int, Seat) { return range_; });
  if (even.rows_ == rows_ && !view.pinned().scores) repairs_.push_back(Repair::scores);
  repairs_.insert(repairs_.end(), {Repair::pars, Repair::last_hole});
}

void ScoreSheet::share_total(Seat seat, int total, const RangeOf& range_of) {
  const int count = holes_played(seat);
  ScoreRange later{0, 0};
  for (int hole = 0; hole < count; ++hole) {
    const ScoreRange range = range_of(hole, seat);
    later = {later.least + range.least, later.most + range.most};
  }
  require(total >= later.least && total <= later.most,
          "{}'s finished holes add up to {}, but the rest of the view makes that {} to {}",
          text::player(seat), total, later.least, later.most);
  for (int hole = 0; hole < count; ++hole) {
    const ScoreRange range = range_of(hole, seat);
    later = {later.least - range.least, later.most - range.most};
    const int share = std::clamp(total / (count - hole), std::max(range.least, total - later.most),
                                 std::min(range.most, total - later.least));
    rows_[hole][to_int(seat)] = share;
    total -= share;
  }
}

int ScoreSheet::holes_played(Seat seat) const noexcept {
  int count = 0;
  while (count < holes() && score(count, seat) != detail::no_score) ++count;
  return count;
}

int ScoreSheet::sum(Seat seat) const noexcept {
  int total = 0;
  for (int hole = holes_played(seat) - 1; hole >= 0; --hole) total += score(hole, seat);
  return total;
}

}  // namespace cardgolf::positions
