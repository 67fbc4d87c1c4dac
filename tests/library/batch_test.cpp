// Batches against single games, and the paths that must not allocate.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "batch_rows.hpp"
#include "heap.hpp"
#include "trial.hpp"

namespace api {
namespace {

/// What a batch should give, worked out with one game at a time.
class SingleGames {
 public:
  SingleGames(const cardgolf_rules* rules, int count, bool auto_reset, int max_steps)
      : sizes_(info(rules)), rows_(sizes_, count), auto_reset_(auto_reset), max_steps_(max_steps) {
    clear();
    for (int index = 0; index < count; ++index) {
      entries_.push_back({start(rules, index)});
      rows_.seeds[index] = index;
      show(index);
    }
  }

  [[nodiscard]] const BatchRows& rows() const { return rows_; }
  [[nodiscard]] const Game& game(int index) const { return entries_[index].game; }

  /// A game that starts again takes its seed from `seeds`.
  void step(const Ids& moves, const std::vector<uint64_t>& seeds) {
    clear();
    for (int index = 0; index < length(moves); ++index) {
      Entry& entry = entries_[index];
      if (!ended(entry)) play(index, moves[index]);
      rows_.terminated[index] = is_over(entry.game);
      rows_.truncated[index] = ended(entry) && !is_over(entry.game);
      if (ended(entry) && auto_reset_) {
        rows_.seeds[index] = seeds[index];
        check(cardgolf_game_reset(entry.game, seeds[index]));
        entry.steps = 0;
      }
      show(index);
    }
  }

 private:
  struct Entry {
    Game game;
    int steps = 0;
    int32_t last_mover = 0;
  };

  [[nodiscard]] bool ended(const Entry& entry) const {
    return is_over(entry.game) || (max_steps_ > 0 && entry.steps == max_steps_);
  }

  void clear() {
    rows_.rewards = rows_.wins = std::vector<float>(rows_.wins.size());
    rows_.terminated = rows_.truncated = std::vector<uint8_t>(rows_.seats.size());
  }

  void observe(int index, int32_t seat, std::vector<int16_t>& values) const {
    const int size = sizes_.observation_size;
    check(cardgolf_game_observation(game(index), seat, &values[index * size], size));
  }

  void play(int index, int32_t move) {
    Entry& entry = entries_[index];
    const cardgolf_view before = view(entry.game);
    apply(entry.game, move);
    ++entry.steps;
    entry.last_mover = before.to_move;
    const cardgolf_view after = view(entry.game);
    for (int seat = 0; seat < sizes_.players; ++seat) {
      const int cell = (index * sizes_.players) + seat;
      rows_.rewards[cell] = static_cast<float>(before.totals[seat] - after.totals[seat]);
      if (std::ranges::count(after.winners, seat) == 0) continue;
      rows_.wins[cell] = 1 / static_cast<float>(after.winner_count);
    }
    if (ended(entry)) observe(index, entry.last_mover, rows_.final_observations);
  }

  void show(int index) {
    const Entry& entry = entries_[index];
    const int32_t mover = cardgolf_game_to_move(entry.game);
    rows_.seats[index] = ended(entry) ? CARDGOLF_OVER : mover;
    observe(index, ended(entry) ? entry.last_mover : mover, rows_.observations);
    for (int move = 0; move < sizes_.decision_count; ++move) {
      rows_.masks[(index * sizes_.decision_count) + move] =
          !ended(entry) && cardgolf_game_check(entry.game, move) == CARDGOLF_OK;
    }
  }

