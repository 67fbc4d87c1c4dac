#include "history/history.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace cardgolf {
namespace {

constexpr std::size_t moves_per_checkpoint = 128;

}  // namespace

template <GameState State>
Snapshot<State> History<State>::replay(const Rules& rules, std::size_t count) {
  if (checkpoints_.empty()) checkpoints_.push_back(origin_.snapshot(rules));
  const std::size_t nearest = std::min(checkpoints_.size() - 1, count / moves_per_checkpoint);
  Snapshot<State> game = checkpoints_[nearest];
  for (std::size_t played = nearest * moves_per_checkpoint; played < count; ++played) {
    if (played == checkpoints_.size() * moves_per_checkpoint) checkpoints_.push_back(game);
    const bool dealt = origin_.seed && is_chance(game.state.phase());
    const Move move = dealt ? game.dealer.next(rules, game.state) : moves_[played];
    detail::Access::flow(rules, game.state).play(move);
  }
  return game;
}

template <GameState State>
Snapshot<State> History<State>::undo(const Rules& rules) {
  std::size_t count = moves_.size();
  while (origin_.seed && count > 0 && rules.is_chance(moves_[count - 1])) --count;
  if (count == 0) throw Error(Status::nothing_to_undo, "there is no move to take back");
  --count;

  const Snapshot<State> game = replay(rules, count);
  log_.catch_up(rules, origin_, moves_);
  log_.undo(rules, game.state, count);
  truncate(count);
  while (checkpoints_.size() > (count / moves_per_checkpoint) + 1) checkpoints_.pop_back();
  return game;
}

template class History<grid::State>;
template class History<golf_go::State>;

}  // namespace cardgolf
