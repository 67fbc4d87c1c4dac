#include "house_rules.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "analysis.hpp"

namespace api {
namespace {

using cardgolf::Random;

void expect_every_legal_move(cardgolf_bot* adviser, const cardgolf_game* game, int32_t level) {
  const cardgolf_analysis all = analyze(adviser, game, level);
  Ids listed(all.moves, all.moves + all.count);
  std::ranges::sort(listed);
  ASSERT_EQ(listed, legal(game));
  EXPECT_EQ(all.losses[0], 0);
  for (int i = 0; i < all.count; ++i) {
    EXPECT_TRUE(all.wins[i] >= 0 && all.wins[i] <= 1) << all.wins[i];
    EXPECT_TRUE(all.losses[i] >= 0 && std::abs(all.strokes[i]) < 250) << all.strokes[i];
    EXPECT_NE(all.reasons[i], 0);
  }
}

/// Plays a game in which seats sometimes retire, and the master and advice are sometimes asked.
void play_to_the_end(const cardgolf_rules* rules, int32_t level, Random& random) {
  const int players = info(rules).players;
  const Bot player = bot(rules, level, random.next());
  const Bot best = bot(rules, master);
  const Game game = start(rules, random.next(), no_history);
  // Even players who would rather wait for ever lose patience well before this.
  const int most_moves = info(rules).holes * players * 400;
  for (int moves = 0; !is_over(game); ++moves) {
    ASSERT_LT(moves, most_moves) << "the game has stalled";
    if (random.below(20) == 0) expect_every_legal_move(player, game, expert);
    const bool masters_turn = random.below(400) == 0;
    if (masters_turn) expect_every_legal_move(player, game, master);
    apply(game, check(cardgolf_bot_choose(masters_turn ? best : player, game)));
    if (random.below(150) == 0) cardgolf_game_retire(game, random.below(players));
  }
}

TEST(HouseRules, NoLevelPlaysAnIllegalMoveOrStalls) {
  Random random(1);
  for (const char* game : {"play_nine", "six_card_golf", "golf_go"}) {
    for (int trial = 0; trial < (game[0] == 'g' ? 20 : 150); ++trial) {
      const std::string options = cardgolf::test::random_house_rules(random, game);
      SCOPED_TRACE(options);
      for (int32_t level = 0; level < master; ++level)
        play_to_the_end(rules(options), level, random);
    }
  }
}

TEST(HouseRules, HolesEndWhenNothingForcesThemAndNoCardIsWorthHaving) {
  Random random(2);
  for (const char* totals : {"[0, 0]", "[90, -90]"}) {
    const Rules table = rules(format(R"({{"game": "six_card_golf", "holes": 1, "turn_limit": 0,
        "handicaps": {}, "flip_after_discard": false, "skip_as_turn": true, "tee_off_cards": 0,
        "opening_discard": false, "never_cancel": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13],
        "strokes": {{"A": 15, "2": 15, "3": 15, "4": 15, "5": 15, "6": 15, "7": 15, "8": 15,
                     "9": 15, "10": 15, "J": 15, "Q": 15, "K": 14}}}})",
                                     totals));
    for (int32_t level = 0; level <= master; ++level) play_to_the_end(table, level, random);
  }
}

TEST(HouseRules, EachLevelValuesCardsByTheRulesInForce) {
  const auto choice = [](int32_t level, const char* strokes) {
    const Game game = try_view(format(R"({{"rules": {{"game": "six_card_golf", "strokes": {}}},
        "grids": [[12, 13, 3, 1, 2, null], [5, 6, null, null, null, null]], "top": 9, "drawn": 11}})",
                                      strokes))
                          .value();
    const int32_t move = cardgolf_bot_choose(bot(rules_of(game), level), game);
    return text(cardgolf_rules_move_text, rules_of(game), move);
  };
  for (int32_t level = CARDGOLF_LEVEL_EASY; level <= master; ++level) {
    EXPECT_EQ(choice(level, R"({"J": -5})"), "swap a1") << level;
    EXPECT_EQ(choice(level, R"({"J": -5, "Q": 0, "K": 15})"), "swap b1") << level;
  }
}

double experts_wins(const char* game, const char* house_rules) {
  const Rules table = rules(format(R"({{"game": "{}", {}}})", game, house_rules));
  return win_rate(table, bot(table, expert), bot(table, CARDGOLF_LEVEL_MEDIUM), 300);
}

// docs/grid-bots.md has the rates over many more games. These leave room for chance.
TEST(HouseRules, ExpertClearlyBeatsMedium) {
  for (const char* game : {"play_nine", "six_card_golf"}) {
    EXPECT_GT(experts_wins(game, R"("flip_after_discard": false)"), 0.66) << game;
    EXPECT_GT(experts_wins(game, R"("tee_off_cards": 0)"), 0.66) << game;
    EXPECT_GT(experts_wins(game, R"("replace_face_up": false)"), 0.57) << game;
  }
  EXPECT_GT(experts_wins("play_nine", R"("bonuses": [0, 0, 0])"), 0.7);
  EXPECT_GT(experts_wins("six_card_golf", R"("bonuses": [-10, -20])"), 0.7);
  EXPECT_GT(experts_wins("six_card_golf", R"("jokers": 2, "strokes": {"2": 2})"), 0.7);
}

}  // namespace
}  // namespace api
