#include "bots/grid/easy.hpp"

#include <optional>

#include "bots/grid/common.hpp"
#include "cardgolf/grid/scoring.hpp"

namespace cardgolf::bots {
namespace {

using grid::Card;
using grid::Grid;
using grid::Slot;
using grid::Variant;

constexpr int overlooks_a_pair_once_in = 4;
constexpr int ignores_the_discard_once_in = 6;

std::optional<Slot> slot_that_pairs(const Variant& variant, Grid cards, Card card) {
  for (const Slot slot : variant.all_slots()) {
    if (cards[partner(variant, slot)] != card || cards[slot] == card) continue;
    const bool gains = score(variant, with(cards, slot, card)) <= score(variant, cards);
    if (gains) return slot;
  }
  return std::nullopt;
}

/// The highest card showing outside a pair, if it counts at least `strokes`.
std::optional<Slot> worst_slot(const Variant& variant, Grid cards, int strokes) {
  std::optional<Slot> worst;
  for (const Slot slot : variant.all_slots()) {
    const Card card = cards[slot];
    if (!is_known(card) || card == cards[partner(variant, slot)]) continue;
    if (variant.strokes(card) < strokes) continue;
    strokes = variant.strokes(card);
    worst = slot;
  }
  return worst;
}

/// Where the player would put `card`, if they want it.
std::optional<Slot> place_for(const Variant& variant, const grid::State& state, Card card,
                              Random& random) {
  const Grid cards = state.grid(state.to_move());
  if (random.below(overlooks_a_pair_once_in) != 0) {
    if (const auto slot = slot_that_pairs(variant, cards, card)) return slot;
  }
  // Their idea of a low card, and of a worthwhile exchange, wavers from turn to turn.
  const int strokes = variant.strokes(card);
  const bool low = strokes <= 2 + random.below(3);
  const int wanted_gain = low ? 3 + random.below(3) : 5 + random.below(3);
  if (const auto slot = worst_slot(variant, cards, strokes + wanted_gain)) return slot;
  return low ? std::optional(random.pick(cards.face_down())) : std::nullopt;
}

}  // namespace

Move easy_move(const grid::Rules& rules, const grid::State& state, Random& random) {
  const Variant& variant = rules.variant();
  if (state.phase() == Phase::turn) {
    if (random.below(ignores_the_discard_once_in) == 0) return rules.draw();
    const auto slot = place_for(variant, state, state.top(), random);
    return slot ? grid::Rules::take(*slot) : rules.draw();
  }
  if (state.phase() == Phase::holding) {
    if (const auto slot = place_for(variant, state, state.drawn(), random)) {
      return rules.swap(*slot);
    }
  }
  return rules.flip(random.pick(state.grid(state.to_move()).face_down()));
}

}  // namespace cardgolf::bots
