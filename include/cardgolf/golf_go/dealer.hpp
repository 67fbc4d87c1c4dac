#pragma once

#include <cstdint>

#include "cardgolf/detail/inlining.hpp"
#include "cardgolf/detail/keyed_streams.hpp"
#include "cardgolf/detail/streams.hpp"
#include "cardgolf/golf_go/state.hpp"
#include "cardgolf/key.hpp"

namespace cardgolf::golf_go {
namespace detail {

/// What Dealer and KeyedDealer have in common. Its public members are part of theirs.
template <class Streams>
class BasicDealer {
 public:
  using Secret = typename Streams::Secret;

  /// The chance move that `state` is waiting for. Ask once for each, and play it.
  [[nodiscard]] CARDGOLF_INLINE constexpr Move next(const Rules& rules,
                                                    const State& state) noexcept {
    if (state.phase() == Phase::grade_card) {
      return Rules::grade(pick(grades_, state.grade_odds(rules)));
    }
    return next_before_play(cardgolf::detail::Access::table(state));
  }

  constexpr bool operator==(const BasicDealer&) const = default;

 protected:
  constexpr explicit BasicDealer(const Secret& secret) noexcept : streams_(secret) {}

  constexpr void start_hole(int hole) noexcept {
    hole_ = hole;
    grades_ = streams_.open(Stream::deck, hole);
    impacts_ = streams_.open(Stream::impact, hole);
  }

 private:
  using Stream = cardgolf::detail::Stream;
  using Cursor = typename Streams::Cursor;

  CARDGOLF_INLINE constexpr auto pick(Cursor& cursor, auto cards) noexcept {
    return cards[streams_.below(cursor, cards.size())];
  }

  constexpr Move next_before_play(const Table& table) noexcept {
    if (table.hole != hole_) start_hole(table.hole);
    if (table.phase == Phase::impact_card) return Rules::impact(pick(impacts_, table.impact_deck));
    if (table.phase == Phase::course_card) {
      Cursor course = streams_.open(Stream::course, hole_);
      return Rules::par(pick(course, table.course));
    }
    Cursor coin = streams_.open(Stream::setup, table.outcomes_drawn);
    return Rules::outcomes(static_cast<Difficulty>(streams_.below(coin, 2)));
  }

  Streams streams_;
  Cursor grades_{0};
  Cursor impacts_{0};
  int hole_ = -1;
};

}  // namespace detail

/// Answers Golf-Go's chance moves. The Outcomes and Course cards come from the seed and the hole
/// alone. So do the random numbers behind a hole's Shot Grades and Impact cards, but those decks
/// carry over from hole to hole, so the cards also depend on what earlier play left in them. A seed
/// can be worked out from the cards that it deals.
class Dealer : public detail::BasicDealer<cardgolf::detail::SeededStreams> {
 public:
  /// The dealer of a new game.
  constexpr explicit Dealer(std::uint64_t seed) noexcept : BasicDealer(seed) {}

  /// A dealer that takes over at `state`.
  constexpr Dealer(const State& state, std::uint64_t seed) noexcept
      : Dealer(cardgolf::detail::resumed_seed(seed, salt(cardgolf::detail::Access::table(state)))) {
    start_hole(state.hole());
  }

  constexpr bool operator==(const Dealer&) const = default;

 private:
  static constexpr std::uint64_t salt(const detail::Table& table) noexcept {
    std::uint64_t sum = (table.grades.bits() * 61) + (table.impact_deck.bits() * 32) + table.hole;
    for (const Landings spots : table.balls.landings) sum = (sum * 61) + spots.bits();
    return sum;
  }
};

/// Deals a new game as Dealer does, but from ChaCha20, so that no card tells anything of another.
class KeyedDealer : public detail::BasicDealer<cardgolf::detail::KeyedStreams> {
 public:
  /// The dealer of a new game. docs/keyed-dealing.md says what a key deals.
  constexpr explicit KeyedDealer(const Key& key) noexcept : BasicDealer(key) {}

  constexpr bool operator==(const KeyedDealer&) const = default;
};

}  // namespace cardgolf::golf_go
