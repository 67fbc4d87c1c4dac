// The core's pure functions and small value types.
#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <vector>

#include "cardgolf/core.hpp"
#include "core/tally.hpp"

namespace cardgolf::test {
namespace {

std::optional<int> play_nine(std::initializer_list<int> cards) {
  return grid::score(grid::Variant::play_nine(), cards);
}
std::optional<int> six_card(std::initializer_list<int> cards, int players = 2) {
  return grid::score(grid::Variant::six_card_golf(players), cards);
}

TEST(PlayNineScore, UnmatchedCardsCountTheirValue) {
  EXPECT_EQ(play_nine({0, 1, 2, 3, 12, 11, 10, -5}), 34);
}
TEST(PlayNineScore, AMatchedColumnCountsNothing) {
  EXPECT_EQ(play_nine({12, 1, 2, 3, 12, 4, 5, 6}), 21);
}
TEST(PlayNineScore, EqualCardsInARowMeanNothing) {
  EXPECT_EQ(play_nine({7, 7, 7, 7, 1, 1, 2, 2}), 34);
  EXPECT_EQ(play_nine({-5, -5, -5, -5, 1, 2, 3, 4}), -10);
}
TEST(PlayNineScore, HoleInOnesNeverCancel) {
  EXPECT_EQ(play_nine({-5, 12, 1, 2, -5, 12, 1, 2}), -10);
  EXPECT_EQ(play_nine({-5, 1, 2, 3, -5, 4, 5, 6}), 11);
}
TEST(PlayNineScore, FourHoleInOnesInTwoColumnsAreMinusThirty) {
  EXPECT_EQ(play_nine({-5, -5, 1, 2, -5, -5, 1, 2}), -30);
}
TEST(PlayNineScore, TwoThreeAndFourColumnsOfAValueEarnABonus) {
  EXPECT_EQ(play_nine({1, 1, 3, 2, 1, 1, 3, 2}), -10);
  EXPECT_EQ(play_nine({1, 1, 1, 2, 1, 1, 1, 2}), -15);
  EXPECT_EQ(play_nine({7, 7, 7, 7, 7, 7, 7, 7}), -20);
}
TEST(PlayNineScore, EachValueEarnsItsOwnBonusInAnyColumns) {
  EXPECT_EQ(play_nine({1, 3, 3, 1, 1, 3, 3, 1}), -20);
}
TEST(PlayNineScore, MulligansEarnBonusesToo) {
  EXPECT_EQ(play_nine({0, 1, 0, 2, 0, 1, 0, 2}), -10);
}
TEST(PlayNineScore, AGridThatTheDeckCannotMakeHasNone) {
  EXPECT_FALSE(play_nine({-5, -5, -5, -5, -5, 1, 2, 3}));
  EXPECT_FALSE(play_nine({13, 1, 2, 3, 4, 5, 6, 7}));
  EXPECT_FALSE(play_nine({1, 2, 3, 4, 5, 6, 7}));
}
TEST(PlayNineScore, FaceDownCardsCountNothingAndMatchNothing) {
  const grid::Variant variant = grid::Variant::play_nine();
  grid::Grid cards = grid::Grid::dealt(8);
  cards.exchange(grid::Slot{5}, variant.card(7).value());
  EXPECT_EQ(grid::score(variant, cards), 7);
}

TEST(SixCardScore, AceIsOneTwoIsMinusTwoAndKingIsNothing) {
  EXPECT_EQ(six_card({1, 2, 13, 3, 7, 10}), 19);
}
TEST(SixCardScore, EqualRanksCancelTwosIncluded) { EXPECT_EQ(six_card({2, 11, 5, 2, 11, 6}), 11); }
TEST(SixCardScore, JackOverQueenIsTwenty) { EXPECT_EQ(six_card({11, 1, 3, 12, 1, 3}), 20); }
TEST(SixCardScore, HasNoBonuses) { EXPECT_EQ(six_card({4, 4, 4, 4, 4, 4}, 5), 0); }
TEST(SixCardScore, OneDeckHasFourOfARank) { EXPECT_FALSE(six_card({4, 4, 4, 4, 4, 5}, 4)); }

TEST(Random, GivesTheReferenceOutputsOfSplitMix64) {
  Random random(1234567);
  for (const std::uint64_t expected :
       {6457827717110365317U, 3203168211198807973U, 9817491932198370423U, 4593380528125082431U,
        16408922859458223821U}) {
    EXPECT_EQ(random.next(), expected);
  }
}

TEST(Random, BelowIsUnbiasedWhereScalingAloneIsNot) {
  // Scaling 32 bits to this range gives three inputs to most results and two to every third.
  Random random(1);
  Tally tally({1, 1, 1});
  for (int i = 0; i < 30'000; ++i) tally.add(random.below(3 << 29) % 3);
  EXPECT_LT(tally.excess(), Tally::limit);
  EXPECT_EQ(random.below(1), 0);
}

/// Sparse, even and dense words, and the extremes.
std::vector<std::uint64_t> words() {
  std::vector<std::uint64_t> all{0, 1, std::uint64_t{1} << 63, ~std::uint64_t{0}};
  Random random(2);
  for (int i = 0; i < 1000; ++i) {
    const std::uint64_t word = random.next();
    all.insert(all.end(), {word, word & random.next() & (word >> 7), word | random.next()});
  }
  return all;
}

TEST(Set, AgreesWithAPlainList) {
  for (const std::uint64_t word : words()) {
    std::vector<Move> list;
    for (int bit = 0; bit < 64; ++bit) {
      if ((word >> bit) & 1) list.push_back(static_cast<Move>(bit));
    }
    const MoveSet set(word);
    ASSERT_EQ(std::vector<Move>(set.begin(), set.end()), list);
    ASSERT_EQ(set.size(), std::ssize(list));
    MoveSet rebuilt;
    MoveSet rest = set;
    for (int n = 0; n < set.size(); ++n) {
      ASSERT_EQ(set[n], list[n]);
      ASSERT_EQ(set.next_after(list[n]), list[(n + 1) % list.size()]);
      ASSERT_TRUE(rest.contains(list[n]));
      rest.erase(list[n]);
      ASSERT_FALSE(rest.contains(list[n]));
      rebuilt.insert(list[n]);
    }
    ASSERT_EQ(rebuilt, set);
    ASSERT_TRUE(rest.empty());
  }
}

TEST(Set, ContainsNothingOutOfRange) {
  EXPECT_FALSE(MoveSet(~std::uint64_t{0}).contains(Move{64}));
  EXPECT_FALSE(SeatSet(0xff).contains(Seat{8}));
  EXPECT_FALSE(SeatSet(0xff).contains(Seat::chance));
}

template <int Bits>
void expect_pool_agrees_with_a_list(int most_copies) {
  Random random(3);
  for (int trial = 0; trial < 2000; ++trial) {
    Pool<int, Bits> pool;
    std::vector<int> list;
    for (int kind = 0; kind < pool.kinds; ++kind) {
      const int room = 127 - static_cast<int>(list.size());
      const int copies = std::min(room, random.below(2) * random.below(most_copies + 1));
      pool.add(kind, copies);
      list.insert(list.end(), copies, kind);
      ASSERT_EQ(pool.count(kind), copies);
    }
    ASSERT_EQ(pool.size(), std::ssize(list));
    for (int n = 0; n < pool.size(); ++n) ASSERT_EQ(pool[n], list[n]);
    for (const int kind : list) pool.remove(kind);
    ASSERT_TRUE(pool.empty());
  }
}

TEST(Pool, OfNibblesAgreesWithASortedList) { expect_pool_agrees_with_a_list<4>(15); }
TEST(Pool, OfBytesAgreesWithASortedList) { expect_pool_agrees_with_a_list<8>(127); }

TEST(Bits, ByteTricksAgreeWithPlainLoops) {
  for (const std::uint64_t word : words()) {
    const int limit = static_cast<int>(word % 128);
    int at_most = 0;
    int sum = 0;
    int high = 0;
    std::uint64_t spread = 0;
    for (int i = 0; i < 8; ++i) {
      const int byte = static_cast<std::uint8_t>(word >> (8 * i));
      at_most += (byte & 0x7f) <= limit;
      sum += byte & 0x1f;
      high |= (byte >> 7) << i;
      spread |= ((word >> i) & 1) << (8 * i);
    }
    ASSERT_EQ(detail::count_bytes_at_most(word & 0x7f7f7f7f7f7f7f7f, limit), at_most);
    ASSERT_EQ(detail::sum_of_bytes(word & 0x1f1f1f1f1f1f1f1f), sum);
    ASSERT_EQ(detail::high_bits(word), high);
    ASSERT_EQ(detail::bits_to_bytes(static_cast<std::uint8_t>(word)), spread);
  }
}

}  // namespace
}  // namespace cardgolf::test
