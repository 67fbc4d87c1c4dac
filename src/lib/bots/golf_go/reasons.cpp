#include "bots/golf_go/reasons.hpp"

#include <algorithm>

#include "bots/golf_go/common.hpp"

namespace cardgolf::bots::golf {
namespace {

bool is_shot(const Advice& advice) {
  return Rules::kind_of(advice.move) == golf_go::MoveKind::shot;
}

bool may_land_on(const Advice& advice, Lie spot) { return advice.landings[to_int(spot)] > 0; }

bool risks_trouble(const Advice& advice) {
  return may_land_on(advice, Lie::out_of_bounds) || may_land_on(advice, Lie::rough) ||
         may_land_on(advice, Lie::fairway_bunker) || may_land_on(advice, Lie::greens_bunker);
}

}  // namespace

void add_reasons(std::span<Advice> ranked) noexcept {
  const Advice& best_shot = *std::ranges::find_if(ranked, is_shot);
  const bool holds_a_card = !std::ranges::all_of(ranked, is_shot);
  const bool trouble = std::ranges::any_of(ranked, risks_trouble);
  for (Advice& advice : ranked) {
    const bool helps =
        !is_shot(advice) && &advice < &best_shot &&
        (advice.strokes < best_shot.strokes || advice.landings != best_shot.landings);
    advice.reasons |=
        Reasons::of(Reason::improves_odds).only_if(helps) |
        Reasons::of(Reason::may_hole_out).only_if(may_land_on(advice, Lie::holed)) |
        Reasons::of(Reason::avoids_trouble).only_if(trouble && !risks_trouble(advice)) |
        Reasons::of(Reason::saves_card).only_if(holds_a_card && is_shot(advice)) |
        Reasons::of(Reason::risks_penalty).only_if(may_land_on(advice, Lie::out_of_bounds));
  }
}

}  // namespace cardgolf::bots::golf
