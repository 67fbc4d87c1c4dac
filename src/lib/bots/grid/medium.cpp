#include "bots/grid/medium.hpp"

#include <algorithm>
#include <limits>

#include "bots/grid/common.hpp"
#include "cardgolf/grid/scoring.hpp"

namespace cardgolf::bots {
namespace {

using grid::Card;
using grid::Grid;
using grid::Slot;
using grid::Variant;

/// Costs are in sixteenths of a stroke.
constexpr int stroke = 16;
/// More than the average card, because it also stands for a turn still needed to put out.
constexpr int face_down_card = 100;

struct Choice {
  int cost = std::numeric_limits<int>::max();
  Move move{};

  void consider(int other_cost, Move other_move) {
    if (other_cost < cost) *this = {other_cost, other_move};
  }
};

/// A guess at the final score of `cards`. The more `time` is left, from 0 to 4, the likelier a
/// card beside a face-down one is to be paired or replaced.
int guess(const Variant& variant, Grid cards, int time) {
  int cost = stroke * score(variant, cards);
  for (const Slot slot : cards.face_down()) {
    const Card beside = cards[partner(variant, slot)];
    cost += face_down_card;
    if (is_known(beside)) cost -= (3 + time) * std::max(variant.strokes(beside), 0);
  }
  return cost;
}

class ClubPlayer {
 public:
  ClubPlayer(const grid::Rules& rules, const grid::State& state)
      : rules_(rules),
        variant_(rules.variant()),
        state_(state),
        cards_(state.grid(state.to_move())),
        impatience_(impatience(state)) {
    for (const Seat seat : rivals(state)) {
      time_ = std::min(time_, 2 * state.grid(seat).face_down().size());
      best_rival_ = std::min(best_rival_, guess(variant_, state.grid(seat), rules.last_shot()));
    }
  }

  /// Opens a column with both cards face down if there is one, to have more cards to pair.
  [[nodiscard]] Slot slot_to_flip() const {
    for (const Slot slot : cards_.face_down()) {
      if (!is_known(cards_[partner(variant_, slot)])) return slot;
    }
    return *cards_.face_down().begin();
  }

  [[nodiscard]] Move start_turn() const {
    Choice best{average([&](Card card) { return use(card).cost; }), rules_.draw()};
    for (const Slot slot : variant_.all_slots()) {
      best.consider(cost(with(cards_, slot, state_.top())), grid::Rules::take(slot));
    }
    return best.move;
  }

  /// The best thing to do with a drawn card.
  [[nodiscard]] Choice use(Card card) const {
    Choice best = discard_;
    for (const Slot slot : variant_.all_slots()) {
      best.consider(cost(with(cards_, slot, card)), rules_.swap(slot));
    }
    return best;
  }

  /// Works out what throwing a drawn card away is worth, which is the same for every card.
  void weigh_discarding() {
    const Slot slot = slot_to_flip();
    discard_ = {average([&](Card card) { return cost(with(cards_, slot, card)); }),
                rules_.flip(slot)};
    if (cards_.face_down().size() == 1 &&
        moves_when_holding(rules_, state_).contains(rules_.skip())) {
      discard_.consider(cost(cards_), rules_.skip());
    }
  }

 private:
  [[nodiscard]] int cost(Grid cards) const {
    const int expected = guess(variant_, cards, time_);
    if (!cards.all_face_up()) return expected + (impatience_ * cards.face_down().size());
    if (state_.out() != Seat::none) return expected;
    // Putting out is attractive with a lead, and unattractive without one.
    return expected +
           std::clamp((expected - best_rival_ + (3 * stroke)) / 3, -4 * stroke, 3 * stroke);
  }

  /// The mean of `cost_of` over a full deck.
  template <class Cost>
  [[nodiscard]] int average(Cost cost_of) const {
    int sum = 0;
    for (const Card card : variant_.all_ranks()) sum += variant_.deck().count(card) * cost_of(card);
    return sum / variant_.deck().size();
  }

  const grid::Rules& rules_;
  const Variant& variant_;
  const grid::State& state_;
  Grid cards_;
  int impatience_;
  int time_ = 4;
  int best_rival_ = std::numeric_limits<int>::max();
  Choice discard_;
};

}  // namespace

Move medium_move(const grid::Rules& rules, const grid::State& state) {
  ClubPlayer player(rules, state);
  if (state.phase() == Phase::tee_off) return rules.flip(player.slot_to_flip());
  player.weigh_discarding();
  return state.phase() == Phase::turn ? player.start_turn() : player.use(state.drawn()).move;
}

}  // namespace cardgolf::bots
