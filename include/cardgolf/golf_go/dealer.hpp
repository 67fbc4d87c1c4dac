#pragma once

#include <cstdint>

#include "cardgolf/detail/inlining.hpp"
#include "cardgolf/detail/streams.hpp"
#include "cardgolf/golf_go/state.hpp"
#include "cardgolf/random.hpp"

namespace cardgolf::golf_go {

/// Answers Golf-Go's chance moves. The Outcomes and Course cards come from the seed and the hole
/// alone. So do the random numbers behind a hole's Shot Grades and Impact cards, but those decks
/// carry over from hole to hole, so the cards also depend on what earlier play left in them.
class Dealer {
 public:
  /// The dealer of a new game.
  constexpr explicit Dealer(std::uint64_t seed) noexcept : seed_(seed) {}

  /// A dealer that takes over at `state`.
  constexpr Dealer(const State& state, std::uint64_t seed) noexcept
      : Dealer(cardgolf::detail::resumed_seed(seed, salt(cardgolf::detail::Access::table(state)))) {
    start_hole(state.hole());
  }

  /// The chance move that `state` is waiting for. Ask once for each, and play it.
  [[nodiscard]] CARDGOLF_INLINE constexpr Move next(const Rules& rules,
                                                    const State& state) noexcept {
    if (state.phase() == Phase::grade_card) {
      return Rules::grade(grades_.pick(state.grade_odds(rules)));
    }
    return next_before_play(cardgolf::detail::Access::table(state));
  }

  constexpr bool operator==(const Dealer&) const = default;

 private:
  using Stream = cardgolf::detail::Stream;

  static constexpr std::uint64_t salt(const detail::Table& table) noexcept {
    std::uint64_t sum = (table.grades.bits() * 61) + (table.impact_deck.bits() * 32) + table.hole;
    for (const Landings spots : table.balls.landings) sum = (sum * 61) + spots.bits();
    return sum;
  }

  constexpr Move next_before_play(const detail::Table& table) noexcept {
    using cardgolf::detail::stream;
    if (table.hole != hole_) start_hole(table.hole);
    if (table.phase == Phase::impact_card) return Rules::impact(impacts_.pick(table.impact_deck));
    if (table.phase == Phase::course_card) {
      return Rules::par(stream(seed_, Stream::course, hole_).pick(table.course));
    }
    Random coin = stream(seed_, Stream::setup, table.outcomes_drawn);
    return Rules::outcomes(static_cast<Difficulty>(coin.below(2)));
  }

  constexpr void start_hole(int hole) noexcept {
    hole_ = hole;
    grades_ = cardgolf::detail::stream(seed_, Stream::deck, hole);
    impacts_ = cardgolf::detail::stream(seed_, Stream::impact, hole);
  }

  std::uint64_t seed_;
  Random grades_{0};
  Random impacts_{0};
  int hole_ = -1;
};

}  // namespace cardgolf::golf_go
