// What scripts/sanitize.sh runs under ThreadSanitizer.
#include <gtest/gtest.h>

#include <thread>

#include "library/batch_rows.hpp"

namespace cardgolf::api {
namespace {

constexpr std::array all_options{R"({"game": "play_nine", "players": 4, "holes": 2})",
                                 R"({"game": "four_card_golf", "holes": 2})",
                                 R"({"game": "golf_go", "players": 3, "holes": 2})"};

/// Uses `shared` in every kind of handle, and returns all that came of it.
std::string play_with(const Rules& shared, int seed) {
  Game game = *Game::make(shared, seed);
  Bot player = *Bot::make(game.rules(), Level{seed % 4}, seed);
  std::string log = shared.to_json();
  for (int step = 0; step < 12 && !game.is_over(); ++step) {
    *game.apply(*player.choose(game));
    log += all_views(game, 0) + future(sample(game, 1, step));
  }
  const Game loaded = *Game::load(*game.save());
  *game.copy_from(loaded);
  *game.undo();
  Game copy = *Game::make(shared, 0, no_history);
  *batch(shared, 2).copy_game(1, copy);
  return log + Verifier::make()->feed(*game.save())->at(0) + *game.events_json(0);
}

TEST(Threads, ManyShareOneRulesHandle) {
  for (const char* options : all_options) {
    const Rules shared = *Rules::make(options);
    std::array<std::string, 8> logs;
    std::vector<std::thread> threads;
    threads.reserve(logs.size());
    for (int n = 0; n < length(logs); ++n) {
      threads.emplace_back([&, n] { logs[n] = play_with(shared, n); });
    }
    for (std::thread& thread : threads) thread.join();
    for (int n = 0; n < length(logs); ++n) EXPECT_TRUE(logs[n] == play_with(shared, n)) << n;
  }
}

TEST(Threads, GamesOutliveTheirRulesHandle) {
  std::optional<Rules> shared = *Rules::make(all_options[2]);
  std::array<bool, 4> finished{};
  std::vector<std::thread> threads;
  threads.reserve(finished.size());
  for (bool& result : finished) {
    threads.emplace_back([&result, game = *Game::make(*shared, 1)]() mutable {
      *game.playout(Until::game_end, 1);
      result = Game::load(*game.save())->is_over();
    });
  }
  shared.reset();
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(finished, (std::array{true, true, true, true}));
}

void expect_same_as_one_thread(const Rules& shared, int count, int threads) {
  Batch alone = batch(shared, count, BatchFlags::auto_reset, 25);
  Batch together = batch(shared, count, BatchFlags::auto_reset, 25, threads);
  BatchRows expected = unwritten_rows(shared.info(), count);
  BatchRows got = expected;
  *alone.observe(expected);
  *together.observe(got);
  Random random(1);
  Ids choices(count);
  for (int step = 0; step < 30; ++step) {
    ASSERT_TRUE(got == expected) << count << " games on " << threads << " threads";
    choose_any(expected, random, choices);
    Ids spoiled = choices;
    const int first_bad = random.below(count);
    spoiled[first_bad] = spoiled.back() = -1;
    int32_t bad_index = -1;
    ASSERT_EQ(together.step(spoiled, got, &bad_index).code(), Code::unknown_move);
    ASSERT_EQ(bad_index, first_bad);
    *alone.step(choices, expected);
    *together.step(choices, got);
  }
}

TEST(Threads, ABatchGivesTheSameResultsOnAnyNumber) {
  for (const char* options : all_options) {
    for (const auto& [count, threads] : {std::pair(1, 2), {3, 256}, {130, 7}, {1100, 2}}) {
      expect_same_as_one_thread(*Rules::make(options), count, threads);
    }
  }
}

}  // namespace
}  // namespace cardgolf::api
