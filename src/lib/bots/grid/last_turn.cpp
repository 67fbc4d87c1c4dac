#include "bots/grid/last_turn.hpp"

#include <algorithm>
#include <limits>

#include "bots/grid/common.hpp"
#include "cardgolf/grid/scoring.hpp"

namespace cardgolf::bots {
namespace {

using grid::Card;
using grid::CardPool;
using grid::Grid;

/// Each one more multiplies the work by the number of ranks.
constexpr int most_cards_to_see = 2;

/// The score with which the mover would tie for the match, if the rivals' grids are final.
std::optional<int> score_to_tie(const grid::Rules& rules, const grid::State& state) {
  const bool last_hole = state.hole() >= rules.holes() - 1;
  const int cards_to_see =
      state.grid(state.to_move()).face_down().size() + (state.phase() == Phase::turn);
  if (!last_hole || cards_to_see > most_cards_to_see) return std::nullopt;
  int best = std::numeric_limits<int>::max();
  for (const Seat seat : rivals(state)) {
    if (!state.grid(seat).all_face_up()) return std::nullopt;
    best = std::min(best, state.total(seat) + score(rules.variant(), state.grid(seat)));
  }
  return best - state.total(state.to_move());
}

class LastTurn {
 public:
  LastTurn(const grid::Rules& rules, const grid::State& state, int score_to_tie)
      : rules_(rules), state_(state), score_to_tie_(score_to_tie) {}

  [[nodiscard]] int chance(Move move) const {
    if (move == rules_.draw()) return chance_by_drawing();
    return chance(move, state_.phase() == Phase::turn ? state_.top() : state_.drawn(),
                  state_.unseen());
  }

 private:
  /// A flip or a skip leaves the grid as it is: its face-down cards are turned up either way.
  [[nodiscard]] int chance(Move move, Card card, CardPool unseen) const {
    const Grid cards = state_.grid(state_.to_move());
    const bool places = move < rules_.flip(grid::Slot{0});
    return chance(places ? with(cards, rules_.slot_of(move), card) : cards, unseen);
  }

  [[nodiscard]] int chance(Grid cards, CardPool unseen) const {
    if (cards.all_face_up()) {
      const int strokes = score(rules_.variant(), cards);
      return ((strokes < score_to_tie_) + (strokes <= score_to_tie_)) * (certain / 2);
    }
    return mean(unseen, [&](Card card) {
      return chance(with(cards, *cards.face_down().begin(), card), without(unseen, card));
    });
  }

  [[nodiscard]] int chance_by_drawing() const {
    const MoveSet moves = moves_when_holding(rules_, state_);
    return mean(possible_draws(state_), [&](Card drawn) {
      const CardPool unseen = unseen_after_drawing(state_, drawn);
      int best = 0;
      for (const Move move : moves) {
        if (best < certain) best = std::max(best, chance(move, drawn, unseen));
      }
      return best;
    });
  }

  template <class Chance>
  [[nodiscard]] int mean(CardPool pool, Chance chance_of) const {
    int sum = 0;
    for (const Card card : rules_.variant().all_ranks()) {
      if (pool.contains(card)) sum += pool.count(card) * chance_of(card);
    }
    return sum / pool.size();
  }

  const grid::Rules& rules_;
  const grid::State& state_;
  int score_to_tie_;
};

}  // namespace

std::optional<WinChances> last_turn_chances(const grid::Rules& rules,
                                            const grid::State& state) noexcept {
  const std::optional<int> target = score_to_tie(rules, state);
  if (!target) return std::nullopt;
  const LastTurn turn(rules, state, *target);
  WinChances chances{};
  const MoveSet moves = state.legal_moves(rules);
  for (const Move move : moves) chances[to_int(move)] = turn.chance(move);
  const auto differs = [&](Move move) {
    return chances[to_int(move)] != chances[to_int(moves[0])];
  };
  return std::ranges::any_of(moves, differs) ? std::optional(chances) : std::nullopt;
}

}  // namespace cardgolf::bots
