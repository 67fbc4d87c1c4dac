// Saving, undoing, copying and playing out, under every combination of flags.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "trial.hpp"

namespace api {
namespace {

constexpr std::array all_flags{0U, manual, no_history, manual | no_history};

/// The position, the moves that led to it, and the cards to come.
std::string everything(const cardgolf_game* game) {
  return view_json(game) + save(game) + future(game);
}

void expect_loads_the_same(const cardgolf_game* game) {
  const Game loaded = load(save(game), cardgolf_game_flags(game));
  ASSERT_EQ(everything(loaded), everything(game));
  ASSERT_EQ(cardgolf_game_event_count(loaded), cardgolf_game_event_count(game));
}

TEST(Save, LoadContinuesExactlyFromEveryStep) {
  for_each_position([](Trial& trial) { expect_loads_the_same(trial.game()); });
}

TEST(Save, SampledGamesLoadAtEveryStep) {
  for_each_position([](Trial& trial) {
    if (trial.below(40) != 0 && !is_over(trial.game())) return;
    const Game guess = sample(trial.game(), trial.any_viewer(), 3, trial.below(2));
    expect_loads_the_same(guess);
    for (int step = 0; step < 8 && !is_over(guess); ++step) {
      apply(guess, trial.any_of(legal(guess)));
      expect_loads_the_same(guess);
    }
    check(cardgolf_game_playout(guess, CARDGOLF_UNTIL_GAME_END, 2));
    expect_loads_the_same(guess);
  });
}

TEST(Save, KeepsNamesAndMetaThroughLoadCloneAndReset) {
  const Game game = start(rules(R"({"game": "play_nine", "players": 3})"), 1);
  const std::string name = "Zo\xC3\xAB \"\\\n\x1b</script>";
  check(cardgolf_game_set_name(game, 1, name.c_str(), -1));
  check(cardgolf_game_set_meta(game, R"({"a": [1, 2.5, /* gone */ "\u0000"]})", -1, nullptr, 0));
  const Game copy = clone(load(save(game)));
  check(cardgolf_game_reset(copy, 2));
  EXPECT_EQ(text(cardgolf_game_name, copy, 0), "");
  EXPECT_EQ(text(cardgolf_game_name, copy, 1), name);
  EXPECT_EQ(text(cardgolf_game_meta, copy), R"({"a":[1,2.5,"\u0000"]})");
  EXPECT_EQ(cardgolf_game_set_name(copy, 1, "\xC3", -1), CARDGOLF_BAD_INPUT);
  EXPECT_EQ(cardgolf_game_set_name(copy, 1, "a\0b", 3), CARDGOLF_BAD_INPUT);
  check(cardgolf_game_set_meta(copy, "null", -1, nullptr, 0));
  EXPECT_FALSE(contains(save(copy), "meta"));
  check(cardgolf_game_sample(copy, game, 0, 1));
  EXPECT_EQ(text(cardgolf_game_name, copy, 1), "");
}

TEST(Undo, RestoresEveryEarlierGameExactly) {
  for_each_trial([](Trial& trial) {
    std::vector<std::string> earlier{everything(trial.game())};
    while (trial.step()) {
      check(cardgolf_game_undo(trial.game()));
      ASSERT_EQ(everything(trial.game()), earlier.back());
      apply(trial.game(), trial.last_move());
      earlier.push_back(everything(trial.game()));
    }
    const Game loaded = load(save(trial.game()), trial.flags());
    for (earlier.pop_back(); !earlier.empty(); earlier.pop_back()) {
      check(cardgolf_game_undo(loaded));
      ASSERT_EQ(everything(loaded), earlier.back());
    }
    ASSERT_EQ(cardgolf_game_undo(loaded), CARDGOLF_NOTHING_TO_UNDO);
  });
}

TEST(Undo, ForgetsAnotherLineOfPlay) {
  for_each_trial([](Trial& trial) {
    const Game straight = clone(trial.game());
    while (trial.step()) {
      apply(straight, trial.last_move());
      if (trial.below(30) != 0) continue;
      check(cardgolf_game_playout(trial.game(), CARDGOLF_UNTIL_GAME_END, trial.below(99)));
      while (moves(trial.game()).size() > moves(straight).size()) {
        check(cardgolf_game_undo(trial.game()));
      }
      ASSERT_EQ(everything(trial.game()), everything(straight));
    }
  });
}

TEST(Undo, StopsAtTheStartOfASample) {
  for_each_position([](Trial& trial) {
    if (trial.below(10) != 0) return;
    const Game guess = sample(trial.game(), trial.any_viewer(), 3);
    const std::string before = everything(guess);
    for (int n = check(cardgolf_game_playout(guess, CARDGOLF_UNTIL_HOLE_END, 1)); n > 0; --n) {
      check(cardgolf_game_undo(guess));
    }
    ASSERT_EQ(cardgolf_game_undo(guess), CARDGOLF_NOTHING_TO_UNDO);
    ASSERT_EQ(everything(guess), before);
  });
}

TEST(Clone, PlaysLikeItsOriginalAndNeverAffectsIt) {
  for_each_position([](Trial& trial) {
    if (trial.below(10) != 0) return;
    const std::string before = everything(trial.game());
    const int32_t event_count = cardgolf_game_event_count(trial.game());
    const Game copy = clone(trial.game());
    ASSERT_EQ(everything(copy), before);
    check(cardgolf_game_set_name(copy, 0, "copy", -1));
    cardgolf_game_undo(copy);
    check(cardgolf_game_playout(copy, CARDGOLF_UNTIL_GAME_END, 9));
    check(cardgolf_game_copy(trial.game(), trial.game()));
    ASSERT_EQ(everything(trial.game()), before);
    ASSERT_EQ(cardgolf_game_event_count(trial.game()), event_count);
  });
}

TEST(Refusals, CheckApplyExplainAndTheLegalMovesAgree) {
  for_each_position([](Trial& trial) {
    const Ids allowed = legal(trial.game());
    const int32_t move = trial.below(CARDGOLF_MAX_MOVES) - 2;
    const int32_t verdict = cardgolf_game_check(trial.game(), move);
    ASSERT_EQ(verdict == CARDGOLF_OK, std::ranges::binary_search(allowed, move));
    ASSERT_EQ(verdict == CARDGOLF_OK, text(cardgolf_game_explain, trial.game(), move).empty());
    if (verdict == CARDGOLF_OK) return;
    const std::string before = view_json(trial.game()) + save(trial.game());
    ASSERT_EQ(cardgolf_game_apply(trial.game(), move), verdict);
    ASSERT_EQ(view_json(trial.game()) + save(trial.game()), before);
  });
}

TEST(Dealer, PutsTheSameCardsUnderTheSameSlotsWhateverIsPlayed) {
  const Rules nine = rules(R"({"game": "play_nine", "players": 3, "holes": 4})");
  std::map<std::array<int32_t, 3>, int32_t> under;
  for (int line = 0; line < 20; ++line) {
    const Game game = start(nine, 8);
    check(cardgolf_game_playout(game, CARDGOLF_UNTIL_GAME_END, line));
    std::set<std::array<int32_t, 3>> seen;
    int32_t hole = 0;
    for (const cardgolf_event& event : events(game)) {
      if (event.kind == CARDGOLF_EVENT_DEAL) hole = event.value;
      const bool shown = event.kind == CARDGOLF_EVENT_FLIP || event.kind == CARDGOLF_EVENT_REVEAL ||
                         event.from == CARDGOLF_ZONE_GRID;
      const std::array place{hole, event.seat, event.slot};
      if (!shown || !seen.insert(place).second) continue;
      ASSERT_EQ(under.emplace(place, event.card).first->second, event.card);
    }
    ASSERT_EQ(seen.size(), 4 * 3 * 8);
  }
}

/// What a game with the flags `wanted` is told when its source has the flags `had`.
int32_t expected_status(uint32_t had, uint32_t wanted) {
  if ((had & ~wanted & manual) != 0) return CARDGOLF_SEED_NEEDED;
  return (had & ~wanted & no_history) != 0 ? CARDGOLF_HISTORY_NEEDED : CARDGOLF_OK;
}

void expect_copy(const cardgolf_game* copy, const cardgolf_game* source, uint32_t flags) {
  EXPECT_EQ(cardgolf_game_flags(copy), flags);
  EXPECT_EQ(view_json(copy), view_json(source));
  if ((flags & manual) == 0) {
    EXPECT_EQ(future(copy), future(source));
  }
  if ((flags & no_history) != 0) {
    EXPECT_EQ(cardgolf_game_save(copy, nullptr, 0), CARDGOLF_HISTORY_NEEDED);
    return;
  }
  EXPECT_EQ(moves(copy), moves(source));
  EXPECT_EQ(contains(save(copy), R"("seed")"), (flags & manual) == 0);
}

void expect_transfers(const cardgolf_game* source, const cardgolf_rules* equal, uint32_t wanted) {
  const uint32_t had = cardgolf_game_flags(source);
  SCOPED_TRACE(format("from flags {} to {}", had, wanted));
  const int32_t status = expected_status(had, wanted);

  cardgolf_game* out = nullptr;
  ASSERT_EQ(cardgolf_game_clone(source, wanted, &out), status);
  if (status == CARDGOLF_OK) expect_copy(Game(out), source, wanted);

  const Game into = start(equal, 2, wanted);
  const std::string before = future(into);
  ASSERT_EQ(cardgolf_game_copy(into, source), status);
  if (status == CARDGOLF_OK) {
    expect_copy(into, source, wanted);
  } else {
    EXPECT_EQ(future(into), before);
  }

  check(cardgolf_game_sample(into, source, 0, 3));
  EXPECT_EQ(cardgolf_game_flags(into), wanted);
  EXPECT_EQ(view_json(into, 0), view_json(source, 0));
  EXPECT_EQ(future(into), future(sample(source, 0, 3, wanted & manual)));
  EXPECT_EQ(cardgolf_game_moves(into, nullptr, 0),
            (wanted & no_history) != 0 ? CARDGOLF_HISTORY_NEEDED : 0);

  if ((had & no_history) != 0) return;
  const Parsed<Game> loaded = try_load(save(source), wanted);
  ASSERT_EQ(loaded.status, status);
  if (status == CARDGOLF_OK) expect_copy(loaded.handle, source, wanted);
}

TEST(Flags, EveryCombinationOfCloneCopySampleAndLoad) {
  for (const char* options : {R"({"game": "six_card_golf"})", R"({"game": "golf_go"})"}) {
    const Game played = start(rules(options), 1);
    check(cardgolf_game_playout(played, CARDGOLF_UNTIL_HOLE_END, 1));
    for (const uint32_t had : all_flags) {
      for (const uint32_t wanted : all_flags) {
        expect_transfers(clone(played, had), rules(options), wanted);
      }
    }
  }
}

TEST(Flags, OtherRulesAreRefused) {
  const Game game = start(rules(R"({"game": "play_nine"})"), 1);
  for (const char* options : {R"({"game": "play_nine", "turn_limit": 99})",
                              R"({"game": "six_card_golf"})", R"({"game": "golf_go"})"}) {
    const Game other = start(rules(options), 1);
    EXPECT_EQ(cardgolf_game_copy(other, game), CARDGOLF_RULES_DIFFER);
    EXPECT_EQ(cardgolf_game_sample(other, game, 0, 1), CARDGOLF_RULES_DIFFER);
    EXPECT_EQ(cardgolf_bot_choose(bot(rules(options), 0), game), CARDGOLF_RULES_DIFFER);
  }
}

TEST(Flags, AGameWithoutHistoryPlaysTheSame) {
  for_each_trial([](Trial& trial) {
    const Game bare = clone(trial.game(), trial.flags() | no_history);
    while (trial.step()) {
      apply(bare, trial.last_move());
      ASSERT_EQ(view_json(bare), view_json(trial.game()));
    }
  });
}

TEST(Playout, CountsItsDecisionsAndStopsWhereItIsTold) {
  for_each_position([](Trial& trial) {
    if (trial.below(10) != 0 && !is_over(trial.game())) return;
    const Game game = clone(trial.game());
    const Game bare = clone(game, trial.flags() | no_history);
    const int32_t until = trial.below(2);
    const int32_t count = check(cardgolf_game_playout(game, until, 7));
    ASSERT_EQ(cardgolf_game_playout(bare, until, 7), count);
    ASSERT_EQ(view_json(bare), view_json(game));

    const Ids played = moves(game);
    const auto is_decision = [&](int move) { return move < info(game).decision_count; };
    ASSERT_EQ(
        std::count_if(played.begin() + length(moves(trial.game())), played.end(), is_decision),
        count);
    if (is_over(game)) return;
    ASSERT_EQ(until, CARDGOLF_UNTIL_HOLE_END);
    ASSERT_EQ(view(game).hole, view(trial.game()).hole + 1);
  });
}

}  // namespace
}  // namespace api
