// Old events, named events, cursors, and the memory of a game that is polled.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "heap.hpp"
#include "trial.hpp"

namespace cardgolf::api {
namespace {

TEST(Polling, OldEventsAndCursorsStayAsTheyWereThroughAnyUndo) {
  for_each_trial([](Trial& trial) {
    const int32_t viewer = trial.any_viewer();
    std::vector<Event> polled;
    std::map<int32_t, uint64_t> cursors{{0, 0}};
    const auto poll = [&] {
      std::ranges::move(*trial.game().events(viewer, length(polled)), std::back_inserter(polled));
      if (trial.below(40) == 0) cursors[length(polled)] = *trial.game().cursor(viewer);
    };
    for (int undos = 0; trial.step(); poll()) {
      if (undos > 200 || trial.below(12) != 0) continue;
      const int back = trial.below(8) == 0 ? 60 : 1 + trial.below(3);
      for (int n = 0; n < back; ++n, ++undos) {
        poll();
        (void)trial.game().undo();
      }
    }
    const Game copy = *trial.game().clone();
    for (const auto& [since, old] : cursors) {
      const std::vector<Event> again = *copy.events(viewer, since);
      ASSERT_TRUE(std::ranges::equal(again, std::span(polled).subspan(since))) << since;
      ASSERT_EQ(*copy.check_cursor(viewer, old), since);
      ASSERT_LT(old, uint64_t{1} << 53);
    }
  });
}

TEST(NamedEvents, HaveNamesListsAndNulls) {
  Game game =
      *Game::make(*Rules::make(R"({"game": "six_card_golf", "first_dealer": 1})"), 1, manual);
  play(game, {"card K"});
  EXPECT_EQ(*game.events_json(0, 0),
            R"([{"sequence":0,"kind":"deal","hole":0,"seats":[0,1],"dealer":1},)"
            R"({"sequence":1,"kind":"card_moved","seat":null,"from":"stock","to":"discards",)"
            R"("slot":null,"card":13},{"sequence":2,"kind":"turn","seat":0,"phase":"tee_off",)"
            R"("legal":["flip a1","flip b1","flip c1","flip a2","flip b2","flip c2"]}])");
  EXPECT_TRUE(contains(*game.events_json(1, 2), R"("legal":[])"));
}

TEST(NamedEvents, NameAnImpactCardOnlyToItsHolder) {
  Game game =
      *Game::make(*Rules::make(R"({"game": "golf_go", "difficulty": "normal"})"), 1, manual);
  const int32_t since = *game.event_count();
  play(game, {"impact reshuffler"});
  EXPECT_TRUE(game.events_json(0, since)->ends_with(R"("card":"reshuffler"}])"));
  EXPECT_TRUE(game.events_json(1, since)->ends_with(R"("card":null}])"));
  play(game, {"impact hawkeye", "impact reshuffler", "impact hawkeye", "par 5", "neutral",
              "grade 3", "neutral", "grade 3", "play reshuffler"});
  EXPECT_TRUE(contains(*game.events_json(1, since), R"("card":"reshuffler","reused":false)"));
}

TEST(NamedEvents, NameAPeekedOrLaidCardOnlyToThoseWhoSawIt) {
  Game game =
      *Game::make(*Rules::make(R"({"game": "four_card_golf", "first_dealer": 1})"), 1, manual);
  play(game, {"card 9", "peek a2", "card 7", "peek b2", "card K", "peek a2", "card A", "peek b2",
              "card 2", "draw", "card 5", "swap a2", "take b2"});
  const auto expect = [&](int viewer, const char* part) {
    EXPECT_PRED2(contains, *game.events_json(viewer), part);
  };
  expect(0, R"("kind":"peek","seat":0,"slot":2,"card":7})");
  expect(1, R"("kind":"peek","seat":0,"slot":2,"card":null})");
  expect(0, R"("kind":"lay","seat":0,"slot":2,"source":"hand","card":5})");
  expect(1, R"("kind":"lay","seat":0,"slot":2,"source":"hand","card":null})");
  expect(spectator, R"("kind":"lay","seat":1,"slot":3,"source":"discards","card":7})");
}

TEST(NamedEvents, AreTheSameEventsUnderAnyRules) {
  for_each_trial([](Trial& trial) {
    while (trial.step()) continue;
    const int32_t viewer = trial.any_viewer();
    const json::Value parsed = json::parse(*trial.game().events_json(viewer, 0));
    for (const cardgolf_event& event : c_events(trial.game(), viewer)) {
      const json::Node named = json::Node(parsed).item(event.sequence);
      ASSERT_EQ(numbers(named.at("sequence")), Ids{event.sequence});
      ASSERT_EQ(numbers(named.at("kind"), CARDGOLF_NAMES_EVENT), Ids{event.kind});
    }
  });
}

TEST(Cursors, SurviveARestartThatLostNothing) {
  for_each_trial([](Trial& trial) {
    for (int steps = trial.below(200); steps > 0; --steps) trial.step();
    const int32_t viewer = trial.any_viewer();
    Game loaded = *Game::load(*trial.game().save(), trial.flags());
    *loaded.playout(Until::hole_end, 1);
    ASSERT_EQ(*loaded.check_cursor(viewer, *trial.game().cursor(viewer)),
              *trial.game().event_count());
  });
}

TEST(Cursors, AreStaleAfterARestartThatLostAnUndo) {
  Game game = *Game::make(*Rules::make(R"({"game": "play_nine", "first_dealer": 1})"), 1);
  const uint64_t at_start = *game.cursor(0);
  const int32_t start_count = *game.event_count();
  play(game, {"flip a1"});
  const uint64_t after_a1 = *game.cursor(0);
  *game.undo();
  play(game, {"flip b1"});
  const uint64_t after_b1 = *game.cursor(0);

  Game loaded = *Game::load(*game.save());
  EXPECT_EQ(loaded.check_cursor(0, after_b1).code(), Code::stale_cursor);
  *loaded.playout(Until::hole_end, 1);
  EXPECT_EQ(loaded.check_cursor(0, after_b1).code(), Code::stale_cursor);
  EXPECT_EQ(loaded.check_cursor(0, after_a1).code(), Code::stale_cursor);
  EXPECT_EQ(*loaded.check_cursor(0, at_start), start_count);
}

TEST(Cursors, AreStaleOnlyForThoseWhoSawTheCardThatChanged) {
  const auto drawing = [](std::string_view card) {
    Game game =
        *Game::make(*Rules::make(R"({"game": "golf_go", "difficulty": "normal"})"), 1, manual);
    play(game, {card});
    return game;
  };
  const Game one = drawing("impact hawkeye");
  const Game other = drawing("impact recovery");
  EXPECT_EQ(other.check_cursor(0, *one.cursor(0)).code(), Code::stale_cursor);
  EXPECT_EQ(*other.check_cursor(1, *one.cursor(1)), *one.event_count());
}

TEST(Polling, LongGamesStayUnder32KB) {
  for (const char* options : {R"({"game": "play_nine", "players": 6, "holes": 18})",
                              R"({"game": "six_card_golf", "players": 6, "holes": 18})",
                              R"({"game": "golf_go", "players": 4, "holes": 18})"}) {
    const Rules table = *Rules::make(options);
    const std::int64_t before = heap::live_bytes();
    Game game = *Game::keyed(table, key_from(1));
    Random random(1);
    for (int32_t since = 0; !game.is_over(); since += length(*game.events(0, since))) {
      *game.apply(any_move(game, random));
      if (random.below(200) == 0) *game.undo();
    }
    EXPECT_EQ(length(*game.events(referee)), *game.event_count());
    const std::int64_t wrapped = heap::live_bytes() - before;
    // The wrapper keeps a description of the rules, which a game in C does not have.
    const Rules again = *detail::get<cardgolf_rules*, Rules>(cardgolf_game_rules, game);
    const std::int64_t description = heap::live_bytes() - before - wrapped;
    EXPECT_LT(wrapped - description, 32'000) << options;
  }
}

}  // namespace
}  // namespace cardgolf::api
