#include "bots/grid/lookahead.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

namespace cardgolf::bots {
namespace {

using grid::Card;
using grid::Slot;

/// The outlook before a card is seen, from the outlooks after it.
class Mixture {
 public:
  void add(std::int64_t copies, const Outlook& outlook) noexcept {
    copies_ += copies;
    strokes_ += copies * outlook.strokes;
    margin_ += copies * outlook.margin;
    margin_squared_ += copies * outlook.margin * outlook.margin;
    variance_ += copies * outlook.variance;
    delay_ += copies * outlook.delay;
  }

  [[nodiscard]] Outlook mean() const noexcept {
    const std::int64_t margin = margin_ / copies_;
    const std::int64_t spread = (margin_squared_ - (margin * margin_)) / one_stroke;
    return {static_cast<int>(strokes_ / copies_), static_cast<int>(margin),
            static_cast<int>((variance_ + spread) / copies_), static_cast<int>(delay_ / copies_)};
  }

 private:
  std::int64_t copies_ = 0;
  std::int64_t strokes_ = 0;
  std::int64_t margin_ = 0;
  std::int64_t margin_squared_ = 0;
  std::int64_t variance_ = 0;
  std::int64_t delay_ = 0;
};

/// The first slot whose column is just like that of `slot`. Moves on the two are worth the same.
Slot first_twin(const grid::Variant& variant, grid::Grid cards, Slot slot) {
  for (const Slot other : variant.all_slots()) {
    const bool same_partner = cards[partner(variant, other)] == cards[partner(variant, slot)];
    if (cards[other] == cards[slot] && same_partner) return other;
  }
  return slot;
}

grid::CardPool cards_to_hold(const grid::State& state) {
  if (state.phase() == Phase::turn) return possible_draws(state);
  grid::CardPool held;
  if (is_known(state.drawn())) held.add(state.drawn());
  return held;
}

}  // namespace

Lookahead::Lookahead(const grid::Rules& rules, const grid::State& state, Network network,
                     Goal goal) noexcept
    : rules_(rules),
      state_(state),
      network_(network),
      scene_(rules, state),
      cards_(state.grid(state.to_move())),
      draws_(cards_to_hold(state)),
      face_down_(cards_.face_down().size()),
      impatience_(impatience(state) * (one_stroke / 16)) {
  for (const int turned : {0, 1}) {
    const int first = scene_.output_row(face_down_ - turned);
    for (int i = 0; i < output_count; ++i) output_weights_[turned][i].add(network[first + i]);
  }
  const Layer fixed = sum_of(network, scene_.fixed_features());
  const OwnGrid unchanged = own_grid(cards_, Card::none);
  for (const Card rank : rules.variant().all_ranks()) {
    tops_[to_int(rank)] = fixed;
    tops_[to_int(rank)].add(network[scene_.top_feature(rank)]);
    skip_[to_int(rank)] = value(unchanged, rank);
  }
  for (const Slot slot : rules.variant().all_slots()) {
    if (const Slot twin = first_twin(rules.variant(), cards_, slot); twin != slot) {
      slots_[to_int(slot)] = slots_[to_int(twin)];
    } else {
      slots_[to_int(slot)] = is_known(cards_[slot]) ? search_face_up(slot) : search_face_down(slot);
    }
  }
  if (goal == Goal::match) price_of_variance_ = price_of_variance();
  if (state.phase() == Phase::turn) draw_ = search_draw();
}

Outlook Lookahead::outlook(Move move, Card drawn) const noexcept {
  if (move == rules_.draw()) return draw_;
  if (move == rules_.skip()) return skip_[to_int(drawn)];
  const SlotOutlooks& slot = slots_[to_int(rules_.slot_of(move))];
  if (move < rules_.swap(Slot{0})) return slot.take;
  if (move < rules_.flip(Slot{0})) return slot.swap[to_int(drawn)];
  return slot.flip[to_int(is_known(drawn) ? drawn : state_.top())];
}

int Lookahead::cost(const Outlook& outlook) const noexcept {
  return outlook.margin + outlook.delay + (outlook.variance / 16 * price_of_variance_ / 256);
}

Move Lookahead::best(MoveSet moves, Card drawn) const noexcept {
  Move best{};
  int lowest = std::numeric_limits<int>::max();
  for (const Move move : moves) {
    const int price = cost(outlook(move, drawn));
    if (price >= lowest) continue;
    lowest = price;
    best = move;
  }
  return best;
}

Outlook Lookahead::ending(grid::Grid cards, Card fresh, Card top) const noexcept {
  return value(own_grid(cards, fresh), top);
}

Lookahead::OwnGrid Lookahead::own_grid(grid::Grid cards, Card fresh) const noexcept {
  return {sum_of(network_, scene_.own_features(cards, fresh)), scene_.showing(cards),
          cards.face_down().size()};
}

Outlook Lookahead::value(const OwnGrid& own, Card top) const noexcept {
  const auto [strokes, margin, variance] =
      outputs(own.layer, tops_[to_int(top)], output_weights_[face_down_ - own.face_down]);
  return {own.showing + strokes, own.showing - scene_.rivals_showing() + margin,
          variance_scale * std::max(variance, 0), impatience_ * own.face_down};
}

/// The mean over what a face-down card may be, once `drawn` has been drawn.
template <class OutlookOf>
Outlook Lookahead::over_face_down(Card drawn, OutlookOf outlook_of) const noexcept {
  const bool still_to_draw = state_.phase() == Phase::turn && is_known(drawn);
  const grid::CardPool pool = still_to_draw ? unseen_after_drawing(state_, drawn) : state_.unseen();
  Mixture mixture;
  for (const Card rank : rules_.variant().all_ranks()) {
    if (pool.contains(rank)) mixture.add(pool.count(rank), outlook_of(rank));
  }
  return mixture.mean();
}

Lookahead::SlotOutlooks Lookahead::search_face_up(Slot slot) const noexcept {
  SlotOutlooks result;
  if (state_.phase() == Phase::turn) {
    result.take = ending(with(cards_, slot, state_.top()), Card::none, cards_[slot]);
  }
  for (const Card drawn : rules_.variant().all_ranks()) {
    if (!draws_.contains(drawn)) continue;
    result.swap[to_int(drawn)] = ending(with(cards_, slot, drawn), drawn, cards_[slot]);
  }
  return result;
}

Lookahead::SlotOutlooks Lookahead::search_face_down(Slot slot) const noexcept {
  PerRank<OwnGrid> filled;
  for (const Card rank : rules_.variant().all_ranks()) {
    filled[to_int(rank)] = own_grid(with(cards_, slot, rank), rank);
  }
  const auto place = [&](const OwnGrid& own, Card drawn) {
    return over_face_down(drawn, [&](Card replaced) { return value(own, replaced); });
  };
  const auto flip = [&](Card top, Card drawn) {
    return over_face_down(drawn, [&](Card turned) { return value(filled[to_int(turned)], top); });
  };

  SlotOutlooks result;
  const Card top = state_.top();
  if (state_.phase() == Phase::tee_off) result.flip[to_int(top)] = flip(top, Card::none);
  if (state_.phase() == Phase::turn) {
    result.take = place(own_grid(with(cards_, slot, top), Card::none), Card::none);
  }
  for (const Card drawn : rules_.variant().all_ranks()) {
    if (!draws_.contains(drawn)) continue;
    result.swap[to_int(drawn)] = place(filled[to_int(drawn)], drawn);
    result.flip[to_int(drawn)] = flip(drawn, drawn);
  }
  return result;
}

Outlook Lookahead::search_draw() const noexcept {
  const MoveSet moves = moves_when_holding(rules_, state_);
  Mixture mixture;
  for (const Card drawn : rules_.variant().all_ranks()) {
    if (draws_.contains(drawn))
      mixture.add(draws_.count(drawn), outlook(best(moves, drawn), drawn));
  }
  return mixture.mean();
}

/// In 4096ths of a stroke for a stroke squared. With a normally distributed final lead of mean L
/// and variance V, one more unit of variance costs as much chance of winning as L / 2V strokes.
int Lookahead::price_of_variance() const noexcept {
  constexpr int variance_of_a_hole = 150;
  constexpr int least_variance = 10;
  constexpr int highest_price = 300;  // The formula is local, and overshoots when the match is won.
  const Outlook& now = skip_[to_int(state_.top())];
  const int holes_left = std::max(rules_.holes() - state_.hole() - 1, 0);
  const int variance =
      (holes_left * variance_of_a_hole) + (now.variance / one_stroke) + least_variance;
  const int lead = (lead_on_scorecard(state_) * one_stroke) - now.margin;
  return std::clamp(lead / variance, -highest_price, highest_price);
}

}  // namespace cardgolf::bots
