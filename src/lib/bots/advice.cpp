#include "bots/advice.hpp"

#include <algorithm>

namespace cardgolf::bots {

void compare_moves(std::span<Advice> ranked, double Advice::* measure) noexcept {
  constexpr double notable_strokes = 1.0 / 256;
  constexpr double notable_chance = 1.0 / 512;
  const Advice& thriftiest = *std::ranges::min_element(ranked, {}, measure);
  for (Advice& advice : ranked) {
    advice.loss = std::max(advice.*measure - ranked.front().*measure, 0.0);
    if (advice.*measure < thriftiest.*measure + notable_strokes) {
      advice.reasons.insert(Reason::fewest_strokes);
      continue;
    }
    advice.reasons.insert(Reason::costs_strokes);
    if (advice.win > thriftiest.win + notable_chance) {
      advice.reasons.insert(thriftiest.win < 0.5 ? Reason::needs_the_risk
                                                 : Reason::protects_the_lead);
    }
  }
}

std::vector<Advice> by_loss(std::vector<Advice> ranked) noexcept {
  for (auto next = ranked.begin(); next != ranked.end(); ++next) {
    const auto least = std::ranges::min_element(next, ranked.end(), {}, &Advice::loss);
    std::rotate(next, least, least + 1);
  }
  return ranked;
}

}  // namespace cardgolf::bots
