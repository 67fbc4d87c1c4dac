// Golf-Go card sets for tests, so that none depends on the balance of the embedded one.
#pragma once

#include <utility>

#include "cardgolf/core.hpp"

namespace cardgolf::test {

/// Every lie has this table on its Normal card, and holes every shot on its Hard card:
///
///     grade        1   2   3   4   5   6
///     aggressive   H   SP  LP  GB  SF  R
///     neutral      FB  LF  OW  OW  LP  LP
///     defensive    LP  LP  LP  LP  LP  LP
constexpr golf_go::CardSet plain_set() {
  using enum golf_go::Lie;
  golf_go::CardSet set{.order = {out_of_bounds, long_fairway, fairway_bunker, rough, short_fairway,
                                 greens_bunker, long_putt, short_putt},
                       .shot_grades = {10, 10, 10, 10, 10, 10},
                       .course = {2, 5, 2},
                       .impact_cards = {3, 3, 3, 3, 3, 3},
                       .has_hard = true};
  set.normal.fill(
      {{{holed, short_putt, long_putt, greens_bunker, short_fairway, rough},
        {fairway_bunker, long_fairway, out_of_bounds, out_of_bounds, long_putt, long_putt},
        {long_putt, long_putt, long_putt, long_putt, long_putt, long_putt}}});
  for (golf_go::Outcomes& table : set.hard) {
    for (auto& row : table) row.fill(holed);
  }
  set.categories[to_int(short_fairway)] = golf_go::Category::approach;
  set.categories[to_int(rough)] = golf_go::Category::recovery;
  set.categories[to_int(long_putt)] = golf_go::Category::putting;
  return set;
}

/// A valid set with arbitrary tables. Its decks are often small, so that they run out.
constexpr golf_go::CardSet random_set(Random& random) {
  using namespace golf_go;
  CardSet set = plain_set();
  for (int i = 1; i < ordered_lie_count; ++i) {
    std::swap(set.order[i], set.order[random.below(i + 1)]);
  }
  const bool small = random.below(3) != 0;
  for (int& copies : set.shot_grades) copies = 1 + random.below(small ? 1 : max_grade_copies);
  set.shot_grades.back() = 5 + random.below(max_grade_copies - 4);
  for (int& copies : set.impact_cards) copies = random.below(small ? 3 : max_impact_copies + 1);
  set.course = {random.below(7), 1 + random.below(6), random.below(7)};
  for (Category& category : set.categories) {
    category = static_cast<Category>(random.below(category_count));
  }
  for (auto* side : {&set.normal, &set.hard}) {
    for (Outcomes& table : *side) {
      for (auto& row : table) {
        for (Lie& spot : row) spot = static_cast<Lie>(random.below(landing_count));
      }
    }
  }
  return set;
}

}  // namespace cardgolf::test
