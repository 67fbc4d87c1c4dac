#include "bots/grid/lookahead.hpp"

#include <limits>

namespace cardgolf::bots {
namespace {

using grid::Card;
using grid::Slot;

/// A sixteenth of a stroke of impatience, as a chance. At its height it outweighs the match.
constexpr int price_of_impatience = certain / 1024;

}  // namespace

Lookahead::Lookahead(const Model& model, const grid::State& state, Goal goal) noexcept
    : model_(model),
      rules_(model.rules()),
      state_(state),
      cards_(state.grid(state.to_move())),
      endings_(model, state),
      impatience_(impatience(state) * price_of_impatience) {
  if (goal == Goal::match) {
    stakes_.emplace(model, state, state.to_move(), expected_scores(model, state));
  }
  if (is_last_hole() && state.phase() != Phase::tee_off) look_for_the_end();
  if (state.phase() == Phase::turn) search_draw();
}

Outlook Lookahead::outlook(Move move, Card drawn) const noexcept {
  if (move == rules_.draw()) return draw_;
  const bool turns = turns_a_card(rules_, cards_, move);
  if (!ends_match(turns)) return judge(endings_.forecast(move, drawn), turns);
  // A flip or a skip leaves the grid as it is: its face-down cards are turned up either way.
  const grid::Grid cards =
      places_a_card(rules_, move)
          ? with(cards_, rules_.slot_of(move), is_known(drawn) ? drawn : state_.top())
          : cards_;
  return showdown_->outlook(cards, endings_.face_down_cards(drawn));
}

PerRank<Outlook> Lookahead::by_card(Move move, Card drawn) const noexcept {
  PerRank<Outlook> outlooks;
  const grid::CardPool pool = endings_.face_down_cards(drawn);
  const grid::RankSet ranks =
      rules_.variant().all_ranks().where([&](Card rank) { return pool.contains(rank); });
  if (!ends_match(true)) {
    const PerRank<Forecast> forecasts = endings_.by_card(move, drawn);
    for (const Card card : ranks) outlooks[to_int(card)] = judge(forecasts[to_int(card)], true);
  } else if (places_a_card(rules_, move)) {
    outlooks.fill(outlook(move, drawn));
  } else {
    for (const Card card : ranks) {
      outlooks[to_int(card)] =
          showdown_->outlook(with(cards_, rules_.slot_of(move), card), without(pool, card));
    }
  }
  return outlooks;
}

MoveSet Lookahead::distinct_moves(Card drawn) const noexcept {
  MoveSet moves = is_known(drawn) ? grid::detail::uses_of_the_drawn_card(rules_, cards_)
                                  : state_.legal_moves(rules_);
  const grid::SlotSet repeats = rules_.variant().all_slots() - endings_.distinct_slots();
  for (const Move first :
       {grid::Rules::take(Slot{0}), rules_.swap(Slot{0}), rules_.flip(Slot{0})}) {
    moves = moves - MoveSet::counted_from(first, repeats);
  }
  return moves;
}

Move Lookahead::best(Card drawn) const noexcept {
  const bool searched = state_.phase() == Phase::turn && is_known(drawn);
  return searched ? uses_[to_int(drawn)] : choose(drawn).move;
}

int Lookahead::price_of_a_stroke(Forecast forecast) const noexcept {
  forecast.margin -= one_stroke;
  const int better = judge(forecast, true).cost();
  forecast.margin += 2 * one_stroke;
  return (judge(forecast, true).cost() - better) / 2;
}

int Lookahead::strokes_given_up(Move move, int win) const noexcept {
  const bool turns = turns_a_card(rules_, cards_, move);
  const bool last_turn =
      state_.out() != Seat::none || ends_match(turns) || (turns && cards_.face_down().size() == 1);
  return last_turn || !stakes_ ? 0 : stakes_->strokes_given_up(model_, win);
}

Lookahead::Choice Lookahead::choose(Card drawn) const noexcept {
  Choice best;
  int lowest = std::numeric_limits<int>::max();
  for (const Move move : distinct_moves(drawn)) {
    const Outlook next = outlook(move, drawn);
    if (next.cost() >= lowest) continue;
    lowest = next.cost();
    best = {move, next};
  }
  return best;
}

/// Impatience counts only against a move that `turns` no card up.
Outlook Lookahead::judge(const Forecast& forecast, bool turns) const noexcept {
  return {forecast, stakes_ ? stakes_->win(forecast) : 0, turns ? 0 : impatience_};
}

void Lookahead::look_for_the_end() noexcept {
  ends_match_[0] = turn_ends_hole(rules_, state_, false);
  ends_match_[1] =
      cards_.face_down().size() > 1 ? ends_match_[0] : turn_ends_hole(rules_, state_, true);
  if (ends_match_[0] || ends_match_[1]) showdown_.emplace(model_, state_, state_.to_move());
}

void Lookahead::search_draw() noexcept {
  const grid::CardPool draws = possible_draws(state_);
  Mixture mixture;
  for (const Card drawn : rules_.variant().all_ranks()) {
    if (!draws.contains(drawn)) continue;
    const Choice use = choose(drawn);
    uses_[to_int(drawn)] = use.move;
    mixture.add(draws.count(drawn), use.outlook);
  }
  draw_ = mixture.outlook();
}

}  // namespace cardgolf::bots
