#include "bots/golf_go/solver.hpp"

#include <algorithm>

namespace cardgolf::bots::golf {
namespace {

/// Bounds cost more than they save with fewer cards than this.
constexpr int cards_worth_bounding = 4;

}  // namespace

Solver::Solver(const Rules& rules) : rules_(rules), decks_(rules), full_deck_(decks_.full()) {}

double Solver::strokes_with(const State& state, Shot shot) {
  lay_out(state);
  const Table& table = Access::table(state);
  return shot_value({lie_to_play(state), strokes_left(state)}, shot,
                    decks_.draw(decks_.find(table), state.ruled_out()), Hand::on(table));
}

void Solver::lay_out(const State& state) {
  int layout = 0;
  for (const auto card : Access::table(state).outcomes) layout = (2 * layout) + to_int(card);
  if (layout == layout_) return;
  layout_ = layout;
  for (int lie = 0; lie < golf_go::lie_count; ++lie) {
    outcomes_[lie] = state.outcomes(rules_, static_cast<Lie>(lie));
  }
  for (int left = 1; left < most_strokes; ++left) {
    for (const Lie lie : course_lies) outlooks_[left][to_int(lie)] = look_ahead({lie, left});
  }
}

/// The outlooks with fewer strokes left must be known.
Solver::Outlook Solver::look_ahead(Ball ball) const {
  Outlook outlook;
  for (const auto& row : outcomes_[to_int(ball.lie)]) {
    for (const Lie spot : row) {
      const double best_case = strokes_from_landing(spot, ball.left, [&](int left) {
        const Outlook& next = outlooks_[left][to_int(spot)];
        for (const Impact kind : golf_go::detail::all_impacts) {
          outlook.useful.add(kind,
                             std::max(0, next.useful.count(kind) - outlook.useful.count(kind)));
        }
        return next.hopeless ? left : 0;
      });
      outlook.hopeless = outlook.hopeless && best_case == ball.left;
    }
  }
  if (outlook.hopeless) return outlook;
  // A second Reshuffler for one shot finds nothing to shuffle back.
  for (const Impact kind : golf_go::detail::fitting(ball.lie)) {
    outlook.useful.add(kind,
                       kind == Impact::reshuffler ? 1 : golf_go::detail::max_of_a_kind_per_shot);
  }
  return outlook;
}

double Solver::value(Ball ball, Decks::Deck& deck, const Hand& held) {
  const Outlook& outlook = outlooks_[ball.left][to_int(ball.lie)];
  if (outlook.hopeless) return ball.left;
  const Hand hand = held.reduced(outlook.useful);
  std::uint64_t key = ball.left;
  key = (key * golf_go::ordered_lie_count) + to_int(ball.lie);
  key = (key << golf_go::category_count) + layout_;
  key = (key << Decks::id_bits) + deck.id;
  key = (key << Hand::key_bits) + hand.key();
  if (const auto known = values_.find(key)) return *known;

  const bool bounded = !hand.endless && hand.cards.size() >= cards_worth_bounding;
  const double strokes = bounded ? search_with_bounds(ball, deck, hand) : search(ball, deck, hand);
  values_.insert(key, strokes);
  return strokes;
}

double Solver::search(Ball ball, Decks::Deck& deck, const Hand& hand) {
  double best = ball.left;
  for (const Preparation& preparation : remembered_preparations(ball.lie, hand)) {
    const Decks::Draw& draw = draw_after(deck, preparation);
    for (const Shot shot : all_shots) {
      best = std::min(best, shot_value(ball, shot, draw, preparation.hand));
    }
  }
  return best;
}

/// Tries shots in the order of what they would be worth if cards never ran out, and stops at the
/// first that could not beat the best even then.
double Solver::search_with_bounds(Ball ball, Decks::Deck& deck, const Hand& hand) {
  struct Candidate {
    double bound;
    Shot shot;
    const Preparation* preparation;
  };
  const std::vector<Preparation> choices = preparations(rules_, ball.lie, hand);
  std::vector<Candidate> candidates;
  candidates.reserve(choices.size() * golf_go::shot_count);
  for (const Preparation& preparation : choices) {
    const Decks::Draw& draw = draw_after(deck, preparation);
    const Hand endless = preparation.hand.made_endless();
    for (const Shot shot : all_shots) {
      candidates.push_back({shot_value(ball, shot, draw, endless), shot, &preparation});
    }
  }
  std::ranges::sort(candidates, {}, &Candidate::bound);
  double best = ball.left;
  for (const auto& [bound, shot, preparation] : candidates) {
    if (bound >= best) break;
    best =
        std::min(best, shot_value(ball, shot, draw_after(deck, *preparation), preparation->hand));
  }
  return best;
}

double Solver::shot_value(Ball ball, Shot shot, const Decks::Draw& draw, const Hand& hand) {
  double sum = 0;
  for (int i = 0; i < grade_count; ++i) {
    if (draw.next[i] == nullptr) continue;
    const Lie spot = outcomes_[to_int(ball.lie)][to_int(shot)][i];
    const auto play_on = [&](int left) { return value({spot, left}, *draw.next[i], hand); };
    sum += draw.odds.count(i + 1) * strokes_from_landing(spot, ball.left, play_on);
  }
  return sum / draw.odds.size();
}

/// Only for small or endless hands, of which there are a few hundred.
const std::vector<Preparation>& Solver::remembered_preparations(Lie lie, const Hand& hand) {
  auto& known = preparations_[(hand.key() * golf_go::ordered_lie_count) + to_int(lie)];
  if (known.empty()) known = preparations(rules_, lie, hand);
  return known;
}

const Decks::Draw& Solver::draw_after(Decks::Deck& deck, const Preparation& preparation) {
  return decks_.draw(preparation.reshuffled ? full_deck_ : deck, preparation.ruled_out);
}

}  // namespace cardgolf::bots::golf
