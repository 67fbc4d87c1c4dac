#include "history/match.hpp"

#include <utility>

namespace cardgolf {
namespace {

using detail::Access;

template <GameState State>
CARDGOLF_INLINE inline void deal_and_record(const typename State::Rules& rules,
                                            Snapshot<State>& game, History<State>& history) {
  while (is_chance(game.state.phase())) {
    const Move move = game.dealer.next(rules, game.state);
    history.add(move);
    Access::flow(rules, game.state).play_chance(move);
  }
}

template <GameState State>
Move draw_by_weight(const typename State::Rules& rules, const State& state, Random& random) {
  const MoveSet moves = state.legal_moves(rules);
  int total = 0;
  for (const Move move : moves) total += state.chance_weight(rules, move);
  auto chosen = moves.begin();
  for (int n = random.below(total); (n -= state.chance_weight(rules, *chosen)) >= 0;) ++chosen;
  return *chosen;
}

}  // namespace

/// Deals `game` up to its first decision, and returns its history if one is kept.
template <GameState State>
std::unique_ptr<History<State>> Match<State>::open(const Origin<State>& origin,
                                                   Snapshot<State>& game) const {
  auto history = std::make_unique<History<State>>(origin);
  if (flags_.dealer) {
    deal_and_record(*rules_, game, *history);
  } else {
    history->forget_seed();
  }
  return history;
}

template <GameState State>
void Match<State>::start(std::uint64_t seed) {
  Snapshot<State> game{State(*rules_), typename State::Dealer(seed)};
  if (flags_.history) {
    auto history = open({.seed = seed}, game);
    if (history_) history->labels() = std::move(history_->labels());
    history_ = std::move(history);
  } else if (flags_.dealer) {
    detail::deal(*rules_, game.state, game.dealer);
  }
  now_ = game;
}

template <GameState State>
void Match<State>::start_at(const State& position, std::uint64_t seed) {
  Snapshot<State> game{position, typename State::Dealer(position, seed)};
  if (flags_.history) {
    history_ = open({.seed = seed, .position = position}, game);
  } else if (flags_.dealer) {
    detail::deal(*rules_, game.state, game.dealer);
  }
  now_ = game;
}

template <GameState State>
void Match<State>::restore(const Snapshot<State>& now, bool dealt, const History<State>* history) {
  if (flags_.dealer && !dealt) {
    throw Error(Status::seed_needed,
                "there is no seed for a dealer to go on with; ask for manual chance");
  }
  if (flags_.history) {
    if (history == nullptr) throw Error(Status::history_needed, "the source keeps no history");
    history_ = std::make_unique<History<State>>(*history);
    if (!flags_.dealer) history_->forget_seed();
  }
  now_ = now;
}

template <GameState State>
Refusal Match<State>::apply_by_hand(Move move) {
  const Refusal refusal = now_.state.check(*rules_, move);
  if (refusal != Refusal::none) return refusal;
  if (history_) history_->add(move);
  Access::flow(*rules_, now_.state).play(move);
  return Refusal::none;
}

template <GameState State>
void Match<State>::decide_and_record(Move move) {
  history_->make_room();
  history_->add(move);
  Access::flow(*rules_, now_.state).play_decision(move);
  deal_and_record(*rules_, now_, *history_);
}

template <GameState State>
int Match<State>::playout(bool whole_game, std::uint64_t seed) {
  const Snapshot<State> before = now_;
  const std::size_t moves_before = history_ ? history_->moves().size() : 0;
  const State& state = now_.state;
  Random random = detail::stream(seed, detail::Stream::playout);
  int decisions = 0;
  try {
    while (!state.is_over() && (whole_game || state.hole() == before.state.hole())) {
      const bool chance = is_chance(state.phase());
      apply(chance ? draw_by_weight(*rules_, state, random)
                   : random.pick(state.legal_moves(*rules_)));
      decisions += !chance;
    }
  } catch (...) {
    now_ = before;
    history_->truncate(moves_before);  // Only a history can throw.
    throw;
  }
  return decisions;
}

template class Match<grid::State>;
template class Match<golf_go::State>;

}  // namespace cardgolf
