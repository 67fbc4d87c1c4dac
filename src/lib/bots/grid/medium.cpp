#include "bots/grid/medium.hpp"

#include <algorithm>
#include <array>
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
/// A face-down card costs this more than the average card, for the turn still needed to put out.
constexpr int turn_needed = 12;

struct Choice {
  int cost = std::numeric_limits<int>::max();
  Move move{};

  void consider(int other_cost, Move other_move) {
    if (other_cost < cost) *this = {other_cost, other_move};
  }
};

class ClubPlayer {
 public:
  ClubPlayer(const grid::Rules& rules, const grid::State& state)
      : rules_(rules),
        variant_(rules.variant()),
        state_(state),
        cards_(state.grid(state.to_move())),
        showing_(score(variant_, cards_)),
        face_down_card_(mean_strokes(variant_, variant_.deck(), stroke) + turn_needed),
        impatience_(impatience(state)) {
    for (const Seat seat : rivals(state, state.to_move())) {
      time_ = std::min(time_, 2 * state.grid(seat).face_down().size());
      if (cards_.face_down().size() > 1) continue;
      best_rival_ = std::min(best_rival_, guess(state.grid(seat), rules.last_shot()));
    }
    for (const Card card : variant_.all_ranks()) {
      beside_face_up_[to_int(card)] = stroke * variant_.strokes(card);
      beside_face_down_[to_int(card)] = beside_face_up_[to_int(card)] - hope(card, time_);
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
    const Choice discarding = discard();
    Costs drawing{};
    drawing.fill(discarding.cost);
    Choice taking;
    for (const Slot slot : grid::detail::replaceable(rules_, cards_)) {
      const Costs costs = costs_in(slot);
      for (int i = 0; i < grid::max_ranks; ++i) drawing[i] = std::min(drawing[i], costs[i]);
      if (is_known(state_.top()))
        taking.consider(costs[to_int(state_.top())], grid::Rules::take(slot));
    }
    Choice best{average(drawing), rules_.draw()};
    best.consider(taking.cost, taking.move);
    if (rules_.options().flip_as_turn) best.consider(flip().cost, flip().move);
    if (rules_.options().skip_as_turn && is_lining_up()) best.consider(skip().cost, skip().move);
    return best.move;
  }

  [[nodiscard]] Move use_drawn_card() const {
    Choice best = discard();
    for (const Slot slot : grid::detail::replaceable(rules_, cards_)) {
      best.consider(cost_with(state_.drawn(), slot), rules_.swap(slot));
    }
    return best.move;
  }

 private:
  using Costs = std::array<int, grid::max_ranks>;

  /// The better way to throw a drawn card away.
  [[nodiscard]] Choice discard() const {
    if (!rules_.options().flip_after_discard) return skip();
    Choice best = flip();
    if (is_lining_up() && grid::detail::may_line_up_the_putt(rules_, cards_)) {
      best.consider(skip().cost, skip().move);
    }
    return best;
  }

  [[nodiscard]] bool is_lining_up() const { return cards_.face_down().size() == 1; }
  [[nodiscard]] Choice flip() const {
    return {average(costs_in(slot_to_flip())), rules_.flip(slot_to_flip())};
  }
  [[nodiscard]] Choice skip() const {
    return {cost(guess(cards_, time_), cards_.face_down().size()), rules_.skip()};
  }

  /// The cost of the grid with `card` in `slot`.
  [[nodiscard]] int cost_with(Card card, Slot slot) const {
    const Grid cards = with(cards_, slot, card);
    const int showing = SlotScores(variant_, cards_, showing_, slot)[card];
    return cost((stroke * showing) + guess_face_down(cards, cards.face_down(), time_),
                cards.face_down_count());
  }

  /// The same for every card at once.
  [[nodiscard]] Costs costs_in(Slot slot) const {
    const SlotScores scores(variant_, cards_, showing_, slot);
    const Card beside = scores.beside();
    const grid::SlotSet face_down = cards_.face_down() - grid::SlotSet::of(slot);
    const int unseen = guess_face_down(with(cards_, slot, Card::hidden), face_down, time_);
    Costs costs = is_known(beside) ? beside_face_up_ : beside_face_down_;
    if (is_known(beside)) costs[to_int(beside)] = stroke * (scores[beside] - scores.rest());
    const int rest = (stroke * scores.rest()) + unseen;
    const int count = face_down.size();
    for (int& added : costs) added = cost(rest + added, count);
    return costs;
  }

  /// A guess at the final score of `cards`, with `time` left, from 0 to 4.
  [[nodiscard]] int guess(Grid cards, int time) const {
    return (stroke * score(variant_, cards)) + guess_face_down(cards, cards.face_down(), time);
  }

  [[nodiscard]] int guess_face_down(Grid cards, grid::SlotSet slots, int time) const {
    int cost = 0;
    for (const Slot slot : slots) {
      const Card beside = cards[partner(variant_, slot)];
      cost += face_down_card_ - (is_known(beside) ? hope(beside, time) : 0);
    }
    return cost;
  }

  /// What a card beside a face-down one may yet save, by being paired or replaced.
  [[nodiscard]] int hope(Card card, int time) const {
    const int chance = (variant_.cancels(card) ? 3 : 0) + (time * rules_.options().replace_face_up);
    return chance * std::max(variant_.strokes(card), 0);
  }

  [[nodiscard]] int cost(int expected, int face_down) const {
    if (face_down > 0) return expected + (impatience_ * face_down);
    if (state_.out() != Seat::none) return expected;
    // Putting out is attractive with a lead, and unattractive without one.
    return expected +
           std::clamp((expected - best_rival_ + (3 * stroke)) / 3, -4 * stroke, 3 * stroke);
  }

  /// The mean over a full deck.
  [[nodiscard]] int average(const Costs& costs) const {
    int sum = 0;
    for (const Card card : variant_.all_ranks()) {
      sum += variant_.deck().count(card) * costs[to_int(card)];
    }
    return sum / variant_.deck().size();
  }

  const grid::Rules& rules_;
  const Variant& variant_;
  const grid::State& state_;
  Grid cards_;
  int showing_;
  int face_down_card_;
  int impatience_;
  int time_ = 4;
  Costs beside_face_up_{};  ///< What each card adds to a guess, unless it makes a pair.
  Costs beside_face_down_{};
  int best_rival_ = std::numeric_limits<int>::max();  ///< Known only if the mover can put out.
};

}  // namespace

Move medium_move(const grid::Rules& rules, const grid::State& state) {
  const ClubPlayer player(rules, state);
  if (state.phase() == Phase::tee_off) return rules.flip(player.slot_to_flip());
  return state.phase() == Phase::turn ? player.start_turn() : player.use_drawn_card();
}

}  // namespace cardgolf::bots
