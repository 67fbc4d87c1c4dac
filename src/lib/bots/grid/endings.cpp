#include "bots/grid/endings.hpp"

#include <span>

#include "bots/grid/outlook.hpp"

namespace cardgolf::bots {
namespace {

using grid::Card;
using grid::Slot;

}  // namespace

/// The mover's grid with a card of choice in one slot.
class Endings::Filling {
 public:
  Filling(const Endings& endings, Slot slot) noexcept
      : endings_(endings),
        vacancy_(endings.vacancies_[to_int(slot)]),
        scores_(endings.model_.variant(), endings.cards_, endings.showing_, slot),
        weights_(endings.output_weights_[!is_known(endings.cards_[slot])]),
        face_down_((endings.cards_.face_down() - grid::SlotSet::of(slot)).size()) {}

  /// `fresh` says that `card` was unseen before this turn.
  [[nodiscard]] Forecast with_top(Card card, bool fresh, Card top) const noexcept {
    return showing(card) + evaluate(endings_.scene_.filled(vacancy_, card, fresh),
                                    endings_.tops_[Model::face(top)], weights_);
  }

  /// By the top discard.
  [[nodiscard]] PerRank<Forecast> with_each_top(Card card, bool fresh) const noexcept {
    const int ranks = endings_.model_.variant().ranks();
    PerRank<Outputs> outputs{};
    evaluate(endings_.scene_.filled(vacancy_, card, fresh), std::span(endings_.tops_).first(ranks),
             weights_, outputs);
    const Forecast shown = showing(card);
    PerRank<Forecast> forecasts;
    for (int top = 0; top < grid::max_ranks; ++top) forecasts[top] = shown + outputs[top];
    return forecasts;
  }

  /// By the card that is turned up in the slot.
  [[nodiscard]] PerRank<Forecast> with_each_card(Card top) const noexcept {
    PerRank<Forecast> forecasts;
    for (const Card card : endings_.model_.variant().all_ranks()) {
      forecasts[to_int(card)] = with_top(card, true, top);
    }
    return forecasts;
  }

 private:
  [[nodiscard]] Forecast showing(Card card) const noexcept {
    return endings_.scene_.showing(scores_[card], face_down_);
  }

