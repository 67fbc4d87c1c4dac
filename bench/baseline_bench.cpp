// The yardstick: four players play Play Nine holes at random with nothing else. It has no checks,
// options, cut, restock, scorecard or history, and it deals each card at the moment it is seen.
#include <benchmark/benchmark.h>

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "cardgolf/detail/bits.hpp"
#include "cardgolf/random.hpp"
#include "chooser.hpp"

namespace {

constexpr int players = 4;
constexpr int deck_size = 108;

/// Rank 0 is the Hole-in-One; rank n is the card n - 1.
constexpr auto new_deck = [] {
  std::array<std::uint8_t, deck_size> cards{};
  for (int i = 0; i < deck_size; ++i) cards[i] = static_cast<std::uint8_t>((i + 4) / 8);
  return cards;
}();

int score(const std::array<int, 8>& ranks) {
  const auto strokes = [](int rank) { return rank == 0 ? -5 : rank - 1; };
  int total = 0;
  unsigned once = 0;
  unsigned twice = 0;
  for (int column = 0; column < 4; ++column) {
    const int upper = ranks[column];
    const int lower = ranks[column + 4];
    total += strokes(upper) + strokes(lower);
    if (upper != lower) continue;
    if (upper != 0) total -= 2 * strokes(upper);
    const unsigned rank = 1U << upper;
    total -= (10 * ((once & rank) != 0)) - (5 * ((twice & rank) != 0));
    twice |= once & rank;
    once |= rank;
  }
  return total;
}

struct Hole {
  bench::Chooser random;
  cardgolf::Random shuffler{
      1};  ///< As in the core, so that ratios show the cost of the rules alone.
  std::int64_t decisions = 0;
  std::array<std::uint8_t, deck_size> deck = new_deck;
  int left = deck_size;
  std::array<std::array<int, 8>, players> grids{};
  std::array<unsigned, players> down{};

  [[gnu::always_inline]] int deal() {
    if (left == 0) [[unlikely]] {
      deck = new_deck;
      left = deck_size;
    }
    const int place = shuffler.below(left--);
    const int rank = deck[place];
    deck[place] = deck[left];
    return rank;
  }

  [[gnu::always_inline]] int choose(unsigned options) {
    ++decisions;
    return cardgolf::detail::nth_set_bit(options, random.below(std::popcount(options)));
  }

  [[gnu::always_inline]] void turn_up(int seat, int slot) {
    grids[seat][slot] = deal();
    down[seat] ^= 1U << slot;
  }

  /// Returns the new top discard.
  [[gnu::always_inline]] int turn(int seat, int card) {
    ++decisions;
    int slot = random.below(9);
    if (slot == 8) {
      card = deal();
      slot = choose(0xffU | (down[seat] << 8) | (unsigned{std::has_single_bit(down[seat])} << 16));
      if (slot >= 8) {
        if (slot < 16) turn_up(seat, slot - 8);
        return card;
      }
    }
    if (((down[seat] >> slot) & 1U) != 0) turn_up(seat, slot);
    return std::exchange(grids[seat][slot], card);
  }

  [[gnu::always_inline]] int play() {
    deck = new_deck;
    left = deck_size;
    int top = deal();
    for (int seat = 0; seat < players; ++seat) {
      down[seat] = 0xff;
      turn_up(seat, choose(down[seat]));
      turn_up(seat, choose(down[seat]));
    }
    for (unsigned seat = 0; down[seat] != 0; seat = (seat + 1) % players) top = turn(seat, top);
    int strokes = 0;
    for (int seat = 0; seat < players; ++seat) {
      while (down[seat] != 0) turn_up(seat, std::countr_zero(down[seat]));
      strokes += score(grids[seat]);
    }
    return strokes;
  }
};

void baseline(benchmark::State& run) {
  Hole hole;
  std::int64_t strokes = 0;
  for ([[maybe_unused]] auto _ : run) strokes += hole.play();
  run.SetItemsProcessed(hole.decisions);
  run.counters["strokes_per_grid"] = {static_cast<double>(strokes) / players,
                                      benchmark::Counter::kAvgIterations};
}

}  // namespace

BENCHMARK(baseline);
