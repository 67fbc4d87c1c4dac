// Old events, named events, cursors, and the memory of a game that is polled.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "heap.hpp"
#include "trial.hpp"

namespace api {
namespace {

uint64_t cursor(const cardgolf_game* game, int32_t viewer) {
  return get<uint64_t>(cardgolf_game_cursor, game, viewer);
}

void append(Ids& numbers, const std::vector<cardgolf_event>& more) {
  for (const cardgolf_event& event : more) std::ranges::copy(fields(event), back_inserter(numbers));
}

TEST(Polling, OldEventsAndCursorsStayAsTheyWereThroughAnyUndo) {
  constexpr int width = sizeof(cardgolf_event) / sizeof(int32_t);
  for_each_trial([](Trial& trial) {
    const int32_t viewer = trial.any_viewer();
    Ids polled;
    std::map<int32_t, uint64_t> cursors{{0, 0}};
    const auto poll = [&] {
      append(polled, events(trial.game(), viewer, length(polled) / width));
      if (trial.below(40) == 0) cursors[length(polled) / width] = cursor(trial.game(), viewer);
    };
    for (int undos = 0; trial.step(); poll()) {
      if (undos > 200 || trial.below(12) != 0) continue;
      const int back = trial.below(8) == 0 ? 60 : 1 + trial.below(3);
      for (int n = 0; n < back; ++n, ++undos) {
        poll();
        cardgolf_game_undo(trial.game());
      }
    }
    const Game copy = clone(trial.game());
    for (const auto& [since, old] : cursors) {
      Ids again;
      append(again, events(copy, viewer, since));
      ASSERT_TRUE(std::ranges::equal(again, std::span(polled).subspan(since * width))) << since;
      ASSERT_EQ(cardgolf_game_check_cursor(copy, viewer, old), since);
      ASSERT_LT(old, uint64_t{1} << 53);
    }
  });
}

std::string named_events(const cardgolf_game* game, int32_t viewer, int32_t since) {
  return text(cardgolf_game_events_json_with, game, viewer, since, CARDGOLF_NAMED_FIELDS);
}

TEST(NamedEvents, HaveNamesListsAndNulls) {
  const Game game = start(rules(R"({"game": "six_card_golf", "first_dealer": 1})"), 1, manual);
  play(game, {"card K"});
  EXPECT_EQ(named_events(game, 0, 0),
            R"([{"sequence":0,"kind":"deal","hole":0,"seats":[0,1],"dealer":1},)"
            R"({"sequence":1,"kind":"card_moved","seat":null,"from":"stock","to":"discards",)"
            R"("slot":null,"card":13},{"sequence":2,"kind":"turn","seat":0,"phase":"tee_off",)"
            R"("legal":["flip a1","flip b1","flip c1","flip a2","flip b2","flip c2"]}])");
  EXPECT_TRUE(contains(named_events(game, 1, 2), R"("legal":[])"));
}

TEST(NamedEvents, NameAnImpactCardOnlyToItsHolder) {
  const Game game = start(rules(R"({"game": "golf_go", "difficulty": "normal"})"), 1, manual);
  const int32_t since = cardgolf_game_event_count(game);
  play(game, {"impact reshuffler"});
  EXPECT_TRUE(named_events(game, 0, since).ends_with(R"("card":"reshuffler"}])"));
  EXPECT_TRUE(named_events(game, 1, since).ends_with(R"("card":null}])"));
  play(game, {"impact hawkeye", "impact reshuffler", "impact hawkeye", "par 5", "neutral",
              "grade 3", "neutral", "grade 3", "play reshuffler"});
  EXPECT_TRUE(contains(named_events(game, 1, since), R"("card":"reshuffler","reused":false)"));
}

TEST(NamedEvents, AreTheSameEventsUnderAnyRules) {
  for_each_trial([](Trial& trial) {
    while (trial.step()) continue;
    const int32_t viewer = trial.any_viewer();
    const json::Value parsed = json::parse(named_events(trial.game(), viewer, 0));
    for (const cardgolf_event& event : events(trial.game(), viewer)) {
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
    const Game loaded = load(save(trial.game()), trial.flags());
    check(cardgolf_game_playout(loaded, CARDGOLF_UNTIL_HOLE_END, 1));
    ASSERT_EQ(cardgolf_game_check_cursor(loaded, viewer, cursor(trial.game(), viewer)),
              cardgolf_game_event_count(trial.game()));
  });
}

TEST(Cursors, AreStaleAfterARestartThatLostAnUndo) {
  const Game game = start(rules(R"({"game": "play_nine", "first_dealer": 1})"), 1);
  const uint64_t at_start = cursor(game, 0);
  const int32_t start_count = cardgolf_game_event_count(game);
  play(game, {"flip a1"});
  const uint64_t after_a1 = cursor(game, 0);
  check(cardgolf_game_undo(game));
  play(game, {"flip b1"});
  const uint64_t after_b1 = cursor(game, 0);

  const Game loaded = load(save(game));
  EXPECT_EQ(cardgolf_game_check_cursor(loaded, 0, after_b1), CARDGOLF_STALE_CURSOR);
  check(cardgolf_game_playout(loaded, CARDGOLF_UNTIL_HOLE_END, 1));
  EXPECT_EQ(cardgolf_game_check_cursor(loaded, 0, after_b1), CARDGOLF_STALE_CURSOR);
  EXPECT_EQ(cardgolf_game_check_cursor(loaded, 0, after_a1), CARDGOLF_STALE_CURSOR);
  EXPECT_EQ(cardgolf_game_check_cursor(loaded, 0, at_start), start_count);
}

TEST(Cursors, AreStaleOnlyForThoseWhoSawTheCardThatChanged) {
  const auto drawing = [](std::string_view card) {
    Game game = start(rules(R"({"game": "golf_go", "difficulty": "normal"})"), 1, manual);
    play(game, {card});
    return game;
  };
  const Game one = drawing("impact hawkeye");
  const Game other = drawing("impact recovery");
  EXPECT_EQ(cardgolf_game_check_cursor(other, 0, cursor(one, 0)), CARDGOLF_STALE_CURSOR);
  EXPECT_EQ(cardgolf_game_check_cursor(other, 1, cursor(one, 1)), cardgolf_game_event_count(one));
}

TEST(Polling, TheLargestGamesStayUnder16KB) {
  for (const char* options : {R"({"game": "play_nine", "players": 6, "holes": 18})",
                              R"({"game": "six_card_golf", "players": 6, "holes": 18})",
                              R"({"game": "golf_go", "players": 4, "holes": 18})"}) {
    const Rules table = rules(options);
    const std::int64_t before = heap::live_bytes();
    const Game game = start_keyed(table, key_from(1));
    cardgolf::Random random(1);
    for (int32_t since = 0; !is_over(game); since += length(events(game, 0, since))) {
      apply(game, any_move(game, random));
      if (random.below(200) == 0) check(cardgolf_game_undo(game));
    }
    EXPECT_EQ(length(events(game)), cardgolf_game_event_count(game));
    EXPECT_LT(heap::live_bytes() - before, 16'000) << options;
  }
}

}  // namespace
}  // namespace api
