// Scores grids twice: with the library, and naively from the words of docs/play-nine.md.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "cardgolf/core.hpp"

namespace cardgolf::test {

struct NaivePlayNine {
  static constexpr int slots = 8;
  static constexpr grid::Variant variant = grid::Variant::play_nine();

  static int copies(int number) { return number == -5 ? 4 : 8; }

  static int score(const std::array<int, slots>& cards) {
    int total = 0;
    for (int column = 0; column < 4; ++column) {
      const int top = cards[column];
      const int bottom = cards[column + 4];
      if (top != bottom || top == -5) total += top + bottom;
      if (top != bottom) continue;
      // A value's second matched column makes its bonus -10, the third -15 and the fourth -20.
      int earlier = 0;
      for (int left = 0; left < column; ++left) {
        if (cards[left] == top && cards[left + 4] == top) ++earlier;
      }
      if (earlier == 1) total -= 10;
      if (earlier > 1) total -= 5;
    }
    return total;
  }
};

/// With two decks, which can make every grid that one can.
struct NaiveSixCardGolf {
  static constexpr int slots = 6;
  static constexpr grid::Variant variant = grid::Variant::six_card_golf(6);

  static int copies(int /*number*/) { return 8; }

  static int strokes(int number) {
    if (number == 2) return -2;
    return number == 13 ? 0 : std::min(number, 10);
  }

  static int score(const std::array<int, slots>& cards) {
    int total = 0;
    for (int column = 0; column < 3; ++column) {
      if (cards[column] == cards[column + 3]) continue;
      total += strokes(cards[column]) + strokes(cards[column + 3]);
    }
    return total;
  }
};

struct GridCensus {
  std::int64_t grids = 0;
  std::int64_t disagreements = 0;
  int lowest = 0;
  int highest = 0;
  std::vector<int> first_disagreement;
};

/// Visits every grid that the deck can make from cards with the given numbers.
template <class Naive>
class EveryGrid {
 public:
  explicit EveryGrid(const std::vector<int>& numbers) {
    for (const int number : numbers) {
      deck_.push_back({number, Naive::variant.card(number).value(), Naive::copies(number)});
    }
    fill(0);
  }

  [[nodiscard]] const GridCensus& census() const { return census_; }

 private:
  struct Rank {
    int number;
    grid::Card card;
    int left;
  };

  void fill(int slot) {
    for (Rank& rank : deck_) {
      if (rank.left == 0) continue;
      numbers_[slot] = rank.number;
      grid_.exchange(static_cast<grid::Slot>(slot), rank.card);
      if (slot + 1 == Naive::slots) {
        compare();
        continue;
      }
      --rank.left;
      fill(slot + 1);
      ++rank.left;
    }
  }

  void compare() {
    const int score = grid::score(Naive::variant, grid_);
    ++census_.grids;
    census_.lowest = std::min(census_.lowest, score);
    census_.highest = std::max(census_.highest, score);
    if (score != Naive::score(numbers_) && census_.disagreements++ == 0) {
      census_.first_disagreement.assign(numbers_.begin(), numbers_.end());
    }
  }

  std::vector<Rank> deck_;
  std::array<int, Naive::slots> numbers_{};
  grid::Grid grid_;
  GridCensus census_;
};

}  // namespace cardgolf::test
