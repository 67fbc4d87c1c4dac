#include "house_rules.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>
#include <vector>

#include "judging.hpp"
#include "text/names.hpp"

namespace cardgolf::api {
namespace {

void expect_every_legal_move(Bot& adviser, const Game& game, Level level) {
  const std::vector<Advice> all = *adviser.advise(game, level);
  Ids listed;
  for (const Advice& advice : all) {
    listed.push_back(advice.move);
    EXPECT_TRUE(advice.win >= 0 && advice.win <= 1) << advice.win;
    EXPECT_TRUE(advice.loss >= 0 && std::abs(advice.strokes) < 250) << advice.strokes;
    EXPECT_FALSE(advice.reasons.empty());
  }
  std::ranges::sort(listed);
  ASSERT_EQ(listed, game.legal_moves());
  EXPECT_EQ(all[0].loss, 0);
  EXPECT_TRUE(std::ranges::is_sorted(all, {}, &Advice::loss));
}

/// Plays a game in which seats sometimes retire, and the master and advice are sometimes asked.
void play_to_the_end(const Rules& rules, Level level, Random& random) {
  const int players = rules.info().players;
  Bot player = *Bot::make(rules, level, random.next());
  Bot best = *Bot::make(rules, master, 1);
  Game game = *Game::make(rules, random.next(), no_history);
  // Even players who would rather wait for ever lose patience well before this.
  const int most_moves = rules.info().holes * players * 400;
  for (int moves = 0; !game.is_over(); ++moves) {
    ASSERT_LT(moves, most_moves) << "the game has stalled";
    if (random.below(20) == 0) expect_every_legal_move(player, game, expert);
    const bool masters_turn = random.below(400) == 0;
    if (masters_turn) expect_every_legal_move(player, game, master);
    *game.apply(*(masters_turn ? best : player).choose(game));
    if (random.below(150) == 0) (void)game.retire(random.below(players));
  }
}

TEST(HouseRules, NoLevelPlaysAnIllegalMoveOrStalls) {
  Random random(1);
  for (const std::string_view game : text::games) {
    for (int trial = 0; trial < 20; ++trial) {
      const std::string options = test::random_house_rules(random, game);
      SCOPED_TRACE(options);
      for (const Level level : {Level::random, Level::easy, Level::medium, expert})
        play_to_the_end(*Rules::make(options), level, random);
    }
  }
}

TEST(HouseRules, HolesEndWhenNothingForcesThemAndNoCardIsWorthHaving) {
  Random random(2);
  for (const char* totals : {"[0, 0]", "[90, -90]"}) {
    const Rules table =
        *Rules::make(format(R"({{"game": "six_card_golf", "holes": 1, "turn_limit": 0,
        "handicaps": {}, "flip_after_discard": false, "skip_as_turn": true, "tee_off_cards": 0,
        "opening_discard": false, "never_cancel": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13],
        "strokes": {{"A": 15, "2": 15, "3": 15, "4": 15, "5": 15, "6": 15, "7": 15, "8": 15,
                     "9": 15, "10": 15, "J": 15, "Q": 15, "K": 14}}}})",
                            totals));
    for (const Level level : {Level::random, Level::easy, Level::medium, expert, master})
      play_to_the_end(table, level, random);
  }
}

TEST(HouseRules, EachLevelEndsAHoleThatOnlyAKnockOrAFlipCanEnd) {
  Random random(3);
  for (const char* way : {"knock", "flip_as_turn", "flip_after_discard"}) {
    const Rules table = *Rules::make(format(R"({{"game": "nine_card_golf", "holes": 2,
        "turn_limit": 0, "lay_face_down": true, "out_penalty": 50, "{}": true}})",
                                            way));
    for (const Level level : {Level::random, Level::easy, Level::medium, expert, master})
      play_to_the_end(table, level, random);
  }
}

TEST(HouseRules, AdviceIsPatientUnlessTheHoleCouldGoOnForEver) {
  const auto long_hole = [](int turn_limit) {
    return format(R"({{"rules": {{"game": "play_nine", "turn_limit": {}}}, "turns": 120, "top": 9,
        "grids": [[12, 3, 1, 4, 9, 3, 1, null], [5, 6, 3, 2, 5, 6, 3, null]], "drawn": 0}})",
                  turn_limit);
  };
  for (const Level level : {expert, master}) {
    EXPECT_EQ(Analysis(long_hole(100), level).best(), "swap a1") << name(level);
    EXPECT_EQ(Analysis(long_hole(0), level).best(), "swap d2") << name(level);
  }
}

TEST(HouseRules, EachLevelBeatsTheOneBelowInEachGameOfGolf) {
  for (const char* game : {"four_card_golf", "eight_card_golf", "nine_card_golf"}) {
    const Rules table = *Rules::make(format(R"({{"game": "{}"}})", game));
    EXPECT_GT(win_rate(table, Level::medium, Level::easy, 200).value(), 0.55) << game;
    EXPECT_GT(win_rate(table, expert, Level::medium, 200).value(), 0.55) << game;
  }
}

TEST(HouseRules, EachLevelValuesCardsByTheRulesInForce) {
  const auto choice = [](Level level, const char* strokes) {
    const Game game =
        *Game::from_view(format(R"({{"rules": {{"game": "six_card_golf", "strokes": {}}},
        "grids": [[12, 13, 3, 1, 2, null], [5, 6, null, null, null, null]], "top": 9, "drawn": 11}})",
                                strokes),
                         1);
    const int32_t move = *Bot::make(game.rules(), level, 1)->choose(game);
    return *game.rules().move_text(move);
  };
  for (const Level level : {Level::easy, Level::medium, expert, master}) {
    EXPECT_EQ(choice(level, R"({"J": -5})"), "swap a1") << name(level);
    EXPECT_EQ(choice(level, R"({"J": -5, "Q": 0, "K": 15})"), "swap b1") << name(level);
  }
}

double experts_wins(const char* game, const char* house_rules) {
  const Rules table = *Rules::make(format(R"({{"game": "{}", {}}})", game, house_rules));
  return win_rate(table, expert, Level::medium, 300).value().value();
}

// These leave room for chance.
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
}  // namespace cardgolf::api
