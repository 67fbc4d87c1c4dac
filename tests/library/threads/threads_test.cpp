// What scripts/sanitize.sh runs under ThreadSanitizer.
#include <gtest/gtest.h>

#include <thread>

#include "library/batch_rows.hpp"

namespace api {
namespace {

constexpr std::array all_options{R"({"game": "play_nine", "players": 4, "holes": 2})",
                                 R"({"game": "six_card_golf", "holes": 2})",
                                 R"({"game": "golf_go", "players": 3, "holes": 2})"};

/// Uses `shared` in every kind of handle, and returns all that came of it.
std::string play_with(const cardgolf_rules* shared, int seed) {
  const Game game = start(shared, seed);
  const Bot player = bot(rules_of(game), seed % 4, seed);
  std::string log = text(cardgolf_rules_json, shared);
  for (int step = 0; step < 12 && !is_over(game); ++step) {
    apply(game, check(cardgolf_bot_choose(player, game)));
    log += all_views(game, 0) + future(sample(game, 1, step));
  }
  const Game loaded = load(save(game));
  check(cardgolf_game_copy(game, loaded));
  check(cardgolf_game_undo(game));
  check(cardgolf_batch_copy_game(batch(shared, 2), 1, start(shared, 0, no_history)));

  const Verifier verifier(get<cardgolf_verifier*>(cardgolf_verifier_new, 0));
  check(cardgolf_verifier_feed(verifier, save(game).c_str(), -1));
  check(cardgolf_verifier_finish(verifier));
  return log + text(cardgolf_verifier_next, verifier) + text(cardgolf_game_events_json, game, 0, 0);
}

TEST(Threads, ManyShareOneRulesHandle) {
  for (const char* options : all_options) {
    const Rules shared = rules(options);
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
  Rules shared = rules(all_options[2]);
  std::array<bool, 4> finished{};
  std::vector<std::thread> threads;
  threads.reserve(finished.size());
  for (bool& result : finished) {
    threads.emplace_back([&result, game = start(shared, 1)] {
      check(cardgolf_game_playout(game, CARDGOLF_UNTIL_GAME_END, 1));
      result = is_over(load(save(game)));
    });
  }
  shared = Rules();
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(finished, (std::array{true, true, true, true}));
}

void expect_same_as_one_thread(const cardgolf_rules* shared, int count, int threads) {
  const Batch alone = batch(shared, count, CARDGOLF_AUTO_RESET, 25);
  const Batch together = batch(shared, count, CARDGOLF_AUTO_RESET, 25, threads);
  BatchRows expected(info(shared), count);
  BatchRows got = expected;
  expected.observe(alone);
  got.observe(together);
  cardgolf::Random random(1);
  Ids choices(count);
  for (int step = 0; step < 30; ++step) {
    ASSERT_TRUE(got == expected) << count << " games on " << threads << " threads";
    expected.choose(random, choices);
    Ids spoiled = choices;
    const int first_bad = random.below(count);
    spoiled[first_bad] = spoiled.back() = -1;
    int32_t bad_index = -1;
    ASSERT_EQ(got.step(together, spoiled, &bad_index), CARDGOLF_UNKNOWN_MOVE);
    ASSERT_EQ(bad_index, first_bad);
    check(expected.step(alone, choices));
    check(got.step(together, choices));
  }
}

TEST(Threads, ABatchGivesTheSameResultsOnAnyNumber) {
  for (const char* options : all_options) {
    for (const auto& [count, threads] : {std::pair(1, 2), {3, 256}, {130, 7}, {1100, 2}}) {
      expect_same_as_one_thread(rules(options), count, threads);
    }
  }
}

}  // namespace
}  // namespace api
