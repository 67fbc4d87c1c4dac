#pragma once

#include <string_view>

#include "cardgolf/golf_go/card_set.hpp"

namespace cardgolf::golf_go {

inline constexpr std::string_view embedded_set_name =
    "cardgolf links (our own tables, not the publisher's)";

/// The default card set. It is cardgolf's own and not the publisher's, whose tables are
/// unpublished. The rule text gives one cell, which every row keeps: Tee 4 with grade 3 lands on
/// SF.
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
      {{{in, sp, gb, ro, ow, ow}, {sp, lp, lp, gb, gb, ro}, {lp, lp, lp, lp, sf, sf}}},
      {{{sp, sp, gb, ro, ow, ow}, {sp, lp, gb, gb, ro, ro}, {lp, lp, gb, sf, sf, sf}}});
  add(Lie::tee4, Category::long_game,
      {{{lp, gb, sf, ro, fb, ow}, {sf, sf, sf, ro, ro, lf}, {sf, sf, sf, lf, lf, lf}}},
      {{{lp, sf, sf, fb, ow, ow}, {sf, sf, sf, ro, fb, lf}, {sf, sf, sf, lf, lf, lf}}});
  add(Lie::tee5, Category::long_game,
      {{{sf, ro, lf, lf, ow, ow}, {ro, fb, lf, lf, lf, ow}, {lf, lf, lf, lf, lf, lf}}},
      {{{sf, fb, lf, ow, ow, ow}, {ro, lf, lf, lf, lf, ow}, {lf, lf, lf, lf, lf, lf}}});
  add(ow, Category::long_game,
      {{{lp, gb, sf, ro, fb, ow}, {gb, sf, sf, ro, ro, lf}, {sf, sf, sf, sf, lf, lf}}},
      {{{lp, gb, ro, fb, ow, ow}, {gb, sf, ro, ro, fb, lf}, {sf, sf, sf, lf, lf, lf}}});
  add(lf, Category::approach,
      {{{sp, lp, gb, ro, fb, ow}, {lp, gb, sf, sf, ro, fb}, {sf, sf, sf, sf, sf, ro}}},
      {{{lp, lp, gb, fb, ow, ow}, {lp, sf, sf, ro, ro, fb}, {sf, sf, sf, sf, ro, ro}}});
  add(sf, Category::approach,
      {{{sp, sp, sp, gb, ro, ow}, {sp, sp, lp, lp, gb, ro}, {sp, lp, lp, lp, lp, gb}}},
      {{{sp, sp, lp, gb, ro, ow}, {sp, lp, lp, gb, gb, ro}, {lp, lp, lp, lp, gb, gb}}});
  add(fb, Category::recovery,
      {{{sp, lp, gb, ro, fb, ow}, {lp, lp, sf, sf, ro, fb}, {sf, sf, sf, sf, sf, sf}}},
      {{{lp, lp, gb, fb, fb, ow}, {lp, gb, sf, ro, ro, fb}, {sf, sf, sf, sf, sf, ro}}});
  add(ro, Category::recovery,
      {{{sp, sp, lp, gb, fb, ow}, {sp, lp, lp, gb, sf, ro}, {lp, lp, gb, sf, sf, sf}}},
      {{{sp, lp, gb, gb, fb, ow}, {lp, lp, gb, gb, sf, ro}, {lp, gb, sf, sf, sf, sf}}});
  add(gb, Category::recovery,
      {{{in, sp, sp, gb, gb, ro}, {sp, sp, sp, lp, lp, gb}, {sp, sp, lp, lp, lp, lp}}},
      {{{in, sp, lp, gb, ro, ro}, {sp, sp, lp, lp, gb, gb}, {sp, lp, lp, lp, lp, lp}}});
  add(lp, Category::putting,
      {{{in, in, sp, lp, lp, gb}, {in, sp, sp, sp, sp, lp}, {sp, sp, sp, sp, sp, sp}}},
      {{{in, in, lp, lp, lp, gb}, {in, sp, sp, sp, lp, lp}, {sp, sp, sp, sp, sp, sp}}});
  add(sp, Category::putting,
      {{{in, in, in, in, in, lp}, {in, in, in, in, sp, sp}, {in, in, in, in, sp, sp}}},
      {{{in, in, in, in, in, gb}, {in, in, in, in, sp, lp}, {in, in, in, sp, sp, sp}}});
  // clang-format on
  return set;
}

}  // namespace cardgolf::golf_go
