#include <gtest/gtest.h>

#include "library/batch_rows.hpp"

namespace api {
namespace {

/// The arrays after each step of a batch that has an expert seated, and another choosing.
std::vector<BatchRows> rows_against_an_expert(const cardgolf_rules* shared, int threads) {
  constexpr int count = 7;
  const Batch games = batch(shared, count, CARDGOLF_AUTO_RESET | CARDGOLF_ROTATE_SEATS, 4, threads);
  const Bot expert = bot(shared, CARDGOLF_LEVEL_EXPERT);
  check(cardgolf_batch_set_opponent(games, 1, expert));
  std::vector<BatchRows> steps(6, BatchRows(info(shared), count));
  Ids choices(count);
  for (BatchRows& rows : steps) {
    check(cardgolf_batch_choose(games, expert, choices.data(), count));
    check(rows.step(games, choices));
  }
  return steps;
}

TEST(Threads, BotsInABatchPlayTheSameOnAnyNumber) {
  for (const char* options :
       {R"({"game": "play_nine"})", R"({"game": "golf_go", "holes": 1, "impact_draw": "none"})"}) {
    const Rules shared = rules(options);
    EXPECT_TRUE(rows_against_an_expert(shared, 3) == rows_against_an_expert(shared, 1)) << options;
  }
}

}  // namespace
}  // namespace api
