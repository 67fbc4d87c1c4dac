#pragma once

#include <string_view>

#include "cardgolf/golf_go/card_set.hpp"

namespace cardgolf::golf_go {

/// The name that JSON gives the embedded set.
inline constexpr std::string_view embedded_set_name =
    "cardgolf links (our own tables, not the publisher's)";

/// The default card set. It is cardgolf's own and not the publisher's, whose tables are
/// unpublished. The rule text gives one cell, which every row keeps: Tee 4 with grade 3 lands on
/// SF. docs/golf-go-solver.md shows how it is balanced.
[[nodiscard]] constexpr CardSet embedded_set() noexcept {
  constexpr Lie ow = Lie::out_of_bounds;
  constexpr Lie lf = Lie::long_fairway;
  constexpr Lie fb = Lie::fairway_bunker;
  constexpr Lie ro = Lie::rough;
  constexpr Lie sf = Lie::short_fairway;
  constexpr Lie gb = Lie::greens_bunker;
  constexpr Lie lp = Lie::long_putt;
  constexpr Lie sp = Lie::short_putt;
  constexpr Lie in = Lie::holed;

  CardSet set{.order = {ow, lf, fb, ro, sf, gb, lp, sp},
              .shot_grades = {3, 3, 3, 3, 3, 3},
              .course = {2, 5, 2},
              .impact_cards = {3, 3, 3, 3, 3, 3},
              .has_hard = true};
  const auto add = [&](Lie lie, Category category, const Outcomes& normal, const Outcomes& hard) {
    set.categories[to_int(lie)] = category;
    set.normal[to_int(lie)] = normal;
    set.hard[to_int(lie)] = hard;
  };
  // Rows are aggressive, neutral, defensive; the Normal card comes first.
  // clang-format off
  add(Lie::tee3, Category::long_game,
      {{{in, sp, lp, ro, ro, ow}, {sp, lp, lp, lp, gb, ro}, {sp, lp, lp, gb, sf, sf}}},
      {{{in, sp, gb, ro, ow, ow}, {sp, lp, lp, sf, sf, ro}, {sp, lp, gb, sf, sf, sf}}});
  add(Lie::tee4, Category::long_game,
      {{{lp, lp, sf, ro, fb, ow}, {lp, sf, sf, ro, fb, lf}, {sf, sf, sf, sf, lf, lf}}},
      {{{lp, gb, sf, fb, lf, ow}, {gb, sf, sf, ro, fb, lf}, {sf, sf, sf, sf, lf, lf}}});
  add(Lie::tee5, Category::long_game,
      {{{sf, sf, lf, lf, ow, ow}, {sf, fb, lf, lf, lf, ow}, {lf, lf, lf, lf, lf, lf}}},
      {{{sf, fb, lf, lf, ow, ow}, {ro, fb, lf, lf, lf, ow}, {lf, lf, lf, lf, lf, lf}}});
  add(ow, Category::long_game,
      {{{lp, lp, sf, ro, fb, ow}, {lp, sf, sf, ro, fb, lf}, {sf, sf, sf, sf, lf, lf}}},
      {{{lp, gb, sf, fb, ow, ow}, {gb, sf, ro, ro, fb, lf}, {sf, sf, sf, fb, lf, lf}}});
  add(lf, Category::approach,
      {{{sp, lp, gb, ro, fb, ow}, {lp, gb, sf, sf, ro, ro}, {gb, sf, sf, sf, sf, ro}}},
      {{{lp, gb, gb, fb, ow, ow}, {lp, sf, ro, ro, fb, fb}, {sf, sf, sf, ro, ro, ro}}});
  add(sf, Category::approach,
      {{{in, sp, sp, lp, ro, ow}, {sp, sp, sp, lp, lp, ro}, {sp, sp, lp, lp, lp, gb}}},
      {{{in, sp, lp, gb, ro, ow}, {sp, sp, lp, lp, gb, ro}, {sp, lp, lp, lp, gb, gb}}});
  add(fb, Category::recovery,
      {{{sp, lp, gb, sf, fb, ow}, {sp, gb, sf, sf, ro, fb}, {gb, sf, sf, sf, sf, sf}}},
      {{{sp, gb, gb, ro, fb, ow}, {sp, gb, sf, ro, ro, fb}, {sf, sf, sf, sf, sf, sf}}});
  add(ro, Category::recovery,
      {{{sp, lp, lp, gb, fb, ow}, {sp, gb, gb, gb, sf, ro}, {lp, lp, gb, sf, sf, sf}}},
      {{{sp, lp, gb, sf, fb, ow}, {lp, gb, gb, gb, sf, ro}, {lp, gb, sf, sf, sf, sf}}});
  add(gb, Category::recovery,
      {{{in, sp, sp, gb, gb, ro}, {sp, sp, sp, sp, lp, gb}, {sp, sp, sp, lp, lp, lp}}},
      {{{in, sp, sp, gb, ro, ro}, {sp, sp, sp, lp, gb, gb}, {sp, sp, lp, lp, lp, lp}}});
  add(lp, Category::putting,
      {{{in, in, sp, sp, lp, gb}, {in, sp, sp, sp, sp, lp}, {sp, sp, sp, sp, sp, sp}}},
      {{{in, in, sp, lp, gb, gb}, {in, sp, sp, sp, lp, lp}, {sp, sp, sp, sp, sp, sp}}});
  add(sp, Category::putting,
      {{{in, in, in, in, in, gb}, {in, in, in, in, sp, lp}, {in, in, in, sp, sp, sp}}},
      {{{in, in, in, in, in, gb}, {in, in, in, in, lp, lp}, {in, in, in, sp, sp, sp}}});
  // clang-format on
  return set;
}

}  // namespace cardgolf::golf_go
