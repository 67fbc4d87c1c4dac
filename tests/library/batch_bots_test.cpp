// Batches with bots, against single games and single bots.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "batch_rows.hpp"
#include "heap.hpp"
#include "trial.hpp"

namespace api {
namespace {

constexpr uint32_t rotating = CARDGOLF_ROTATE_SEATS;
constexpr uint64_t opponent_seed = 1000;

/// For each seat a level, or CARDGOLF_NONE for the caller.
Batch seated_batch(const cardgolf_rules* rules, const Ids& levels, int count, uint32_t flags = 0,
                   int max_steps = 0, int threads = 1) {
  Batch games = batch(rules, count, flags, max_steps, threads);
  for (int seat = 0; seat < length(levels); ++seat) {
    if (levels[seat] == none) continue;
    check(cardgolf_batch_set_opponent(games, seat, bot(rules, levels[seat], opponent_seed)));
  }
  return games;
}

Ids last_seats(const cardgolf_batch* games, int count) {
  Ids seats(count);
  check(cardgolf_batch_last_seats(games, seats.data(), count));
  return seats;
}

Ids chosen(cardgolf_batch* games, const cardgolf_bot* player, int count) {
  Ids choices(count, -1);
  check(cardgolf_batch_choose(games, player, choices.data(), count));
  return choices;
}

Game game_in(const cardgolf_batch* games, const cardgolf_rules* rules, int index) {
  Game game = start(rules, 0, no_history);
  check(cardgolf_batch_copy_game(games, index, game));
  return game;
}

/// What a batch of one game should give, worked out with a game and a bot for each move.
class SeatedGame {
 public:
  SeatedGame(const cardgolf_rules* rules, Ids levels, uint32_t flags, int max_steps)
      : rules_(rules), levels_(std::move(levels)), flags_(flags), max_steps_(max_steps) {
    begin(0);
    show();
  }

  /// A game that starts again takes `next_seed`.
  void step(int32_t move, uint64_t next_seed) {
    rows.rewards = rows.wins = std::vector<float>(levels_.size());
    if (!ended_) {
      play(move);
      if (ended_ && (flags_ & CARDGOLF_AUTO_RESET) != 0) begin(next_seed);
    }
    show();
  }

 private:
  void begin(uint64_t seed) {
    game_ = start(rules_, seed);
    rows.seeds = {seed};
    paid_ = fields(view(game_).totals);
    steps_ = 0;
    ended_ = false;
    reply();
  }

  void reply() {
    const uint64_t seed = rows.seeds[0];
    const auto players = levels_.size();
    const auto shift = (flags_ & rotating) != 0 ? seed % players : 0;
    while (!is_over(game_)) {
      const int32_t seat = cardgolf_game_to_move(game_);
      const int32_t level = levels_[(seat + players - shift) % players];
      if (level == none) return;
      apply(game_,
            cardgolf_bot_choose(bot(rules_, level, opponent_seed + (8 * seed) + seat), game_));
    }
  }

  void play(int32_t move) {
    last_seat = cardgolf_game_to_move(game_);
    apply(game_, move);
    reply();
    const cardgolf_view now = view(game_);
    for (int seat = 0; seat < length(levels_); ++seat) {
      rows.rewards[seat] = static_cast<float>(paid_[seat] - now.totals[seat]);
      if (std::ranges::count(now.winners, seat) == 0) continue;
      rows.wins[seat] = 1 / static_cast<float>(now.winner_count);
    }
    paid_ = fields(now.totals);
    ended_ = is_over(game_) || ++steps_ == max_steps_;
    rows.terminated = {is_over(game_)};
    rows.truncated = {ended_ && !is_over(game_)};
    if (ended_)
      rows.final_observations = list<int16_t>(cardgolf_game_observation, game_, last_seat);
  }

  void show() {
    rows.seats = {ended_ ? CARDGOLF_OVER : cardgolf_game_to_move(game_)};
    rows.observations =
        list<int16_t>(cardgolf_game_observation, game_, ended_ ? last_seat : rows.seats[0]);
    std::ranges::fill(rows.masks, 0);
    for (const int32_t move : legal(game_)) rows.masks[move] = !ended_;
  }