  cardgolf_rules_info sizes_;
  BatchRows rows_;
  bool auto_reset_;
  int max_steps_;
  std::vector<Entry> entries_;
};

void expect_equal(const BatchRows& got, const BatchRows& expected) {
  ASSERT_EQ(got.seats, expected.seats);
  ASSERT_EQ(got.rewards, expected.rewards);
  ASSERT_EQ(got.terminated, expected.terminated);
  ASSERT_EQ(got.truncated, expected.truncated);
  ASSERT_EQ(got.observations, expected.observations);
  ASSERT_TRUE(got == expected);
}

void expect_like_single_games(uint32_t flags, int max_steps) {
  constexpr int count = 5;
  int terminated = 0;
  int truncated = 0;
  for_each_trial([&](Trial& trial) {
    const Batch games = batch(trial.rules(), count, flags, max_steps);
    SingleGames singles(trial.rules(), count, flags == CARDGOLF_AUTO_RESET, max_steps);
    BatchRows rows(info(trial.rules()), count);
    rows.observe(games);
    cardgolf::Random random(1);
    Ids choices(count);
    for (int step = 0; step < 200 && !testing::Test::HasFailure(); ++step) {
      expect_equal(rows, singles.rows());
      rows.choose(random, choices);
      check(rows.step(games, choices));
      singles.step(choices, rows.seeds);
      terminated += rows.terminated[0];
      truncated += rows.truncated[0];
    }
    const Game copy = start(trial.rules(), 0, no_history);
    check(cardgolf_batch_copy_game(games, count - 1, copy));
    ASSERT_EQ(future(copy), future(singles.game(count - 1)));
  });
  EXPECT_GT(terminated, 0);
  EXPECT_EQ(truncated > 0, max_steps > 0);
}

TEST(Batch, EqualsSingleGames) { expect_like_single_games(0, 0); }
TEST(Batch, EqualsSingleGamesWithAutoReset) { expect_like_single_games(CARDGOLF_AUTO_RESET, 0); }
TEST(Batch, EqualsSingleGamesWithTruncation) { expect_like_single_games(0, 45); }
TEST(Batch, EqualsSingleGamesWithBoth) { expect_like_single_games(CARDGOLF_AUTO_RESET, 45); }

TEST(Batch, AutoResetNeverRepeatsASeedAndResetStartsOver) {
  const Rules nine = rules(R"({"game": "play_nine"})");
  const Batch games = batch(nine, 50, CARDGOLF_AUTO_RESET, 1);
  BatchRows rows(info(nine), 50);
  rows.observe(games);
  const BatchRows fresh = rows;
  std::set<uint64_t> seeds(rows.seeds.begin(), rows.seeds.end());
  for (int step = 0; step < 19; ++step) {
    check(rows.step(games, Ids(50, cardgolf_rules_parse_move(nine, "flip a1", -1))));
    seeds.insert(rows.seeds.begin(), rows.seeds.end());
  }
  EXPECT_EQ(seeds.size(), 1000);
  check(cardgolf_batch_reset(games, fresh.seeds.data(), 50));
  rows = BatchRows(info(nine), 50);
  rows.observe(games);
  expect_equal(rows, fresh);
}

TEST(Batch, ABadMoveChangesNothingAndNamesItsIndex) {
  constexpr int count = 9;
  for_each_trial([](Trial& trial) {
    const Batch games = batch(trial.rules(), count, CARDGOLF_AUTO_RESET);
    SingleGames singles(trial.rules(), count, true, 0);
    BatchRows rows(info(trial.rules()), count);
    rows.observe(games);
    cardgolf::Random random(1);
    Ids choices(count);
    for (int step = 0; step < 60 && !HasFailure(); ++step) {
      rows.choose(random, choices);
      const int index = trial.below(count);
      Ids spoiled = choices;
      spoiled.back() = -1;
      spoiled[index] = trial.any_of({trial.below(40), trial.below(40), choices[index] + 32,
                                     choices[index] + 256, INT32_MIN + choices[index]});
      const int32_t rule = cardgolf_game_check(singles.game(index), spoiled[index]);
      if (rule == CARDGOLF_OK) continue;
      int32_t bad_index = -1;
      ASSERT_EQ(rows.step(games, spoiled, &bad_index), rule);
      ASSERT_EQ(bad_index, index);
      expect_equal(rows, singles.rows());
      check(rows.step(games, choices));
      singles.step(choices, rows.seeds);
    }
  });
}

TEST(Batch, PlaysTheSameWithNoArraysToFill) {
  for_each_trial([](Trial& trial) {
    const Batch shown = batch(trial.rules(), 3, CARDGOLF_AUTO_RESET, 70);
    const Batch blind = batch(trial.rules(), 3, CARDGOLF_AUTO_RESET, 70);
    BatchRows rows(info(trial.rules()), 3);
    cardgolf_batch_buffers nothing{};
    nothing.size = sizeof nothing;
    nothing.count = 3;
    cardgolf::Random random(1);
    Ids choices(3);
    rows.observe(shown);
    for (int step = 0; step < 100; ++step) {
      rows.choose(random, choices);
      check(rows.step(shown, choices));
      check(cardgolf_batch_step(blind, choices.data(), 3, &nothing, nullptr));
    }
    rows.observe(shown);
    BatchRows other = rows;
    other.observe(blind);
    expect_equal(other, rows);
  });
}

template <class Body>
std::int64_t allocations_in(Body body) {
  const std::int64_t before = heap::allocations();
  body();
  return heap::allocations() - before;
}

/// Makes each call that only reads the game.
void read_everything(const cardgolf_game* game, int32_t viewer, bool golf_go) {
  std::array<int32_t, CARDGOLF_MAX_MOVES> list{};
  std::array<int16_t, 256> observation{};
  check(cardgolf_game_flags(game));
  check(cardgolf_game_legal_moves(game, list.data(), length(list)));
  check(cardgolf_game_winners(game, list.data(), length(list)));
  check(cardgolf_game_total(game, 0, list.data()));
  check(cardgolf_game_observation(game, 0, observation.data(), length(observation)));
  cardgolf_game_hole_score(game, 0, 0, list.data());
  hash(game, viewer);
  view(game, viewer);
  if (golf_go) {
    golf_go_view(game, viewer);
  } else {
    grid_view(game, viewer);
  }
}

TEST(Allocations, NoneInAGameWithoutHistory) {
  for_each_trial([](Trial& trial) {
    const Game game = clone(trial.game(), trial.flags() | no_history);
    const Game spare = start(trial.rules(), 0, trial.flags() | no_history);
    const cardgolf_rules_info sizes = info(game);
    while (trial.step()) {
      const int32_t viewer = trial.any_viewer();
      const auto search = [&] {
        for (int32_t move = -1; move <= sizes.move_count; ++move) {
          if (cardgolf_game_check(game, move) != CARDGOLF_OK) cardgolf_game_apply(game, move);
          if (move >= 0 && move < sizes.move_count) check(cardgolf_game_chance_weight(game, move));
        }
        apply(game, trial.last_move());
        read_everything(game, viewer, sizes.game == CARDGOLF_GAME_GOLF_GO);
        check(cardgolf_game_reset(spare, 1));
        check(cardgolf_game_copy(spare, trial.game()));
        check(cardgolf_game_sample(spare, game, viewer, 1));
        check(cardgolf_game_playout(spare, trial.below(2), 1));
      };
      ASSERT_EQ(allocations_in(search), 0);
    }
    ASSERT_GT(allocations_in([&] { clone(game); }), 0);
  });
}

TEST(Allocations, NoneInABatch) {
  for_each_trial([](Trial& trial) {
    const Batch games = batch(trial.rules(), 16, CARDGOLF_AUTO_RESET, 90, 1 + trial.below(2));
    const Game copy = start(trial.rules(), 0, no_history);
    BatchRows rows(info(trial.rules()), 16);
    cardgolf::Random random(1);
    Ids choices(16, -1);
    const auto train = [&] {
      rows.step(games, choices);
      rows.observe(games);
      for (int step = 0; step < 100; ++step) {
        rows.choose(random, choices);
        check(rows.step(games, choices));
      }
      check(cardgolf_batch_copy_game(games, 3, copy));
      check(cardgolf_batch_reset(games, rows.seeds.data(), 16));
    };
    ASSERT_EQ(allocations_in(train), 0);
  });
}

}  // namespace
}  // namespace api
