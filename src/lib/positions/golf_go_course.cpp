#include "positions/golf_go_course.hpp"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace cardgolf::golf_go::reading {
namespace {

constexpr std::array all_pars{3, 4, 5};

/// The number of Course cards that have been turned.
int cards_turned(const Table& table) { return table.hole + (table.pars[table.hole] != 0 ? 1 : 0); }

/// The first hole to take its card from the same shuffle as `hole`.
int first_of_shuffle(const Rules& rules, int hole) {
  return hole - (hole % rules.course_deck().size());
}

/// A hole takes at least one stroke, so its best score sets a floor to its par.
int least_par(const Rules& rules, const Table& table, int hole) {
  int par = min_par;
  if (hole == holes_finished(table)) return par;
  for (const Seat seat : rules.seats()) par = std::max(par, 1 - table.scorecard.score(hole, seat));
  return par;
}

void take_known_pars(const Pars& pars, int first, int end, CoursePool& left) {
  for (int hole = first; hole < end; ++hole) {
    const int par = pars[hole];
    if (par == 0) continue;
    require(left.contains(par), "the Course deck has no par {} left for hole {}", par, hole + 1);
    left.remove(par);
  }
}

/// Of the cards of at least that par, the one with the most copies to spare; 0 if there is none.
int likeliest_par(CoursePool left, CoursePool listed, int least) {
  const auto spare = [&](int par) {
    return std::pair(left.count(par) - listed.count(par), left.count(par));
  };
  int best = 0;
  for (int par = least; par <= max_par; ++par) {
    if (left.contains(par) && (best == 0 || spare(par) > spare(best))) best = par;
  }
  return best;
}

/// Whether `left` is a deck that was shuffled just before the latest holes, however many. A game
/// that release 1.0 began with too many or too few Course cards shuffles at such odd times.
bool is_shuffled_out_of_step(const Rules& rules, const Table& table, CoursePool left) {
  const int turned = cards_turned(table);
  const int since = rules.course_deck().size() - left.size();
  if (since > turned || (since == 0 && table.phase != Phase::course_card)) return false;
  for (int hole = turned - since; hole < turned; ++hole) left.add(table.pars[hole]);
  return left == rules.course_deck();
}

}  // namespace

CoursePool without_known_pars(const Rules& rules, const Table& table) {
  CoursePool left = rules.course_deck();
  take_known_pars(table.pars, first_of_shuffle(rules, table.hole), cards_turned(table), left);
  return left;
}

std::optional<CoursePool> read_course_left(const Rules& rules, const View& view,
                                           const Table& table) {
  if (!view.given("course_left")) return std::nullopt;
  CoursePool listed;
  for (const Node& card : items_at(view, "course_left", max_holes)) {
    listed.add(card.integer(min_par, max_par));
  }
  require(table.phase != Phase::course_card || !listed.empty(), "no Course card is left");
  if (view.is_whole() && is_shuffled_out_of_step(rules, table, listed)) return listed;
  const CoursePool left = without_known_pars(rules, table);
  for (const int par : all_pars) {
    require(listed.count(par) <= left.count(par), "too many par {} Course cards are left", par);
  }
  return listed;
}

void forget_impossible_pars(const Rules& rules, Table& table) {
  CoursePool left = rules.course_deck();
  for (int hole = table.hole; hole >= 0; --hole) {
    const int par = table.pars[hole];
    if (left.contains(par) && (hole == table.hole || par >= least_par(rules, table, hole))) {
      left.remove(par);
    } else {
      table.pars[hole] = 0;
    }
    if (hole == first_of_shuffle(rules, hole)) left = rules.course_deck();
  }
}

CoursePool course_after(const Rules& rules, const Table& table, const Pars& pars, CoursePool listed,
                        bool any_card) {
  const int size = rules.course_deck().size();
  // An empty deck is shuffled only once the next hole's Impact cards have been drawn.
  const int latest = std::max(0, table.hole - (table.phase == Phase::impact_card ? 1 : 0));
  CoursePool left;
  for (int first = 0; first <= latest; first += size) {
    const int end = std::min(first + size, cards_turned(table));
    left = rules.course_deck();
    take_known_pars(pars, first, end, left);
    std::vector<int> floors;
    for (int hole = first; hole < end; ++hole) {
      const int least = least_par(rules, table, hole);
      if (pars[hole] == 0) floors.push_back(least);
      require(any_card || pars[hole] == 0 || pars[hole] >= least,
              "nobody can score {} on hole {}, a par {}", 1 - least, hole + 1, pars[hole]);
    }
    std::ranges::sort(floors, std::greater());
    for (const int least : floors) {
      const int par = likeliest_par(left, listed, least);
      require(any_card || par != 0, "the Course deck has too few cards for the scores of {}",
              1 - least);
      left.remove(par != 0 ? par : likeliest_par(left, listed, min_par));
    }
  }
  return left;
}

}  // namespace cardgolf::golf_go::reading
