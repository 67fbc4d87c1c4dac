#include "bots/golf_go/standings.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace cardgolf::bots::golf {
namespace {

int score_with(int spare) { return golf_go::max_over_par - spare; }

ScoreOdds odds_of(const Finish& finish) {
  int least = most_strokes - 1;
  int most = 0;
  while (finish.chance(least) == 0) --least;
  while (finish.chance(most) == 0) ++most;
  ScoreOdds odds(score_with(least), score_with(most));
  for (int spare = most; spare <= least; ++spare) {
    odds.add(score_with(spare), finish.chance(spare) * (certain / Finish::sure));
  }
  return odds;
}

Hand just(Impact card) {
  Hand hand;
  hand.cards.add(card);
  return hand;
}

/// An Opportunist is taken to be worth the mean of the cards that it may copy.
ImpactPool without_opportunists(ImpactPool cards) {
  cards.remove(Impact::opportunist, cards.count(Impact::opportunist));
  return cards;
}

int holes_after(const Rules& rules, const State& state) { return rules.holes() - state.hole() - 1; }

}  // namespace

void Standings::look_at(const State& state) {
  rivals_ = rules_.seats() - state.retired() - SeatSet::of(state.to_move());
  for (const Seat rival : rivals_) gains_[rival] = gain_from_hand(state, rival);
  if (layout_ == layout_of(state) && holes_to_come_ == holes_after(rules_, state)) return;
  const ScoreOdds hole = odds_of(fresh_hole(Hand()).finish);
  layout_ = layout_of(state);
  holes_to_come_ = holes_after(rules_, state);
  to_come_ = ScoreOdds();
  for (int i = 0; i < holes_to_come_; ++i) to_come_ = to_come_ + hole;
}

Standing Standings::standing(const State& state, const Table& table) {
  Standing result;
  std::array<ScoreOdds, golf_go::max_players - 1> totals;
  int count = 0;
  for (const Seat rival : rivals_) {
    Finish finish = solver_.value(Ball::of(state, rival), table, Hand()).finish;
    for (int spare = 1; spare < most_strokes; ++spare) {
      finish.at_least[spare] = static_cast<std::uint16_t>(std::clamp<int>(
          finish.at_least[spare] + gains_[rival][spare], 0, finish.at_least[spare - 1]));
    }
    result.rivals_spare += finish.spare() / rivals_.size();
    totals[count] = to_come_ + odds_of(finish);
    totals[count++].shift(state.total(rival));
  }
  const Field field{std::span(totals).first(count)};
  for (int spare = 0; spare < most_strokes; ++spare) {
    const int total = state.total(state.to_move()) + score_with(spare);
    result.wins[spare] = to_come_.mean([&](int later) { return field.win(total + later); });
  }
  return result;
}

/// Fitted to self-play with two to four players. It keeps the order of any two chances.
std::int64_t Standings::against_gamblers(const State& state, std::int64_t win) const noexcept {
  const auto has_finished = [&](Seat rival) { return Ball::of(state, rival).is_finished(); };
  if (holes_after(rules_, state) > 0 || std::ranges::any_of(rivals_, has_finished)) return win;
  return win - (win * (certain - win) / certain / 8);
}

/// With refills a kept card takes the place of a new one. Without them it is used sooner or later,
/// but less often while others like it are in the hand.
std::int64_t Standings::worth_of_keeping(const State& state, ImpactPool cards) {
  if (holes_after(rules_, state) == 0 || cards.empty()) return 0;
  const std::int64_t without = fresh_hole(Hand()).cost;
  const ImpactPool deck = without_opportunists(rules_.impact_deck());
  std::int64_t all = 0;
  std::int64_t kept = 0;
  for (const Impact kind : deck.kinds_held()) {
    const std::int64_t worth = without - fresh_hole(just(kind)).cost;
    all += deck.count(kind) * worth;
    kept += cards.count(kind) * worth;
  }
  const std::int64_t average = all / std::max(deck.size(), 1);
  kept += cards.count(Impact::opportunist) * average;
  const bool refills = rules_.impact_draw() == golf_go::ImpactDraw::refill;
  return refills ? kept - (cards.size() * average) : kept / 2;
}

Value Standings::fresh_hole(const Hand& hand) {
  Blend blend;
  for (const int par : rules_.course_deck().kinds_held()) {
    const Ball ball{golf_go::tee_for(par), par + golf_go::max_over_par};
    blend.add(rules_.course_deck().count(par), solver_.value(ball, hand));
  }
  return blend.value();
}

/// Each card is as likely as any other that the mover cannot see. Its gain is judged by itself and
/// with a full deck, for which the solver soon knows every answer.
BySpare<int> Standings::gain_from_hand(const State& state, Seat rival) {
  constexpr int most_cards_of_use = 4;
  const int held = std::min(state.hand(rival).size(), most_cards_of_use);
  const Ball ball = Ball::of(state, rival);
  if (held == 0 || ball.is_finished()) return {};

  Table table = Access::table(state);
  golf_go::detail::hide_from(table, table.seat);
  const ImpactPool unseen = without_opportunists(table.impact_deck);
  if (unseen.empty()) return {};
  Blend with_a_card;
  for (const Impact kind : unseen.kinds_held()) {
    with_a_card.add(unseen.count(kind), solver_.value(ball, just(kind)));
  }
  const Finish with = with_a_card.value().finish;
  const Finish without = solver_.value(ball, Hand()).finish;
  BySpare<int> gain{};
  for (int i = 0; i < most_strokes; ++i) gain[i] = held * (with.at_least[i] - without.at_least[i]);
  return gain;
}

}  // namespace cardgolf::bots::golf
