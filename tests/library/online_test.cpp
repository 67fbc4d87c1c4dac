// Keys, moves by seat, retirements, and the small things that a host needs.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "trial.hpp"

namespace cardgolf::api {
namespace {

constexpr std::array every_game{R"({"game": "play_nine", "players": 3, "holes": 2})",
                                R"({"game": "six_card_golf", "players": 3, "holes": 2})",
                                R"({"game": "four_card_golf", "players": 3, "holes": 2})",
                                R"({"game": "eight_card_golf", "players": 3, "holes": 2})",
                                R"({"game": "nine_card_golf", "players": 3, "holes": 2})",
                                R"({"game": "golf_go", "players": 3, "holes": 2})"};
constexpr const char* in_any_order =
    R"({"game": "play_nine", "players": 3, "first_dealer": 2, "tee_off": "any_order"})";

std::string hex(const Key& key) {
  std::string digits;
  for (const uint8_t byte : key) digits += format("{:02x}", byte);
  return digits;
}

std::string record_of(std::string_view options, std::string_view members) {
  return format(R"({{"format": 1, "rules": {}, {}}})", options, members);
}

TEST(Keys, ARecordHasTheKeyInPlaceOfASeedAndFailsWithAnother) {
  for (const char* options : every_game) {
    const std::string key = hex(key_from(1));
    Game game = *Game::keyed(*Rules::make(options), key_from(1));
    *game.playout(Until::hole_end, 1);
    const std::string record = *game.save();
    EXPECT_EQ(member(record, "key"), '"' + key + '"');
    EXPECT_FALSE(contains(record, "seed"));
    EXPECT_FALSE(contains(*Game::load(record, manual)->save(), R"("key")"));
    EXPECT_EQ(future(*Game::load(record)), future(game));
    EXPECT_EQ(Game::load(replaced(record, key, hex(key_from(2)))).code(), Code::wrong_card);
  }
}

TEST(Keys, MayBeInCapitalsAndAMistypedOneIsNotQuoted) {
  const auto loaded = [](const std::string& key) {
    return Game::load(record_of(every_game[0], format(R"("key": {}, "moves": [])", key)));
  };
  const std::string key = repeated("AB", 32);
  EXPECT_EQ(member(*loaded("\" " + key + '"')->save(), "key"), '"' + repeated("ab", 32) + '"');
  for (const std::string& wrong : {key.substr(1), key + "AB", "-" + key.substr(1),
                                   "0x" + key.substr(2), key.substr(1) + "G"}) {
    const Result<Game> result = loaded('"' + wrong + '"');
    EXPECT_EQ(result.code(), Code::bad_input);
    EXPECT_EQ(result.message(), "key: expected a string of 64 hex digits");
  }
  EXPECT_EQ(loaded("12345").code(), Code::bad_input);
}

TEST(Keys, NothingElseMayDecideACard) {
  const std::string start_view = *Game::make(*Rules::make(every_game[0]), 1)->view_json(referee);
  for (const std::string& other : {std::string(R"("seed": "1")"), std::string(R"("deals": [])"),
                                   R"("start": )" + start_view}) {
    const std::string members = format(R"("key": "{}", {}, "moves": [])", hex({}), other);
    EXPECT_EQ(Game::load(record_of(every_game[0], members)).code(), Code::bad_input) << other;
  }
}

TEST(Keys, StayWithCopiesUntilASeedReplacesThem) {
  for (const char* options : every_game) {
    const Rules rules = *Rules::make(options);
    const Game game = *Game::keyed(rules, key_from(1));
    for (const GameFlags flags : {GameFlags::none, no_history}) {
      Game into = *Game::make(rules, 1, flags);
      *into.copy_from(game);
      for (Game& copy :
           std::array{*game.clone(flags), *Game::load(*game.save(), flags), *into.clone()}) {
        EXPECT_EQ(future(copy), future(game));
        *copy.reset(5);
        EXPECT_EQ(future(copy), future(*Game::make(rules, 5)));
      }
      *into.sample_from(game, 0, 3);
      EXPECT_EQ(future(into), future(sample(*game.clone(manual), 0, 3)));
    }
  }
}

TEST(Keys, AreFreshWhereverNoSeedIsGiven) {
  for (const char* options : every_game) {
    const Rules rules = *Rules::make(options);
    std::set<std::string> keys;
    std::set<std::string> futures;
    const auto note = [&](const Game& game) {
      keys.insert(member(*game.save(), "key"));
      futures.insert(future(game));
      EXPECT_FALSE(contains(*game.save(), "seed"));
      EXPECT_EQ(future(*Game::load(*game.save())), future(game));
    };
    for (int round = 0; round < 3; ++round) {
      note(*Game::make(rules));
      for (Game& game : std::array{*Game::make(rules, 1), *Game::keyed(rules, key_from(1))}) {
        *game.reset();
        note(game);
      }
    }
    EXPECT_EQ(keys.size(), 9);
    EXPECT_GT(futures.size(), 6);
  }
}

TEST(Keys, ASeedGivenToResetIsWhatTheRecordHas) {
  const Rules rules = *Rules::make(every_game[0]);
  Game game = *Game::make(rules);
  *game.reset(0);
  EXPECT_EQ(*game.save(), *Game::make(rules, 0)->save());
}

TEST(Seeds, AreFreshAndOf64BitsForWhatCannotHaveAKey) {
  const Game game = *Game::make(*Rules::make(every_game[0]), 1);
  Game guess = *game.clone();
  std::set<uint64_t> high_halves;
  const auto note = [&](const Game& made) {
    high_halves.insert(std::stoull(member(*made.save(), "seed").substr(1)) >> 32);
  };
  for (int round = 0; round < 3; ++round) {
    high_halves.insert(*fresh_seed() >> 32);
    note(*Game::from_view(*game.view_json(0)));
    *guess.sample_from(game, 0);
    note(guess);
  }
  EXPECT_GE(high_halves.size(), 8);
}

TEST(Seats, OnlyAMoverMayMoveAndItsViewHasItsMoves) {
  int out_of_turn = 0;
  for_each_position([&](Trial& trial) {
    const int32_t seat = trial.below(trial.rules().info().players);
    const int32_t move = trial.below(CARDGOLF_MAX_MOVES) - 2;
    const View own = *trial.game().view(seat);
    const bool may_move = std::ranges::count(trial.game().movers(), seat) > 0;
    ASSERT_EQ(may_move, !own.legal.empty());
    out_of_turn += may_move && seat != own.to_move;

    const auto [verdict, why] = trial.game().refusal_as(seat, move).value_or(Error());
    ASSERT_EQ(verdict == Code::ok, std::ranges::count(own.legal, move) > 0);
    ASSERT_EQ(verdict == Code::ok, why.empty());
    ASSERT_EQ(verdict == Code::not_your_turn, !may_move && !trial.game().is_over());
    Game copy = *trial.game().clone(trial.flags() | no_history);
    ASSERT_EQ(Code{cardgolf_game_apply_as(copy.handle(), seat, move)}, verdict);
    ASSERT_EQ(*copy.hash(referee) == *trial.game().hash(referee), verdict != Code::ok);
  });
  EXPECT_GT(out_of_turn, 10);
}

TEST(Seats, ARefusalIsAboutTheSeatThatMoved) {
  Game game = *Game::make(*Rules::make(in_any_order), 1);
  const int32_t flip = move_id(game, "flip a1");
  *game.apply_as(2, flip);

  EXPECT_EQ(game.apply_as(2, flip).code(), Code::already_face_up);
  EXPECT_EQ(game.apply_as(2, flip).message(), "Player 3's card at a1 is already face up.");
  *game.apply_as(2, flip + 1);
  EXPECT_EQ(game.movers(), (Ids{0, 1}));
  EXPECT_EQ(game.apply_as(2, flip).code(), Code::not_your_turn);
  EXPECT_EQ(game.apply_as(2, flip).message(), "It is not Player 3's turn.");
}

TEST(Seats, ARecordNamesAMoverOnlyOutOfTurn) {
  Game game = *Game::make(*Rules::make(in_any_order), 1);
  const int32_t flip = move_id(game, "flip a1");
  *game.apply_as(2, flip);
  *game.apply_as(0, flip);
  EXPECT_TRUE(contains(*game.save(), R"({"move":"flip a1","seat":2},"card )"));
  EXPECT_TRUE(contains(*game.save(), R"(","flip a1","card )"));
}

TEST(Seats, OneThatIsNotTeeingOffIsTheWrongSeatWhateverTheMove) {
  const std::string teed_off = R"({"move": "flip a1", "seat": 2}, {"move": "flip b1", "seat": 2})";
  for (const char* move : {"flip c1", "flip a1", "draw", "putt"}) {
    for (const int seat : {2, 3, -1}) {
      const std::string members = format(
          R"("seed": "1", "moves": [{}, {{"move": "{}", "seat": {}}}])", teed_off, move, seat);
      EXPECT_EQ(Game::load(record_of(in_any_order, members)).code(), Code::wrong_seat) << move;
    }
  }
}

TEST(Retiring, IsRecordedAnnouncedAndUndone) {
  for (const char* options : every_game) {
    Game game = *Game::make(*Rules::make(options), 1);
    const std::string before = *game.save() + *game.view_json(referee);
    std::vector<Step> steps = *game.moves();
    steps.push_back({2, std::nullopt});
    const int32_t since = *game.event_count();
    *game.retire(2);
    EXPECT_TRUE(contains(*game.save(), R"(,{"retire":2}])"));
    EXPECT_EQ(*game.moves(), steps);
    EXPECT_EQ(game.events(0, since)->front(), Event(event::Retire{since, 2}));
    EXPECT_EQ(game.retire(2).code(), Code::already_retired);
    *game.undo();
    EXPECT_EQ(*game.save() + *game.view_json(referee), before);
  }
}

TEST(Retiring, WorksInEachOfEightSeats) {
  const Rules eight = *Rules::make(R"({"game": "nine_card_golf", "players": 8, "holes": 1})");
  for (int seat = 0; seat < 8; ++seat) {
    Game game = *Game::make(eight, 1);
    *game.retire(seat);
    *game.playout(Until::game_end, 1);
    EXPECT_EQ(Game::load(*game.save())->view(referee)->retired, Ids{seat});
  }
}

TEST(Retiring, IsRefusedAlikeInAGameAndInARecord) {
  const auto status = [](std::string_view members) {
    return Game::load(record_of(every_game[0], members), manual).code();
  };
  EXPECT_EQ(status(R"("seed": "1", "moves": [{"retire": 0}, {"Retire": 1}], "winners": [2])"),
            Code::ok);
  EXPECT_EQ(status(R"("seed": "1", "moves": [{"retire": 0, "after": {"retired": [1]}}])"),
            Code::wrong_state);
  EXPECT_EQ(status(R"("seed": "1", "moves": [{"retire": 0}, {"retire": 0}])"),
            Code::already_retired);
  EXPECT_EQ(status(R"("seed": "1", "moves": [{"retire": 0}, {"retire": 1}, {"retire": 2}])"),
            Code::game_over);
  EXPECT_EQ(status(R"("moves": [{"retire": 0}])"), Code::chance_expected);
  EXPECT_EQ(status(R"("seed": "1", "moves": [{"retire": 3}])"), Code::bad_input);
  EXPECT_EQ(status(R"("seed": "1", "moves": [{"retire": 0, "move": "draw"}])"), Code::bad_input);
  EXPECT_EQ(status(R"("seed": "1", "moves": ["retire 0"])"), Code::unknown_move);
  EXPECT_EQ(Game::make(*Rules::make(every_game[0]), 1, manual)->retire(0).code(),
            Code::chance_expected);
}

TEST(Retiring, LeavesLaterScoresAbsent) {
  for (const char* options : every_game) {
    Game game = *Game::make(*Rules::make(options), 1);
    *game.playout(Until::hole_end, 1);
    *game.retire(1);
    *game.playout(Until::game_end, 1);
    const View view = *game.view(0);
    EXPECT_EQ(view.scores[0][1], *game.hole_score(0, 1));
    EXPECT_EQ(view.scores[1][0], *game.hole_score(1, 0));
    EXPECT_EQ(view.scores[1][1], std::nullopt);
    EXPECT_EQ(c_view(game).scores[1][1], CARDGOLF_NONE);
    EXPECT_EQ(game.hole_score(1, 1).code(), Code::not_scored);
    EXPECT_EQ(view.totals[1], view.scores[0][1]);
  }
}

TEST(MoveList, ReplaysWithRetirementsAndFlipsOutOfTurn) {
  int retirements = 0;
  int out_of_turn = 0;
  for_each_trial([&](Trial& trial) {
    Game dealt = *trial.game().clone();
    Game by_hand = *Game::make(trial.rules(), manual);
    while (trial.step()) continue;
    for (const Step& step : *trial.game().moves()) {
      retirements += !step.move;
      out_of_turn += step.move && step.seat != by_hand.to_move();
      *replay(by_hand, step);
      if (step.seat != chance || trial.flags() == manual) *replay(dealt, step);
    }
    ASSERT_EQ(*dealt.save(), *trial.game().save());
    ASSERT_EQ(*by_hand.view_json(referee), *trial.game().view_json(referee));
  });
  EXPECT_GT(retirements, 10);
  EXPECT_GT(out_of_turn, 10);
}

TEST(LoadAt, GivesEveryEarlierGameAndItsFuture) {
  for_each_trial([](Trial& trial) {
    std::vector<Game> earlier;
    for (bool more = true; more; more = trial.step()) {
      if (trial.below(30) == 0 || trial.game().is_over()) earlier.push_back(*trial.game().clone());
    }
    const std::string record = *trial.game().save();
    for (const Game& game : earlier) {
      const Game loaded = *Game::load_at(record, length(*game.moves()), trial.flags());
      ASSERT_EQ(*loaded.save() + future(loaded), *game.save() + future(game));
    }
    ASSERT_EQ(Game::load_at(record, length(*trial.game().moves()) + 1, trial.flags()).code(),
              Code::invalid_argument);
  });
}

TEST(LoadAt, StopsBeforeAListedCardOnlyWithoutADealer) {
  Game game = *Game::make(*Rules::make(in_any_order), 1);
  play(game, {"flip a1"});
  EXPECT_EQ(*Game::load_at(*game.save(), 2)->view_json(referee), *game.view_json(referee));
  EXPECT_EQ(Game::load_at(*game.save(), 2, manual)->view(referee)->phase, Phase::tee_card);
  const std::string no_cards =
      record_of(in_any_order, R"("seed": "1", "moves": ["flip a1", "putt"])");
  EXPECT_EQ(*Game::load_at(no_cards, 1, manual)->view_json(referee), *game.view_json(referee));
}

TEST(Views, WithoutTheRulesAreOtherwiseTheSame) {
  for (const char* options : every_game) {
    const Game game = *Game::make(*Rules::make(options), 1);
    const std::string written = R"("rules":)" + Rules::make(options)->to_json() + ",";
    EXPECT_EQ(*game.view_json(1, JsonFlags::without_rules),
              replaced(*game.view_json(1), written, ""));
  }
}

}  // namespace
}  // namespace cardgolf::api
