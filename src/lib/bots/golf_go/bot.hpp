#pragma once

#include <memory>
#include <vector>

#include "bots/advice.hpp"
#include "cardgolf/golf_go/state.hpp"
#include "cardgolf/random.hpp"

namespace cardgolf::bots {

/// A Golf-Go opponent and adviser. Its answers depend on its arguments alone: what it remembers
/// from earlier calls only makes it faster. One thread at a time.
class GolfGoBot {
 public:
  /// The rules must outlive the bot.
  GolfGoBot(const golf_go::Rules& rules, Level level);
  GolfGoBot(GolfGoBot&& other) noexcept;
  GolfGoBot& operator=(GolfGoBot&& other) noexcept;
  ~GolfGoBot();

  /// A seat must be to move, and `state` is a sample made for that seat.
  Move choose(const golf_go::State& state, Random& random);

  /// Every legal move, best first, in the expert's opinion. The expert chooses the first.
  std::vector<Advice> advise(const golf_go::State& state);

 private:
  class Expert;

  const golf_go::Rules* rules_;
  Level level_;
  std::unique_ptr<Expert> expert_;  ///< Made when it is first asked.
};

}  // namespace cardgolf::bots
