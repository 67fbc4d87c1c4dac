#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "cardgolf/detail/inlining.hpp"
#include "cardgolf/detail/streams.hpp"
#include "cardgolf/grid/state.hpp"
#include "cardgolf/random.hpp"

namespace cardgolf::grid {

/// Answers a grid game's chance moves as a shuffled deck would. What lies under each slot and the
/// order of the stock come from the seed and the hole alone.
class Dealer {
 public:
  /// The dealer of a new game.
  constexpr explicit Dealer(std::uint64_t seed) noexcept
      : seed_(seed), random_(cardgolf::detail::stream(seed, Stream::setup)) {}

  /// A dealer that takes over at `state` and shuffles what has not been seen.
  constexpr Dealer(const State& state, std::uint64_t seed) noexcept
      : Dealer(cardgolf::detail::resumed_seed(seed, salt(cardgolf::detail::Access::table(state)))) {
    const detail::Table& table = cardgolf::detail::Access::table(state);
    if (table.phase == Phase::cut || table.phase == Phase::opening_card) return;
    lay_out(table, dealt_seats(table));
    if (table.phase == Phase::replaced_card) under_[table.seat][table.slot] = take();
  }

  /// The chance move that `state` is waiting for. Ask once for each, and play it.
  [[nodiscard]] CARDGOLF_INLINE constexpr Move next(const Rules& rules,
                                                    const State& state) noexcept {
    const detail::Table& table = cardgolf::detail::Access::table(state);
    if (table.hole != hole_) [[unlikely]] {
      if (table.phase == Phase::cut) return rules.card(random_.pick(table.unseen));
      // Seats that are not on this hole are dealt to as well, so that who plays moves no cards.
      lay_out(table, rules.seats());
    }
    if (table.slot != Slot::none) return rules.card(under_[table.seat][table.slot]);
    return rules.card(next_from_stock(table));
  }

  constexpr bool operator==(const Dealer&) const = default;

 private:
  using Stream = cardgolf::detail::Stream;
  static constexpr int max_copies = 8;
  static constexpr int max_deck = 112;

  static constexpr std::uint64_t salt(const detail::Table& table) noexcept {
    return (table.unseen.bits() * 61) + (std::uint64_t{table.turns} * 32) + table.hole;
  }

  CARDGOLF_OUT_OF_LINE constexpr Card next_from_stock(const detail::Table& table) noexcept {
    if (loose_count_ == 0) spread(rest_of_stock(table));
    return take();
  }

  CARDGOLF_OUT_OF_LINE constexpr void lay_out(const detail::Table& table, SeatSet seats) noexcept {
    hole_ = table.hole;
    spread(table.unseen);
    // Copies, which the compiler can keep in registers.
    Random random = cardgolf::detail::stream(seed_, Stream::deck, table.hole);
    int count = loose_count_;
    for (const Seat seat : seats) {
      for (const Slot slot : table.grids[seat].face_down())
        under_[seat][slot] = take(random, count);
    }
    random_ = random;
    loose_count_ = count;
  }

  /// A remade stock, or else the cards of those who sit out, which lie at the bottom of the first.
  [[nodiscard]] constexpr CardPool rest_of_stock(const detail::Table& table) const noexcept {
    if (table.restocked) return table.stock;
    CardPool rest = table.unseen;
    for (const Seat seat : dealt_seats(table)) {
      for (const Slot slot : table.grids[seat].face_down()) rest.remove(under_[seat][slot]);
    }
    return rest;
  }

  constexpr void spread(CardPool pool) noexcept {
    int count = 0;
    for (int rank = 0; rank < max_ranks; ++rank) {
      // A fixed length is a single store; the next rank overwrites the excess.
      std::fill_n(loose_.begin() + count, max_copies, static_cast<Card>(rank));
      count += pool.count(static_cast<Card>(rank));
    }
    loose_count_ = count;
  }

  /// One step of a Fisher-Yates shuffle, so that cards nobody reaches cost nothing.
  constexpr Card take(Random& random, int& count) noexcept {
    Card& chosen = loose_[random.below(count)];
    const Card card = chosen;
    chosen = loose_[--count];
    return card;
  }
  constexpr Card take() noexcept { return take(random_, loose_count_); }

  std::uint64_t seed_;
  Random random_;
  detail::Array<Seat, detail::Array<Slot, Card, max_slots>, max_players> under_{};
  int hole_ = -1;  ///< The one whose cards are laid out.
  int loose_count_ = 0;
  std::array<Card, max_deck + max_copies> loose_{};
};

}  // namespace cardgolf::grid
