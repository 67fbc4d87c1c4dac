#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "history/origin.hpp"
#include "history/step.hpp"

namespace cardgolf {

/// A line of play: an origin and every step since, chance moves too.
template <GameState State>
class Line {
 public:
  using Rules = typename State::Rules;

  explicit Line(Origin<State> origin, std::vector<Step> steps = {}) noexcept
      : origin_(std::move(origin)), steps_(std::move(steps)) {}

  [[nodiscard]] const Origin<State>& origin() const noexcept { return origin_; }
  [[nodiscard]] std::span<const Step> steps() const noexcept { return steps_; }

  /// Afterwards one decision and all that is dealt after it can be added without failing.
  void make_room() {
    constexpr std::size_t longest_deal = 64;
    if (steps_.capacity() - steps_.size() < longest_deal) [[unlikely]] {
      steps_.reserve(steps_.size() + (steps_.size() / 4) + (16 * longest_deal));
    }
  }
  void add(Step step) { steps_.push_back(step); }
  void truncate(std::size_t count) noexcept;

  void dismiss_dealer() noexcept {
    origin_.dismiss_dealer();
    checkpoints_.clear();
  }

  /// The game as it stood after `count` steps. It is quick when `count` is near the last one.
  [[nodiscard]] Snapshot<State> after(const Rules& rules, std::size_t count) const;

 private:
  struct Checkpoint {
    std::size_t count;
    Snapshot<State> game;
  };

  void forget_checkpoints_after(std::size_t count) const noexcept;

  Origin<State> origin_;
  std::vector<Step> steps_;
  mutable std::vector<Checkpoint> checkpoints_;  ///< Ascending.
};

}  // namespace cardgolf
