#include "bots/grid/easy.hpp"

#include <optional>

#include "bots/grid/common.hpp"
#include "cardgolf/grid/scoring.hpp"

namespace cardgolf::bots {
namespace {

using grid::Card;
using grid::Grid;
using grid::Slot;
using grid::SlotSet;
using grid::Variant;

constexpr int overlooks_a_pair_once_in = 4;
constexpr int ignores_the_discard_once_in = 6;

std::optional<Slot> slot_that_pairs(const Variant& variant, Grid cards, SlotSet slots, Card card) {
  for (const Slot slot : slots) {
    if (cards[partner(variant, slot)] != card || cards[slot] == card) continue;
    const bool gains = score(variant, with(cards, slot, card)) <= score(variant, cards);
    if (gains) return slot;
  }
  return std::nullopt;
}

/// The highest card showing that is not cancelled, if it counts at least `strokes`.
std::optional<Slot> worst_slot(const Variant& variant, Grid cards, SlotSet slots, int strokes) {
  std::optional<Slot> worst;
  for (const Slot slot : slots - cards.face_down()) {
    const Card card = cards[slot];
    const bool cancelled = card == cards[partner(variant, slot)] && variant.cancels(card);
    if (cancelled || variant.strokes(card) < strokes) continue;
    strokes = variant.strokes(card);
    worst = slot;
  }
  return worst;
}

/// Where the player would put `card`, if they want it.
std::optional<Slot> place_for(const grid::Rules& rules, Grid cards, Card card, Random& random) {
  const Variant& variant = rules.variant();
  const SlotSet slots = grid::detail::replaceable(rules, cards);
  if (random.below(overlooks_a_pair_once_in) != 0) {
    if (const auto slot = slot_that_pairs(variant, cards, slots, card)) return slot;
  }
  // Their idea of a low card, and of a worthwhile exchange, wavers from turn to turn.
  const int strokes = variant.strokes(card);
  const bool low = strokes < mean_strokes(variant, variant.deck(), 1) - random.below(3);
  const int wanted_gain = low ? 3 + random.below(3) : 5 + random.below(3);
  if (const auto slot = worst_slot(variant, cards, slots, strokes + wanted_gain)) return slot;
  return low ? std::optional(random.pick(cards.face_down())) : std::nullopt;
}

}  // namespace

Move easy_move(const grid::Rules& rules, const grid::State& state, Random& random) {
  const Grid cards = state.grid(state.to_move());
  if (state.phase() == Phase::turn) {
    const bool looks = is_known(state.top()) && impatience(state) == 0 &&
                       random.below(ignores_the_discard_once_in) != 0;
    const auto slot = looks ? place_for(rules, cards, state.top(), random) : std::nullopt;
    return slot ? grid::Rules::take(*slot) : rules.draw();
  }
  const Slot face_down = random.pick(cards.face_down());
  if (state.phase() == Phase::tee_off) return rules.flip(face_down);
  if (impatience(state) > 0) return rules.swap(face_down);
  if (const auto slot = place_for(rules, cards, state.drawn(), random)) return rules.swap(*slot);
  return rules.options().flip_after_discard ? rules.flip(face_down) : rules.skip();
}

}  // namespace cardgolf::bots