  const cardgolf_rules* rules_;
  Ids levels_;
  uint32_t flags_;
  int max_steps_;
  Game game_;
  Ids paid_;
  int steps_ = 0;
  bool ended_ = false;

 public:
  BatchRows rows{info(rules_), 1};
  int32_t last_seat = none;
};

void expect_like_a_single_game(uint32_t flags, int max_steps) {
  int endings = 0;
  for_each_trial([&](Trial& trial) {
    Ids levels(info(trial.rules()).players);
    for (int32_t& level : levels) level = trial.any_of({none, 0, 1, 2});
    levels[trial.below(length(levels))] = none;
    const Batch games = seated_batch(trial.rules(), levels, 1, flags, max_steps);
    SeatedGame single(trial.rules(), levels, flags, max_steps);
    BatchRows rows(info(trial.rules()), 1);
    rows.observe(games);
    ASSERT_EQ(rows.observations, single.rows.observations);
    cardgolf::Random random(1);
    Ids move(1);
    for (int step = 0; step < 50 && !testing::Test::HasFailure(); ++step) {
      rows.choose(random, move);
      check(rows.step(games, move));
      single.step(move[0], rows.seeds[0]);
      ASSERT_TRUE(rows == single.rows) << "step " << step;
      ASSERT_EQ(last_seats(games, 1)[0], single.last_seat);
      endings += rows.terminated[0];
    }
  });
  EXPECT_GT(endings, 20);
}

TEST(Opponents, PlayAsSingleBotsDo) { expect_like_a_single_game(0, 0); }
TEST(Opponents, PlayAsSingleBotsDoWithAutoReset) {
  expect_like_a_single_game(CARDGOLF_AUTO_RESET | rotating, 20);
}

TEST(Opponents, RotationMovesTheCallerOnBySeatEachGame) {
  const Rules three = rules(R"({"game": "golf_go", "players": 3})");
  const Batch games = seated_batch(three, {1, none, 1}, 3, CARDGOLF_AUTO_RESET | rotating, 1);
  BatchRows rows(info(three), 3);
  rows.observe(games);
  Ids seats{1, 2, 0};
  for (int game = 0; game < 20; ++game) {
    ASSERT_EQ(rows.seats, seats);
    check(rows.step(games, {0, 0, 0}));
    ASSERT_EQ(last_seats(games, 3), seats);
    std::ranges::rotate(seats, seats.begin() + 1);
  }
}

TEST(Opponents, AGameThatEndsBeforeTheCallersTurnIsReportedByTheNextStep) {
  const Rules quick = rules(R"({"game": "six_card_golf", "holes": 1, "first_dealer": 0,
    "tee_off": "first_turn", "tee_off_cards": 5, "skip": "never", "replace_face_up": false})");
  const Batch games = seated_batch(quick, {none, 1}, 1, CARDGOLF_AUTO_RESET);
  const cardgolf_view result = view(game_in(games, quick, 0));
  BatchRows rows(info(quick), 1);
  rows.observe(games);
  EXPECT_EQ(rows.seats[0], CARDGOLF_OVER);
  EXPECT_EQ(rows.terminated[0], 0);
  check(rows.step(games, {-1}));
  EXPECT_EQ(rows.terminated[0], 1);
  EXPECT_EQ(rows.rewards[0], static_cast<float>(-result.totals[0]));
  EXPECT_EQ(rows.wins[0] + rows.wins[1], 1);
  EXPECT_EQ(last_seats(games, 1), Ids{0});
  EXPECT_NE(rows.seeds[0], 0);
}

TEST(Opponents, KeepTheirSkillAndCanBeDismissed) {
  const Rules nine = rules(R"({"game": "play_nine", "holes": 1, "first_dealer": 0})");
  const Bot dialled = bot(nine, CARDGOLF_LEVEL_RANDOM, opponent_seed);
  check(cardgolf_bot_set_skill(dialled, 100));
  const Batch skilled = batch(nine, 8);
  check(cardgolf_batch_set_opponent(skilled, 1, dialled));
  const Batch expert = seated_batch(nine, {none, CARDGOLF_LEVEL_EXPERT}, 8);
  BatchRows rows(info(nine), 8);
  BatchRows expected = rows;
  for (int step = 0; step < 6; ++step) {
    check(rows.step(skilled, chosen(skilled, dialled, 8)));
    check(expected.step(expert, chosen(expert, dialled, 8)));
    ASSERT_TRUE(rows == expected);
  }
  check(cardgolf_batch_set_opponent(skilled, 1, nullptr));
  rows.observe(skilled);
  expected.observe(batch(nine, 8));
  EXPECT_EQ(rows.observations, expected.observations);
}

TEST(Opponents, BadSeatingsAreRefusedAndChangeNothing) {
  const Rules nine = rules(R"({"game": "play_nine"})");
  const Bot stranger = bot(rules(R"({"game": "play_nine", "holes": 1})"), 1);
  const Batch games = seated_batch(nine, {none, 1}, 1);
  Ids move(1);
  EXPECT_EQ(cardgolf_batch_set_opponent(games, 0, bot(nine, 1)), CARDGOLF_INVALID_ARGUMENT);
  EXPECT_EQ(cardgolf_batch_set_opponent(games, 1, stranger), CARDGOLF_RULES_DIFFER);
  EXPECT_EQ(cardgolf_batch_choose(games, stranger, move.data(), 1), CARDGOLF_RULES_DIFFER);
  const uint64_t seed = 0;
  check(cardgolf_batch_reset(games, &seed, 1));
  EXPECT_EQ(hash(game_in(games, nine, 0)),
            hash(game_in(seated_batch(nine, {none, 1}, 1), nine, 0)));
}

TEST(Opponents, AllocateNothingInAGridGame) {
  const Rules four = rules(R"({"game": "six_card_golf", "players": 4, "holes": 1})");
  const Batch games = seated_batch(four, {3, none, 2, 1}, 4, CARDGOLF_AUTO_RESET | rotating, 0, 2);
  const Bot expert = bot(four, CARDGOLF_LEVEL_EXPERT);
  BatchRows rows(info(four), 4);
  Ids choices(4);
  const std::int64_t before = heap::allocations();
  for (int step = 0; step < 20; ++step) {
    check(cardgolf_batch_choose(games, expert, choices.data(), 4));
    check(rows.step(games, choices));
  }
  check(cardgolf_batch_reset(games, rows.seeds.data(), 4));
  EXPECT_EQ(heap::allocations(), before);
}

TEST(Opponents, ASolverThatRunsOutOfMemoryChangesNothing) {
  const Rules golf_go = rules(R"({"game": "golf_go", "holes": 1, "impact_draw": "none"})");
  const Batch games = seated_batch(golf_go, {none, 3}, 2, CARDGOLF_AUTO_RESET);
  BatchRows rows(info(golf_go), 2);
  BatchRows expected = rows;
  const BatchRows untouched = rows;
  const Ids choices{0, 1};
  check(expected.step(seated_batch(golf_go, {none, 3}, 2, CARDGOLF_AUTO_RESET), choices));
  int allowed = 0;
  for (;; ++allowed) {
    heap::fail_after(allowed);
    const int32_t status = rows.step(games, choices);
    if (!heap::recover()) break;
    ASSERT_EQ(status, CARDGOLF_OUT_OF_MEMORY);
    ASSERT_TRUE(rows == untouched);
  }
  EXPECT_GT(allowed, 0);
  EXPECT_TRUE(rows == expected);
}

TEST(Batch, ResetsOnlyTheGamesAskedFor) {
  const Rules nine = rules(R"({"game": "play_nine"})");
  const Batch games = seated_batch(nine, {2, none}, 3);
  BatchRows rows(info(nine), 3);
  check(rows.step(games, chosen(games, bot(nine, 0), 3)));
  const uint64_t kept = hash(game_in(games, nine, 0));
  const std::vector<uint64_t> seeds{7, 7, 1};
  const std::vector<uint8_t> where{0, 0, 255};
  check(cardgolf_batch_reset_where(games, seeds.data(), where.data(), 3));
  rows.observe(games);
  EXPECT_EQ(rows.seeds, (std::vector<uint64_t>{0, 1, 1}));
  EXPECT_EQ(hash(game_in(games, nine, 0)), kept);
  EXPECT_EQ(hash(game_in(games, nine, 2)),
            hash(game_in(seated_batch(nine, {2, none}, 2), nine, 1)));
}

TEST(Batch, ChoosesAdvisesAndObservesAsForSingleGames) {
  for (const char* options : {R"({"game": "play_nine", "players": 3, "holes": 1})",
                              R"({"game": "golf_go", "holes": 1, "impact_draw": "one"})"}) {
    const Rules own = rules(options);
    const cardgolf_rules_info sizes = info(own);
    const Batch games = batch(own, 2, 0, 10, 2);
    const Bot player = bot(own, CARDGOLF_LEVEL_EASY, 5);
    BatchRows rows(sizes, 2);
    rows.observe(games);
    std::vector<float> losses(rows.masks.size());
    std::vector<int16_t> views(rows.observations.size() * sizes.players);
    for (int step = 0; step <= 10; ++step) {
      const Ids choices = chosen(games, player, 2);
      check(cardgolf_batch_advise(games, losses.data(), 2));
      check(cardgolf_batch_observe_all(games, views.data(), 2));
      std::vector<float> single_losses(losses.size(), INFINITY);
      std::vector<int16_t> single_views;
      for (int index = 0; index < 2; ++index) {
        const Game game = game_in(games, own, index);
        for (int seat = 0; seat < sizes.players; ++seat) {
          std::ranges::copy(list<int16_t>(cardgolf_game_observation, game, seat),
                            std::back_inserter(single_views));
        }
        const bool ended = rows.seats[index] == CARDGOLF_OVER;
        ASSERT_EQ(choices[index], ended ? 0 : cardgolf_bot_choose(player, game));
        if (ended) continue;
        for (const auto& advice : list<cardgolf_advice>(cardgolf_bot_advise, player, game)) {
          single_losses[(index * sizes.decision_count) + advice.move] =
              static_cast<float>(advice.loss);
        }
      }
      ASSERT_EQ(losses, single_losses);
      ASSERT_EQ(views, single_views);
      check(rows.step(games, choices));
    }
  }
}

TEST(Batch, TheRandomLevelDrawsEvenlyAndAfreshInGamesThatLookAlike) {
  constexpr int count = 4000;
  const Rules nine = rules(R"({"game": "play_nine", "first_dealer": 0})");
  const Batch games = batch(nine, count);
  const Bot random = bot(nine, CARDGOLF_LEVEL_RANDOM, 0);
  const Ids first = chosen(games, random, count);
  for (const int32_t flip : legal(start(nine, 0))) {
    EXPECT_NEAR(static_cast<double>(std::ranges::count(first, flip)), count / 8.0, 80);
  }
  const auto agreements = [&](const Ids& other) {
    return std::inner_product(first.begin(), first.end(), other.begin(), 0, std::plus(),
                              std::equal_to());
  };
  EXPECT_EQ(chosen(games, random, count), first);
  EXPECT_NEAR(agreements(chosen(games, bot(nine, CARDGOLF_LEVEL_RANDOM, 1), count)), count / 8.0,
              80);
  BatchRows rows(info(nine), count);
  check(rows.step(games, first));
  check(rows.step(games, chosen(games, random, count)));
  EXPECT_NEAR(agreements(chosen(games, random, count)), count / 8.0, 80);
}

TEST(BotPlayouts, MakeTheBotsOwnMoves) {
  for_each_trial([](Trial& trial) {
    const Bot player = bot(trial.rules(), trial.below(3), 7);
    const Game game = clone(trial.game());
    const int32_t until = trial.below(2);
    int decisions = check(cardgolf_bot_playout(player, game, until));
    ASSERT_TRUE(is_over(game) || (until == CARDGOLF_UNTIL_HOLE_END && view(game).hole == 1));
    const Game replay = start(trial.rules(), 0, manual);
    for (const int32_t move : moves(game)) {
      if (cardgolf_game_to_move(replay) >= 0) {
        ASSERT_EQ(move, cardgolf_bot_choose(player, replay));
        --decisions;
      }
      apply(replay, move);
    }
    ASSERT_EQ(decisions, 0);
  });
}

}  // namespace
}  // namespace api
