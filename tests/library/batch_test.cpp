// Batches against single games, and the paths that must not allocate.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "batch_rows.hpp"
#include "heap.hpp"
#include "trial.hpp"

namespace cardgolf::api {
namespace {

/// What a batch should give, worked out with one game at a time.
class SingleGames {
 public:
  SingleGames(const Rules& rules, int count, bool auto_reset, int max_steps)
      : sizes_(rules.info()),
        rows_(unwritten_rows(sizes_, count)),
        auto_reset_(auto_reset),
        max_steps_(max_steps) {
    clear();
    for (int index = 0; index < count; ++index) {
      entries_.push_back({*Game::make(rules, index)});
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
      if (!ended(entry) && moves[index] != CARDGOLF_NONE) play(index, moves[index]);
      rows_.terminated[index] = entry.game.is_over();
      rows_.truncated[index] = ended(entry) && !entry.game.is_over();
      if (ended(entry) && auto_reset_) {
        rows_.seeds[index] = seeds[index];
        *entry.game.reset(seeds[index]);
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
    return entry.game.is_over() || (max_steps_ > 0 && entry.steps == max_steps_);
  }

  void clear() {
    rows_.rewards = rows_.wins = std::vector<float>(rows_.wins.size());
    rows_.terminated = rows_.truncated = std::vector<uint8_t>(rows_.seats.size());
  }

  void observe(int index, int32_t seat, std::vector<int16_t>& values) const {
    std::ranges::copy(*game(index).observation(seat), &values[index * sizes_.observation_size]);
  }

  void play(int index, int32_t move) {
    Entry& entry = entries_[index];
    const View before = *entry.game.view(referee);
    *entry.game.apply(move);
    ++entry.steps;
    entry.last_mover = before.to_move;
    const View after = *entry.game.view(referee);
    for (int seat = 0; seat < sizes_.players; ++seat) {
      const int cell = (index * sizes_.players) + seat;
      rows_.rewards[cell] = static_cast<float>(before.totals[seat] - after.totals[seat]);
      if (std::ranges::count(after.winners, seat) == 0) continue;
      rows_.wins[cell] = 1 / static_cast<float>(after.winners.size());
    }
    if (ended(entry)) observe(index, entry.last_mover, rows_.final_observations);
  }

  void show(int index) {
    const Entry& entry = entries_[index];
    const int32_t mover = entry.game.to_move();
    rows_.seats[index] = ended(entry) ? over : mover;
    observe(index, ended(entry) ? entry.last_mover : mover, rows_.observations);
    for (int move = 0; move < sizes_.decision_count; ++move) {
      rows_.masks[(index * sizes_.decision_count) + move] =
          !ended(entry) && !entry.game.refusal(move);
    }
  }

  RulesInfo sizes_;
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

void expect_like_single_games(BatchFlags flags, int max_steps) {
  constexpr int count = 5;
  int terminated = 0;
  int truncated = 0;
  for_each_trial([&](Trial& trial) {
    Batch games = batch(trial.rules(), count, flags, max_steps);
    SingleGames singles(trial.rules(), count, flags == BatchFlags::auto_reset, max_steps);
    BatchRows rows = unwritten_rows(trial.rules().info(), count);
    *games.observe(rows);
    Random random(1);
    Ids choices(count);
    for (int step = 0; step < 200 && !testing::Test::HasFailure(); ++step) {
      expect_equal(rows, singles.rows());
      choose_any(rows, random, choices);
      *games.step(choices, rows);
      singles.step(choices, rows.seeds);
      terminated += rows.terminated[0];
      truncated += rows.truncated[0];
    }
    Game copy = *Game::make(trial.rules(), 0, no_history);
    *games.copy_game(count - 1, copy);
    ASSERT_EQ(future(copy), future(singles.game(count - 1)));
  });
  EXPECT_GT(terminated, 0);
  EXPECT_EQ(truncated > 0, max_steps > 0);
}

TEST(Batch, EqualsSingleGames) { expect_like_single_games({}, 0); }
TEST(Batch, EqualsSingleGamesWithAutoReset) { expect_like_single_games(BatchFlags::auto_reset, 0); }
TEST(Batch, EqualsSingleGamesWithTruncation) { expect_like_single_games({}, 45); }
TEST(Batch, EqualsSingleGamesWithBoth) { expect_like_single_games(BatchFlags::auto_reset, 45); }

TEST(Batch, AutoResetNeverRepeatsASeedAndResetStartsOver) {
  const Rules nine = *Rules::make(R"({"game": "play_nine"})");
  Batch games = batch(nine, 50, BatchFlags::auto_reset, 1);
  BatchRows rows = unwritten_rows(nine.info(), 50);
  *games.observe(rows);
  const BatchRows fresh = rows;
  std::set<uint64_t> seeds(rows.seeds.begin(), rows.seeds.end());
  for (int step = 0; step < 19; ++step) {
    *games.step(Ids(50, *nine.parse_move("flip a1")), rows);
    seeds.insert(rows.seeds.begin(), rows.seeds.end());
  }
  EXPECT_EQ(seeds.size(), 1000);
  *games.reset(fresh.seeds);
  rows = unwritten_rows(nine.info(), 50);
  *games.observe(rows);
  expect_equal(rows, fresh);
}

TEST(Batch, ABadMoveChangesNothingAndNamesItsIndex) {
  constexpr int count = 9;
  for_each_trial([](Trial& trial) {
    Batch games = batch(trial.rules(), count, BatchFlags::auto_reset);
    SingleGames singles(trial.rules(), count, true, 0);
    BatchRows rows = unwritten_rows(trial.rules().info(), count);
    *games.observe(rows);
    Random random(1);
    Ids choices(count);
    for (int step = 0; step < 60 && !HasFailure(); ++step) {
      choose_any(rows, random, choices);
      const int index = trial.below(count);
      Ids spoiled = choices;
      spoiled.back() = -1;
      spoiled[index] =
          trial.any_of({trial.below(60), trial.below(60), choices[index] + 32, choices[index] + 64,
                        choices[index] + 256, INT32_MIN + choices[index]});
      const Code rule = singles.game(index).refusal(spoiled[index]).value_or(Error()).code;
      if (rule == Code::ok) continue;
      int32_t bad_index = -1;
      ASSERT_EQ(games.step(spoiled, rows, &bad_index).code(), rule);
      ASSERT_EQ(bad_index, index);
      expect_equal(rows, singles.rows());
      *games.step(choices, rows);
      singles.step(choices, rows.seeds);
    }
  });
}

TEST(Batch, AGameWithNoMoveWaits) {
  for_each_trial([](Trial& trial) {
    Batch games = batch(trial.rules(), 4, BatchFlags::auto_reset, 20);
    SingleGames singles(trial.rules(), 4, true, 20);
    BatchRows rows = unwritten_rows(trial.rules().info(), 4);
    *games.observe(rows);
    Random random(1);
    Ids choices(4);
    for (int step = 0; step < 40 && !HasFailure(); ++step) {
      choose_any(rows, random, choices);
      choices[trial.below(4)] = CARDGOLF_NONE;
      *games.step(choices, rows);
      singles.step(choices, rows.seeds);
      expect_equal(rows, singles.rows());
    }
  });
}

TEST(Batch, PlaysTheSameWithNoArraysToFill) {
  for_each_trial([](Trial& trial) {
    Batch shown = batch(trial.rules(), 3, BatchFlags::auto_reset, 70);
    Batch blind = batch(trial.rules(), 3, BatchFlags::auto_reset, 70);
    BatchRows rows = unwritten_rows(trial.rules().info(), 3);
    cardgolf_batch_buffers nothing{};
    nothing.size = sizeof nothing;
    nothing.count = 3;
    Random random(1);
    Ids choices(3);
    *shown.observe(rows);
    for (int step = 0; step < 100; ++step) {
      choose_any(rows, random, choices);
      *shown.step(choices, rows);
      checked(cardgolf_batch_step(blind.handle(), choices.data(), 3, &nothing, nullptr));
    }
    *shown.observe(rows);
    BatchRows other = rows;
    *blind.observe(other);
    expect_equal(other, rows);
  });
}

template <class Body>
std::int64_t allocations_in(Body body) {
  const std::int64_t before = heap::allocations();
  body();
  return heap::allocations() - before;
}

/// Makes each C call that leaves the game as it is. The wrapper's lists and sentences allocate.
void ask_everything(Game& asked, int32_t viewer) {
  cardgolf_game* const game = asked.handle();
  std::array<int32_t, CARDGOLF_MAX_MOVES> list{};
  std::array<int16_t, 512> observation{};
  const int move_count = asked.rules().info().move_count;
  for (Move move = -1; move <= move_count; ++move) {
    if (is_error(cardgolf_game_check(game, move))) cardgolf_game_apply(game, move);
    if (move >= 0 && move < move_count) checked(cardgolf_game_chance_weight(game, move));
  }
  checked(cardgolf_game_flags(game));
  checked(cardgolf_game_legal_moves(game, list.data(), length(list)));
  checked(cardgolf_game_winners(game, list.data(), length(list)));
  checked(cardgolf_game_total(game, 0, list.data()));
  checked(cardgolf_game_observation(game, 0, observation.data(), length(observation)));
  cardgolf_game_hole_score(game, 0, 0, list.data());
  *asked.hash(viewer);
  c_view(asked, viewer);
  if (is_golf_go(asked)) {
    c_golf_go_view(asked, viewer);
  } else {
    c_grid_view(asked, viewer);
  }
}

TEST(Allocations, NoneInAGameWithoutHistory) {
  for_each_trial([](Trial& trial) {
    Game game = *trial.game().clone(trial.flags() | no_history);
    Game spare = *Game::make(trial.rules(), 0, trial.flags() | no_history);

    while (trial.step()) {
      const int32_t viewer = trial.any_viewer();
      const auto search = [&] {
        *replay(game, trial.last_move());
        ask_everything(game, viewer);
        *spare.reset(1);
        *spare.copy_from(trial.game());
        *spare.sample_from(game, viewer, 1);
        *spare.playout(Until{trial.below(2)}, 1);
      };
      ASSERT_EQ(allocations_in(search), 0);
    }
    ASSERT_GT(allocations_in([&] { *game.clone(); }), 0);
  });
}

TEST(Allocations, NoneInABatch) {
  for_each_trial([](Trial& trial) {
    Batch games = batch(trial.rules(), 16, BatchFlags::auto_reset, 90, 1 + trial.below(2));
    Game copy = *Game::make(trial.rules(), 0, no_history);
    BatchRows rows = unwritten_rows(trial.rules().info(), 16);
    Random random(1);
    Ids choices(16, -1);
    const auto train = [&] {
      (void)games.step(choices, rows);
      *games.observe(rows);
      for (int step = 0; step < 100; ++step) {
        choose_any(rows, random, choices);
        *games.step(choices, rows);
      }
      *games.copy_game(3, copy);
      *games.reset(rows.seeds);
    };
    ASSERT_EQ(allocations_in(train), 0);
  });
}

}  // namespace
}  // namespace cardgolf::api
