#include "bots/golf_go/solver.hpp"

#include <algorithm>
#include <tuple>

namespace cardgolf::bots::golf {
namespace {

/// Bounds cost more than they save with fewer cards than this.
constexpr int cards_worth_bounding = 4;
constexpr auto all_lies = Set<Lie, std::uint16_t>::first(golf_go::lie_count);

}  // namespace

int layout_of(const State& state) noexcept {
  int layout = 0;
  for (const auto card : Access::table(state).outcomes) layout = (2 * layout) + to_int(card);
  return layout;
}

Solver::Solver(const Rules& rules) : rules_(rules), decks_(rules), full_deck_(decks_.full()) {
  for (int spare = 0; spare < most_strokes; ++spare) {
    finished_[spare] = {-spare * stroke_cost, Finish::with(spare)};
  }
}

void Solver::play_for(const Costs& costs) {
  if (std::ranges::equal(costs, finished_, {}, {}, &Value::cost)) return;
  values_ = ValueCache();
  for (int spare = 0; spare < most_strokes; ++spare) finished_[spare].cost = costs[spare];
}

void Solver::lay_out(const State& state) {
  if (layout_of(state) == layout_) return;
  layout_ = layout_of(state);
  for (const Lie lie : all_lies) outcomes_[to_int(lie)] = state.outcomes(rules_, lie);
  for (int left = 1; left <= most_strokes; ++left) {
    for (const Lie lie : all_lies) outlooks_[left][to_int(lie)] = look_ahead({lie, left});
  }
}

/// The outlooks with fewer strokes left must be known.
Solver::Outlook Solver::look_ahead(Ball ball) const {
  Outlook outlook;
  for (const auto& row : outcomes_[to_int(ball.lie)]) {
    for (const Lie spot : row) {
      const Ball landed = ball.landed_on(spot);
      if (landed.is_finished()) {
        outlook.hopeless = outlook.hopeless && landed.left == 0;
        continue;
      }
      const Outlook& next = outlooks_[landed.left][to_int(spot)];
      outlook.hopeless = outlook.hopeless && next.hopeless;
      for (const Impact kind : golf_go::detail::all_impacts) {
        outlook.useful.add(kind, std::max(0, next.useful.count(kind) - outlook.useful.count(kind)));
      }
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

Value Solver::value(Ball ball, Decks::Deck& deck, const Hand& held) {
  if (ball.is_finished()) return finished_[ball.left];
  const Outlook& outlook = outlooks_[ball.left][to_int(ball.lie)];
  if (outlook.hopeless) return finished_[0];
  const Hand hand = held.reduced(outlook.useful);
  std::uint64_t key = ball.left;
  key = (key * golf_go::lie_count) + to_int(ball.lie);
  key = (key << golf_go::category_count) + layout_;
  key = (key << Decks::id_bits) + deck.id;
  key = (key << Hand::key_bits) + hand.key();
  if (const Value* known = values_.find(key)) return *known;

  const bool bounded = !hand.endless && hand.cards.size() >= cards_worth_bounding;
  const Value best = bounded ? search_with_bounds(ball, deck, hand) : search(ball, deck, hand);
  values_.insert(key, best);
  return best;
}

Value Solver::search(Ball ball, Decks::Deck& deck, const Hand& hand) {
  Blend best;
  best.add(1, finished_[0]);
  for (const Preparation& preparation : remembered_preparations(ball.lie, hand)) {
    const Decks::Draw& draw = draw_after(deck, preparation);
    for (const Shot shot : all_shots) {
      best.keep_cheaper(shot_value(ball, shot, draw, preparation.hand));
    }
  }
  return best.value();
}

/// Tries shots in the order of what they would be worth if cards never ran out, and stops at the
/// first that could not beat the best even then.
Value Solver::search_with_bounds(Ball ball, Decks::Deck& deck, const Hand& hand) {
  struct Candidate {
    std::int64_t bound;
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
      candidates.push_back({shot_value(ball, shot, draw, endless).cost(), shot, &preparation});
    }
  }
  std::ranges::sort(candidates, {}, [](const Candidate& candidate) {
    return std::tie(candidate.bound, candidate.preparation, candidate.shot);
  });
  Blend best;
  best.add(1, finished_[0]);
  for (const auto& [bound, shot, preparation] : candidates) {
    if (bound >= best.cost()) break;
    best.keep_cheaper(shot_value(ball, shot, draw_after(deck, *preparation), preparation->hand));
  }
  return best.value();
}

Blend Solver::shot_value(Ball ball, Shot shot, const Decks::Draw& draw, const Hand& hand) {
  Blend blend;
  for (int i = 0; i < grade_count; ++i) {
    if (draw.next[i] == nullptr) continue;
    const Ball landed = ball.landed_on(outcomes_[to_int(ball.lie)][to_int(shot)][i]);
    blend.add(draw.odds.count(i + 1),
              landed.is_finished() ? finished_[landed.left] : value(landed, *draw.next[i], hand));
  }
  return blend;
}

/// Only for small or endless hands, of which there are a few hundred.
const std::vector<Preparation>& Solver::remembered_preparations(Lie lie, const Hand& hand) {
  auto& known = preparations_[(hand.key() * golf_go::lie_count) + to_int(lie)];
  if (known.empty()) known = preparations(rules_, lie, hand);
  return known;
}

const Decks::Draw& Solver::draw_after(Decks::Deck& deck, const Preparation& preparation) {
  return decks_.draw(preparation.reshuffled ? full_deck_ : deck, preparation.ruled_out);
}

}  // namespace cardgolf::bots::golf
