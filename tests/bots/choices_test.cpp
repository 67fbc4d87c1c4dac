#include <gtest/gtest.h>

#include <cstdint>
#include <set>
#include <string>

#include "analysis.hpp"

namespace api {
namespace {

Bot skilled(const cardgolf_rules* table, int32_t skill) {
  Bot player = bot(table, CARDGOLF_LEVEL_RANDOM);
  check(cardgolf_bot_set_skill(player, skill));
  return player;
}

Rules short_game(const char* game) {
  return rules(format(R"({{"game": "{}", "holes": 2}})", game));
}

TEST(Skill, TheEndsAndTheMiddleOfTheDialAreTheLevels) {
  for (const char* name : {"play_nine", "six_card_golf", "golf_go"}) {
    const Rules table = short_game(name);
    for (int32_t level = CARDGOLF_LEVEL_EASY; level <= expert; ++level) {
      const Bot by_level = bot(table, level);
      const Bot by_skill = skilled(table, 50 * (level - 1));
      for (const Game game = start(table, level); !is_over(game);) {
        const int32_t move = cardgolf_bot_choose(by_level, game);
        ASSERT_EQ(cardgolf_bot_choose(by_skill, game), move);
        apply(game, move);
      }
    }
  }
}

TEST(Skill, MoreOfItWinsMoreOften) {
  const Rules table = rules(R"({"game": "play_nine"})");
  for (int32_t skill = 25; skill <= CARDGOLF_MAX_SKILL; skill += 25) {
    EXPECT_GT(win_rate(table, skilled(table, skill), skilled(table, skill - 25), 200), 0.58);
  }
}

TEST(EqualMoves, AreChosenByTheSeedAndAdviceAgrees) {
  const Rules table = rules(R"({"game": "play_nine"})");
  const Game game = start(table, 1);
  for (const int32_t level : {int32_t{CARDGOLF_LEVEL_MEDIUM}, expert, master}) {
    std::set<int32_t> first_flips;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
      const Bot player = bot(table, level, seed);
      const int32_t move = cardgolf_bot_choose(player, game);
      first_flips.insert(move);
      EXPECT_EQ(analyze(player, game, expert).moves[0], move);
    }
    EXPECT_EQ(first_flips.size(), 8);
  }
}

TEST(Master, ChoosesWhatItAdvisesFromTheMoversViewAlone) {
  for (const char* name : {"play_nine", "six_card_golf", "golf_go"}) {
    const Rules table = short_game(name);
    const Bot player = bot(table, master);
    std::uint64_t seed = 0;
    for (const Game game = start(table, 1); !is_over(game);) {
      const int32_t move = analyze(player, game, master).moves[0];
      const Game other = sample(game, cardgolf_game_to_move(game), ++seed);
      ASSERT_EQ(cardgolf_bot_choose(player, other), move);
      apply(game, move);
    }
  }
}

}  // namespace
}  // namespace api
