// ChaCha20, and the dealers that use it. tests/docs holds their deals against another ChaCha20.
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <cstdint>
#include <numeric>

#include "cardgolf/core.hpp"

namespace cardgolf {
namespace {

using detail::chacha20_block;
using detail::chacha_key;
using detail::ChaChaBlock;

constexpr Key numbered_key(int number) {
  return {{static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(number >> 8)}};
}

TEST(ChaCha20, GivesTheBlockOfRfc8439Section232) {
  Key key{};
  std::iota(key.bytes.begin(), key.bytes.end(), std::uint8_t{0});
  EXPECT_EQ(chacha20_block(chacha_key(key), 1, {0x09000000, 0x4a000000, 0}),
            (ChaChaBlock{0xe4e7f110, 0x15593bd1, 0x1fdd0f50, 0xc47120a3, 0xc7f4d1c7, 0x0368c033,
                         0x9aaa2204, 0x4e6cd4c3, 0x466482d2, 0x09aa9f07, 0x05d7c214, 0xa2028bd9,
                         0xd19c12b5, 0xb94e16de, 0xe883d0cb, 0x4e3c50a2}));
}

TEST(ChaCha20, GivesTheFifthBlockOfRfc8439AppendixA1AtCompileTime) {
  constexpr ChaChaBlock block = chacha20_block({}, 0, {0, 0, 0x02000000});
  EXPECT_EQ(block,
            (ChaChaBlock{0x374dc6c2, 0x3736d58c, 0xb904e24a, 0xcd3f93ef, 0x88228b1a, 0x96a4dfb3,
                         0x5b76ab72, 0xc727ee54, 0x0e0e978a, 0xf3145c95, 0x1b748ea8, 0xf786c297,
                         0x99c28f5f, 0x628314e8, 0x398a19fa, 0x6ded1b53}));
}

TEST(KeyedStreams, EveryResultHasEquallyManyNumbers) {
  for (const int count : {1, 2, 18, 52, 107, 112}) {
    std::array<int, 112> results{};
    for (int number = 0; number < 65536; ++number) {
      int asked = 0;
      const int result = detail::uniform_below<std::uint16_t>(
          count, [&] { return static_cast<std::uint16_t>(asked++ == 0 ? number : 65535); });
      results.at(result) += asked == 1;
    }
    for (int result = 0; result < count; ++result) ASSERT_EQ(results[result], 65536 / count);
  }
}

template <class State>
constexpr State played_out(const typename State::Rules& rules, const Key& key) {
  KeyedGame<State> game(rules, key);
  while (!game.is_over()) static_cast<void>(game.apply(game.legal_moves()[0]));
  return game.state();
}

TEST(KeyedGame, IsTheSameAtCompileTimeAndDependsOnEveryByteOfItsKey) {
  static constexpr auto nine = *grid::Rules::play_nine({.holes = 1, .turn_limit = 2});
  static constexpr auto go = *golf_go::Rules::make({.holes = 3});
  constexpr auto nine_end = played_out<grid::State>(nine, Key{});
  constexpr auto go_end = played_out<golf_go::State>(go, Key{});
  Key key{};
  EXPECT_TRUE(played_out<grid::State>(nine, key) == nine_end);
  EXPECT_TRUE(played_out<golf_go::State>(go, key) == go_end);
  for (std::uint8_t& byte : key.bytes) {
    byte = 1;
    EXPECT_FALSE(played_out<grid::State>(nine, key) == nine_end);
    EXPECT_FALSE(played_out<golf_go::State>(go, key) == go_end);
    byte = 0;
  }
}

TEST(KeyedGame, ItsSampleOwesNothingToTheKey) {
  const auto rules = *grid::Rules::play_nine({.first_dealer = Seat{0}, .opening_discard = false});
  Game<grid::State> one = KeyedGame<grid::State>(rules, numbered_key(1)).sample(Seat::referee, 5);
  Game<grid::State> other = KeyedGame<grid::State>(rules, numbered_key(2)).sample(Seat::referee, 5);
  for (Random random(1); !one.is_over();) {
    const Move move = random.pick(one.legal_moves());
    ASSERT_EQ(one.apply(move), other.apply(move));
  }
  EXPECT_TRUE(one.state() == other.state());
}

TEST(KeyedDealer, DealsTheOpeningDiscardAtTheDecksOdds) {
  constexpr int games = 5000;
  const auto rules = *grid::Rules::play_nine({.first_dealer = Seat{0}});
  std::array<int, grid::max_ranks> counts{};
  for (int number = 0; number < games; ++number) {
    ++counts[to_int(KeyedGame<grid::State>(rules, numbered_key(number)).state().top())];
  }
  for (const grid::Card card : rules.variant().all_ranks()) {
    const double expected = games * rules.variant().deck().count(card) / 108.0;
    EXPECT_NEAR(counts[to_int(card)], expected, 5 * std::sqrt(expected));
  }
}

}  // namespace
}  // namespace cardgolf
