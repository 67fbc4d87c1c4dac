// Saving, undoing, copying and playing out, under every combination of flags.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "trial.hpp"

namespace cardgolf::api {
namespace {

constexpr std::array all_flags{GameFlags::none, manual, no_history, manual | no_history};

/// The position, the moves that led to it, and the cards to come.
std::string everything(const Game& game) {
  return *game.view_json(referee) + *game.save() + future(game);
}

void expect_loads_the_same(const Game& game) {
  const Game loaded = *Game::load(*game.save(), game.flags());
  ASSERT_EQ(everything(loaded), everything(game));
  ASSERT_EQ(*loaded.event_count(), *game.event_count());
}

TEST(Save, LoadContinuesExactlyFromEveryStep) {
  for_each_position([](Trial& trial) { expect_loads_the_same(trial.game()); });
}

TEST(Save, SampledGamesLoadAtEveryStep) {
  for_each_position([](Trial& trial) {
    if (trial.below(40) != 0 && !trial.game().is_over()) return;
    Game guess = sample(trial.game(), trial.any_viewer(), 3, GameFlags(trial.below(2)));
    expect_loads_the_same(guess);
    for (int step = 0; step < 8 && !guess.is_over(); ++step) {
      *guess.apply(trial.any_of(guess.legal_moves()));
      expect_loads_the_same(guess);
    }
    *guess.playout(Until::game_end, 2);
    expect_loads_the_same(guess);
  });
}

TEST(Save, KeepsNamesAndMetaThroughLoadCloneAndReset) {
  Game game = *Game::make(*Rules::make(R"({"game": "play_nine", "players": 3})"), 1);
  const std::string name = "Zo\xC3\xAB \"\\\n\x1b</script>";
  *game.set_name(1, name);
  *game.set_meta(R"({"a": [1, 2.5, /* gone */ "\u0000"]})");
  Game copy = *Game::load(*game.save())->clone();
  *copy.reset(2);
  EXPECT_EQ(*copy.name(0), "");
  EXPECT_EQ(*copy.name(1), name);
  EXPECT_EQ(*copy.meta(), R"({"a":[1,2.5,"\u0000"]})");
  EXPECT_EQ(copy.set_name(1, "\xC3").code(), Code::bad_input);
  EXPECT_EQ(copy.set_name(1, std::string_view("a\0b", 3)).code(), Code::bad_input);
  *copy.set_meta("null");
  EXPECT_FALSE(contains(*copy.save(), "meta"));
  *copy.sample_from(game, 0, 1);
  EXPECT_EQ(*copy.name(1), "");
}

TEST(Undo, RestoresEveryEarlierGameExactly) {
  for_each_trial([](Trial& trial) {
    std::vector<std::string> earlier{everything(trial.game())};
    while (trial.step()) {
      *trial.game().undo();
      ASSERT_EQ(everything(trial.game()), earlier.back());
      *replay(trial.game(), trial.last_move());
      earlier.push_back(everything(trial.game()));
    }
    Game loaded = *Game::load(*trial.game().save(), trial.flags());
    for (earlier.pop_back(); !earlier.empty(); earlier.pop_back()) {
      *loaded.undo();
      ASSERT_EQ(everything(loaded), earlier.back());
    }
    ASSERT_EQ(loaded.undo().code(), Code::nothing_to_undo);
  });
}

TEST(Undo, ForgetsAnotherLineOfPlay) {
  for_each_trial([](Trial& trial) {
    Game straight = *trial.game().clone();
    while (trial.step()) {
      *replay(straight, trial.last_move());
      if (trial.below(30) != 0) continue;
      *trial.game().playout(Until::game_end, trial.below(99));
      while (trial.game().moves()->size() > straight.moves()->size()) {
        *trial.game().undo();
      }
      ASSERT_EQ(everything(trial.game()), everything(straight));
    }
  });
}

TEST(Undo, StopsAtTheStartOfASample) {
  for_each_position([](Trial& trial) {
    if (trial.below(10) != 0) return;
    Game guess = sample(trial.game(), trial.any_viewer(), 3);
    const std::string before = everything(guess);
    for (int n = *guess.playout(Until::hole_end, 1); n > 0; --n) {
      *guess.undo();
    }
    ASSERT_EQ(guess.undo().code(), Code::nothing_to_undo);
    ASSERT_EQ(everything(guess), before);
  });
}

TEST(Clone, PlaysLikeItsOriginalAndNeverAffectsIt) {
  for_each_position([](Trial& trial) {
    if (trial.below(10) != 0) return;
    const std::string before = everything(trial.game());
    const int32_t event_count = *trial.game().event_count();
    Game copy = *trial.game().clone();
    ASSERT_EQ(everything(copy), before);
    *copy.set_name(0, "copy");
    (void)copy.undo();
    *copy.playout(Until::game_end, 9);
    *trial.game().copy_from(trial.game());
    ASSERT_EQ(everything(trial.game()), before);
    ASSERT_EQ(*trial.game().event_count(), event_count);
  });
}

TEST(Refusals, CheckApplyExplainAndTheLegalMovesAgree) {
  for_each_position([](Trial& trial) {
    const Ids allowed = trial.game().legal_moves();
    const int32_t move = trial.below(CARDGOLF_MAX_MOVES) - 2;
    const auto [verdict, why] = trial.game().refusal(move).value_or(Error());
    ASSERT_EQ(verdict == Code::ok, std::ranges::binary_search(allowed, move));
    ASSERT_EQ(verdict == Code::ok, why.empty());
    if (verdict == Code::ok) return;
    const std::string before = *trial.game().view_json(referee) + *trial.game().save();
    ASSERT_EQ(Code{cardgolf_game_apply(trial.game().handle(), move)}, verdict);
    ASSERT_EQ(trial.game().apply(move).code(), verdict);
    ASSERT_EQ(*trial.game().view_json(referee) + *trial.game().save(), before);
  });
}

TEST(Dealer, PutsTheSameCardsUnderTheSameSlotsWhateverIsPlayed) {
  const Rules nine = *Rules::make(R"({"game": "play_nine", "players": 3, "holes": 4})");
  std::map<std::array<int32_t, 3>, int32_t> under;
  for (int line = 0; line < 20; ++line) {
    Game game = *Game::make(nine, 8);
    *game.playout(Until::game_end, line);
    const std::vector<ShownCard> seen = shown_cards(game);
    for (const auto& [hole, seat, slot, card] : seen) {
      ASSERT_EQ(under.emplace(std::array{hole, seat, slot}, card).first->second, card);
    }
    ASSERT_EQ(seen.size(), 4 * 3 * 8);
  }
}

/// What a game with the flags `wanted` is told when its source has the flags `had`.
Code expected_status(GameFlags had, GameFlags wanted) {
  if (has(had, manual) && !has(wanted, manual)) return Code::seed_needed;
  return has(had, no_history) && !has(wanted, no_history) ? Code::history_needed : Code::ok;
}

void expect_copy(const Game& copy, const Game& source, GameFlags flags) {
  EXPECT_EQ(copy.flags(), flags);
  EXPECT_EQ(*copy.view_json(referee), *source.view_json(referee));
  if (!has(flags, manual)) {
    EXPECT_EQ(future(copy), future(source));
  }
  if (has(flags, no_history)) {
    EXPECT_EQ(copy.save().code(), Code::history_needed);
    return;
  }
  EXPECT_EQ(*copy.moves(), *source.moves());
  EXPECT_EQ(contains(*copy.save(), R"("seed")"), !has(flags, manual));
}

void expect_transfers(const Game& source, const Rules& equal, GameFlags wanted) {
  const GameFlags had = source.flags();
  SCOPED_TRACE(format("from flags {} to {}", static_cast<int>(had), static_cast<int>(wanted)));
  const Code status = expected_status(had, wanted);

  const Result<Game> copy = source.clone(wanted);
  ASSERT_EQ(copy.code(), status);
  if (copy) expect_copy(*copy, source, wanted);

  Game into = *Game::make(equal, 2, wanted);
  const std::string before = future(into);
  ASSERT_EQ(into.copy_from(source).code(), status);
  if (status == Code::ok) {
    expect_copy(into, source, wanted);
  } else {
    EXPECT_EQ(future(into), before);
  }

  *into.sample_from(source, 0, 3);
  EXPECT_EQ(into.flags(), wanted);
  EXPECT_EQ(*into.view_json(0), *source.view_json(0));
  EXPECT_EQ(future(into), future(sample(source, 0, 3, wanted & manual)));
  const auto steps = into.moves();
  EXPECT_TRUE(has(wanted, no_history) ? steps.code() == Code::history_needed : steps->empty());

  if (has(had, no_history)) return;
  const Result<Game> loaded = Game::load(*source.save(), wanted);
  ASSERT_EQ(loaded.code(), status);
  if (status == Code::ok) expect_copy(*loaded, source, wanted);
}

TEST(Flags, EveryCombinationOfCloneCopySampleAndLoad) {
  for (const char* options : {R"({"game": "six_card_golf"})", R"({"game": "golf_go"})"}) {
    Game played = *Game::make(*Rules::make(options), 1);
    *played.playout(Until::hole_end, 1);
    for (const GameFlags had : all_flags) {
      for (const GameFlags wanted : all_flags) {
        expect_transfers(*played.clone(had), *Rules::make(options), wanted);
      }
    }
  }
}

TEST(Flags, OtherRulesAreRefused) {
  const Game game = *Game::make(*Rules::make(R"({"game": "play_nine"})"), 1);
  for (const char* options : {R"({"game": "play_nine", "turn_limit": 99})",
                              R"({"game": "six_card_golf"})", R"({"game": "golf_go"})"}) {
    Game other = *Game::make(*Rules::make(options), 1);
    EXPECT_EQ(other.copy_from(game).code(), Code::rules_differ);
    EXPECT_EQ(other.sample_from(game, 0, 1).code(), Code::rules_differ);
    EXPECT_EQ(Bot::make(*Rules::make(options), Level::random)->choose(game).code(),
              Code::rules_differ);
  }
}

TEST(Flags, AGameWithoutHistoryPlaysTheSame) {
  for_each_trial([](Trial& trial) {
    Game bare = *trial.game().clone(trial.flags() | no_history);
    while (trial.step()) {
      *replay(bare, trial.last_move());
      ASSERT_EQ(*bare.view_json(referee), *trial.game().view_json(referee));
    }
  });
}

TEST(Playout, CountsItsDecisionsAndStopsWhereItIsTold) {
  for_each_position([](Trial& trial) {
    if (trial.below(10) != 0 && !trial.game().is_over()) return;
    Game game = *trial.game().clone();
    Game bare = *game.clone(trial.flags() | no_history);
    const Until until{trial.below(2)};
    const int32_t count = *game.playout(until, 7);
    ASSERT_EQ(*bare.playout(until, 7), count);
    ASSERT_EQ(*bare.view_json(referee), *game.view_json(referee));

    const std::vector<Step> played = *game.moves();
    const auto is_decision = [](const Step& step) { return step.seat != chance; };
    ASSERT_EQ(
        std::count_if(played.begin() + length(*trial.game().moves()), played.end(), is_decision),
        count);
    if (game.is_over()) return;
    ASSERT_EQ(until, Until::hole_end);
    ASSERT_EQ(game.view(referee)->hole, trial.game().view(referee)->hole + 1);
  });
}

}  // namespace
}  // namespace cardgolf::api
