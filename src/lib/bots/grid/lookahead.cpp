#include "bots/grid/lookahead.hpp"

namespace cardgolf::bots {
namespace {

using grid::Card;
using grid::Slot;

constexpr MoveSet all_moves = MoveSet::first(grid::max_decisions);

/// `state` without the guesses at other seats' secrets.
grid::State movers_knowledge(grid::State state) {
  hide_from(cardgolf::detail::Access::table(state), state.to_move());
  return state;
}

/// The takes and swaps on these `slots`.
MoveSet placings(const grid::Rules& rules, grid::SlotSet slots) {
  return MoveSet::counted_from(grid::Rules::take(Slot{0}), slots) |
         MoveSet::counted_from(rules.swap(Slot{0}), slots);
}

}  // namespace

Lookahead::Lookahead(const Model& model, const grid::State& state, Goal goal,
                     Manner manner) noexcept
    : model_(model),
      rules_(model.rules()),
      state_(movers_knowledge(state)),
      cards_(state.grid(state.to_move())),
      endings_(model, state_, manner == Manner::hurried),
      impatience_(manner == Manner::patient ? 0 : impatience(state) * price_of_impatience) {
  const MoveSet knock = rules_.options().knock ? MoveSet::of(rules_.knock()) : MoveSet();
  hastening_ = knock | grid::detail::flips(rules_, cards_) |
               placings(rules_, cards_.face_down()).only_if(!rules_.options().lay_face_down);
  closing_ = cards_.face_down_count() == 1 ? hastening_ : knock;
  if (state.out() != Seat::none) closing_ = all_moves;
  if (goal == Goal::match) {
    stakes_.emplace(rules_, model.pace(), state_, state.to_move(),
                    expected_scores(model, endings_.scene(), state_, endings_.standing()));
  }
  if (is_last_hole() && state.phase() != Phase::tee_off) look_for_the_end();
  const Card card = card_at_hand(state);
  const grid::SlotSet foolish = endings_.usable_slots().where([&](Slot slot) {
    return is_known(card) && endings_.sensible(slot, grid::RankSet::of(card)).empty();
  });
  consider(distinct_moves(state.drawn()) - MoveSet::of(rules_.draw()) - placings(rules_, foolish),
           state.drawn(), best_);
  if (state.phase() == Phase::turn) search_draw(manner == Manner::hurried);
}

Outlook Lookahead::outlook(Move move, Card drawn) const noexcept {
  if (move == rules_.draw()) return draw_;
  if (!ends_match(move)) return judge(endings_.forecast(move, drawn), move);
  // Only a take or a swap changes the grid: its face-down cards are turned up either way.
  Layout cards = endings_.scene().own().cards;
  if (places_a_card(rules_, move)) {
    const Slot slot = rules_.slot_of(move);
    cards = cards.without(slot).with(slot, is_known(drawn) ? drawn : state_.top());
  }
  return showdown_->outlook(cards, endings_.unknown_cards(drawn), puts_out(rules_, state_, move));
}

Outlook Lookahead::outlook(Move move, Card drawn, Card found) const noexcept {
  if (!ends_match(move)) return judge(endings_.forecast(move, drawn, found), move);
  if (places_a_card(rules_, move)) return outlook(move, drawn);
  return showdown_->outlook(endings_.scene().own().cards.with(rules_.slot_of(move), found),
                            without(endings_.unknown_cards(drawn), found),
                            puts_out(rules_, state_, move));
}

MoveSet Lookahead::distinct_moves(Card drawn) const noexcept {
  const MoveSet moves = is_known(drawn) ? grid::detail::uses_of_the_drawn_card(rules_, cards_)
                                        : state_.legal_moves(rules_);
  const grid::SlotSet repeats = rules_.variant().all_slots() - endings_.usable_slots();
  return moves - placings(rules_, repeats) - MoveSet::counted_from(rules_.flip(Slot{0}), repeats) -
         MoveSet::counted_from(rules_.tee_off(Slot{0}), repeats);
}

Move Lookahead::best(Card drawn) const noexcept {
  const bool searched = state_.phase() == Phase::turn && is_known(drawn);
  return (searched ? uses_[to_int(drawn)] : best_).move;
}

bool Lookahead::rivals_keep_secrets() const noexcept {
  return std::ranges::any_of(rivals(state_, state_.to_move()),
                             [&](Seat rival) { return !state_.secret(rival).empty(); });
}

int Lookahead::price_of_a_stroke(Forecast forecast) const noexcept {
  forecast.margin -= one_stroke;
  const int better = judge(forecast, best_.move).cost();
  forecast.margin += 2 * one_stroke;
  return (judge(forecast, best_.move).cost() - better) / 2;
}

void Lookahead::consider(MoveSet moves, Card drawn, Choice& best) const noexcept {
  for (const Move move : moves) {
    const Outlook next = outlook(move, drawn);
    const int cost = next.cost();
    if (cost < best.cost || (cost == best.cost && move < best.move)) best = {move, next, cost};
  }
}

Outlook Lookahead::judge(Forecast forecast, Move move) const noexcept {
  // A close knock gains nothing on an expert, and spares a weaker rival the chance to knock badly.
  if (stakes_ && is_knock(rules_, move)) forecast.margin += one_stroke / 2;
  return {forecast, stakes_ ? stakes_->win(forecast, !closing_.contains(move)) : 0,
          hastening_.contains(move) ? 0 : impatience_};
}

/// The odds say too little of a card that a rival has seen and kept, so that is left to the
/// network.
void Lookahead::look_for_the_end() noexcept {
  if (rivals_keep_secrets()) return;
  if (turn_ends_hole(rules_, state_, false)) {
    ending_match_ = all_moves - MoveSet::of(rules_.draw());
  } else if (!closing_.empty() && turn_ends_hole(rules_, state_, true)) {
    ending_match_ = closing_;
  }
  if (!ending_match_.empty()) showdown_.emplace(model_, state_, state_.to_move());
}

/// Each slot that is searched can only make the draw better.
void Lookahead::search_draw(bool hurried) noexcept {
  constexpr int rounding = 8;  // More than a mean's cost can be off by.
  const grid::CardPool draws = possible_draws(state_);
  const MoveSet uses = grid::detail::uses_of_the_drawn_card(rules_, cards_);
  MoveSet moves = MoveSet::of(rules_.skip());
  for (grid::SlotSet rest = endings_.usable_slots(); !rest.empty(); moves = MoveSet()) {
    const Slot slot = most_promising(rest);
    rest.erase(slot);
    moves |= MoveSet::of(rules_.flip(slot));
    for (const Card drawn : endings_.search_draws(slot)) {
      consider(MoveSet::of(rules_.swap(slot)), drawn, uses_[to_int(drawn)]);
    }
    for (const Card drawn : endings_.draws().only_if(!(moves & uses).empty())) {
      consider(moves & uses, drawn, uses_[to_int(drawn)]);
    }
    const bool all_used = std::ranges::all_of(
        endings_.draws(), [&](Card drawn) { return uses_[to_int(drawn)].cost < Choice().cost; });
    if (!rest.empty() && !(hurried && all_used)) continue;
    Mixture mixture;
    for (const Card drawn : endings_.draws()) {
      mixture.add(draws.count(drawn), uses_[to_int(drawn)].outlook);
    }
    draw_ = mixture.outlook();
    if (draw_.cost() + rounding < best_.cost) break;
  }
  consider(MoveSet::of(rules_.draw()), Card::none, best_);
}

/// A slot that is good for one card is good for most.
Slot Lookahead::most_promising(grid::SlotSet slots) const noexcept {
  const Layout& cards = endings_.scene().own().cards;
  return std::ranges::max(slots, {}, [&](Slot slot) {
    if (!is_known(cards[slot])) return floor_strokes(model_.mean());
    return cards.cancelled().contains(slot) ? grid::min_card_strokes
                                            : model_.variant().strokes(cards[slot]);
  });
}

}  // namespace cardgolf::bots