  const Endings& endings_;
  const Scene::Vacancy& vacancy_;
  SlotScores scores_;
  const OutputWeights& weights_;
  int face_down_;
};

Endings::Endings(const Model& model, const grid::State& state) noexcept
    : model_(model),
      state_(state),
      scene_(model, state, state.to_move()),
      cards_(state.grid(state.to_move())),
      showing_(score(model.variant(), cards_)),
      output_weights_{scene_.output_weights(cards_.face_down().size()),
                      scene_.output_weights(cards_.face_down().size() - 1)} {
  const grid::Variant& variant = model.variant();
  if (state.phase() == Phase::turn) {
    const grid::CardPool pool = possible_draws(state);
    draws_ = variant.all_ranks().where([&](Card rank) { return pool.contains(rank); });
  }
  const Layer fixed = sum_of(model, scene_.fixed_features());
  for (const Card rank : variant.all_ranks()) {
    tops_[to_int(rank)] = plus_row(model, fixed, scene_.top_feature(rank));
  }
  tops_.back() = plus_row(model, fixed, scene_.top_feature(Card::none));

  for (const Slot slot : variant.all_slots()) {
    twins_[to_int(slot)] = first_twin(variant, cards_, slot);
    distinct_.insert(twins_[to_int(slot)]);
  }
  usable_ = distinct_ &
            (state.phase() == Phase::tee_off ? cards_.face_down()
                                             : grid::detail::replaceable(model.rules(), cards_));
  for (const Slot slot : usable_) {
    vacancies_[to_int(slot)] = scene_.vacancy(cards_, slot);
    if (is_known(cards_[slot])) {
      search_face_up(slot);
    } else {
      search_face_down(slot);
    }
  }
  if (state.phase() != Phase::tee_off) search_skips();
}

const Forecast& Endings::forecast(Move move, Card drawn) const noexcept {
  const grid::Rules& rules = model_.rules();
  const int at_hand = Model::face(is_known(drawn) ? drawn : state_.top());
  if (move == rules.skip()) return skip_[at_hand];
  const SlotForecasts& slot = slots_[to_int(twins_[to_int(rules.slot_of(move))])];
  if (move < rules.swap(Slot{0})) return slot.take;
  if (places_a_card(rules, move)) return slot.swap[at_hand];
  return is_known(drawn) ? slot.flip[at_hand] : slot.flip.back();
}

PerRank<Forecast> Endings::by_card(Move move, Card drawn) const noexcept {
  const Filling filling(*this, twins_[to_int(model_.rules().slot_of(move))]);
  const Card at_hand = is_known(drawn) ? drawn : state_.top();
  return places_a_card(model_.rules(), move) ? filling.with_each_top(at_hand, is_known(drawn))
                                             : filling.with_each_card(at_hand);
}

grid::CardPool Endings::face_down_cards(Card drawn) const noexcept {
  const bool still_to_draw = state_.phase() == Phase::turn && is_known(drawn);
  return still_to_draw ? unseen_after_drawing(state_, drawn) : state_.unseen();
}

Forecast Endings::mean(const PerRank<Forecast>& forecasts, Card drawn) const noexcept {
  const grid::CardPool pool = face_down_cards(drawn);
  Mixture mixture;
  for (int rank = 0; rank < grid::max_ranks; ++rank) {
    mixture.add(pool.count(static_cast<Card>(rank)), forecasts[rank]);
  }
  return mixture.forecast();
}

void Endings::search_face_up(Slot slot) noexcept {
  const Filling filling(*this, slot);
  SlotForecasts& forecasts = slots_[to_int(slot)];
  if (const Card drawn = state_.drawn(); is_known(drawn)) {
    forecasts.swap[to_int(drawn)] = filling.with_top(drawn, true, cards_[slot]);
  } else if (is_known(state_.top())) {
    forecasts.take = filling.with_top(state_.top(), false, cards_[slot]);
  }
}

void Endings::search_face_down(Slot slot) noexcept {
  const Filling filling(*this, slot);
  SlotForecasts& forecasts = slots_[to_int(slot)];
  if (state_.phase() == Phase::holding) {
    const Card drawn = state_.drawn();
    forecasts.swap[to_int(drawn)] = mean(filling.with_each_top(drawn, true), drawn);
    forecasts.flip[to_int(drawn)] = mean(filling.with_each_card(drawn), drawn);
    return;
  }
  if (state_.phase() == Phase::tee_off || model_.rules().options().flip_as_turn) {
    forecasts.flip.back() = mean(filling.with_each_card(state_.top()), Card::none);
  }
  if (state_.phase() == Phase::tee_off) return;
  if (is_known(state_.top())) {
    forecasts.take = mean(filling.with_each_top(state_.top(), false), Card::none);
  }
}

void Endings::search_draws(Slot slot) noexcept {
  const Filling filling(*this, slot);
  SlotForecasts& forecasts = slots_[to_int(slot)];
  if (is_known(cards_[slot])) {
    for (const Card drawn : draws_) {
      forecasts.swap[to_int(drawn)] = filling.with_top(drawn, true, cards_[slot]);
    }
    return;
  }
  // Swapping a 3 in for a 9 leaves the same table as discarding a 9 and turning up a 3, so swaps
  // and flips share their forecasts.
  PerRank<PerRank<Forecast>> by_top;
  for (const Card card : model_.variant().all_ranks()) {
    if (!draws_.contains(card) && !state_.unseen().contains(card)) continue;
    const PerRank<Forecast> swapped = filling.with_each_top(card, true);
    for (int top = 0; top < grid::max_ranks; ++top) by_top[top][to_int(card)] = swapped[top];
    if (draws_.contains(card)) forecasts.swap[to_int(card)] = mean(swapped, card);
  }
  for (const Card drawn : draws_)
    forecasts.flip[to_int(drawn)] = mean(by_top[to_int(drawn)], drawn);
}

void Endings::search_skips() noexcept {
  const grid::Rules& rules = model_.rules();
  if (!rules.options().skip_as_turn && !grid::detail::may_line_up_the_putt(rules, cards_)) return;
  PerFace<Outputs> outputs{};
  evaluate(sum_of(model_, scene_.own_features(cards_, Card::none)), tops_, output_weights_[0],
           outputs);
  const Forecast shown = scene_.showing(showing_, cards_.face_down().size());
  for (int top = 0; top < rows::faces; ++top) skip_[top] = shown + outputs[top];
}

}  // namespace cardgolf::bots
