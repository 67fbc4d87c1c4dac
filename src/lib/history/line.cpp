#include "history/line.hpp"

#include <bit>

namespace cardgolf {
namespace {

constexpr std::size_t steps_per_checkpoint = 128;

/// Checkpoints thin out with their distance from `target`: it keeps the last odd multiple of 128
/// steps, the last odd multiple of 256, and so on. So there are few, and none is far off.
bool is_worth_a_checkpoint(std::size_t count, std::size_t target) noexcept {
  if (count == 0 || count % steps_per_checkpoint != 0) return false;
  return target - count < std::size_t{2} << std::countr_zero(count);
}

}  // namespace

/// By less than a vector would, so that a long game stays small.
template <GameState State>
void Line<State>::grow() {
  const std::size_t size = count_ + (count_ / 4) + (16 * longest_deal);
  room_.reserve(size);
  room_.resize(size);
}

template <GameState State>
void Line<State>::truncate(std::size_t count) noexcept {
  count_ = count;
  forget_checkpoints_after(count);
}

template <GameState State>
void Line<State>::forget_checkpoints_after(std::size_t count) const noexcept {
  while (!checkpoints_.empty() && checkpoints_.back().count > count) checkpoints_.pop_back();
}

template <GameState State>
Snapshot<State> Line<State>::after(const Rules& rules, std::size_t count) const {
  forget_checkpoints_after(count);
  Checkpoint now =
      checkpoints_.empty() ? Checkpoint{0, origin_.snapshot(rules)} : checkpoints_.back();
  std::erase_if(checkpoints_,
                [&](const Checkpoint& old) { return !is_worth_a_checkpoint(old.count, count); });
  checkpoints_.reserve(std::bit_width(count / steps_per_checkpoint));
  auto& [state, chance] = now.game;
  while (now.count < count) {
    chance.pass(rules, state);
    room_[now.count++].play(rules, state);
    if (is_worth_a_checkpoint(now.count, count)) checkpoints_.push_back(now);
  }
  return now.game;
}

template class Line<grid::State>;
template class Line<golf_go::State>;

}  // namespace cardgolf
