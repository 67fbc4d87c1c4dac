// Keys, moves by seat, retirements, and the small things that a host needs.
#include <gtest/gtest.h>

#include <algorithm>

#include "trial.hpp"

namespace api {
namespace {

constexpr std::array every_game{R"({"game": "play_nine", "players": 3, "holes": 2})",
                                R"({"game": "six_card_golf", "players": 3, "holes": 2})",
                                R"({"game": "golf_go", "players": 3, "holes": 2})"};
constexpr const char* in_any_order =
    R"({"game": "play_nine", "players": 3, "first_dealer": 2, "tee_off": "any_order"})";

std::string hex(const GameKey& key) {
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
    const Game game = start_keyed(rules(options), key_from(1));
    check(cardgolf_game_playout(game, CARDGOLF_UNTIL_HOLE_END, 1));
    const std::string record = save(game);
    EXPECT_EQ(member(record, "key"), '"' + key + '"');
    EXPECT_FALSE(contains(record, "seed"));
    EXPECT_FALSE(contains(save(load(record, manual)), R"("key")"));
    EXPECT_EQ(future(load(record)), future(game));
    EXPECT_EQ(try_load(replaced(record, key, hex(key_from(2)))).status, CARDGOLF_WRONG_CARD);
  }
}

TEST(Keys, MayBeInCapitalsAndAMistypedOneIsNotQuoted) {
  const auto loaded = [](const std::string& key) {
    return try_load(record_of(every_game[0], format(R"("key": {}, "moves": [])", key)));
  };
  const std::string key = repeated("AB", 32);
  EXPECT_EQ(member(save(loaded("\" " + key + '"').value()), "key"), '"' + repeated("ab", 32) + '"');
  for (const std::string& wrong : {key.substr(1), key + "AB", "-" + key.substr(1),
                                   "0x" + key.substr(2), key.substr(1) + "G"}) {
    const Parsed<Game> result = loaded('"' + wrong + '"');
    EXPECT_EQ(result.status, CARDGOLF_BAD_INPUT);
    EXPECT_EQ(result.message, "key: expected a string of 64 hex digits");
  }
  EXPECT_EQ(loaded("12345").status, CARDGOLF_BAD_INPUT);
}

TEST(Keys, NothingElseMayDecideACard) {
  const std::string start_view = view_json(start(rules(every_game[0]), 1));
  for (const std::string& other : {std::string(R"("seed": "1")"), std::string(R"("deals": [])"),
                                   R"("start": )" + start_view}) {
    const std::string members = format(R"("key": "{}", {}, "moves": [])", hex({}), other);
    EXPECT_EQ(try_load(record_of(every_game[0], members)).status, CARDGOLF_BAD_INPUT) << other;
  }
}

TEST(Keys, StayWithCopiesWhichCannotBeReset) {
  for (const char* options : every_game) {
    const Game game = start_keyed(rules(options), key_from(1));
    const std::string before = future(game);
    for (const uint32_t flags : {0U, no_history}) {
      const Game into = start(rules(options), 1, flags);
      check(cardgolf_game_copy(into, game));
      for (const Game& copy : {clone(game, flags), load(save(game), flags), clone(into)}) {
        EXPECT_EQ(cardgolf_game_reset(copy, 1), CARDGOLF_KEY_NEEDED);
        EXPECT_EQ(future(copy), before);
      }
      check(cardgolf_game_sample(into, game, 0, 3));
      EXPECT_EQ(future(into), future(sample(clone(game, manual), 0, 3)));
      EXPECT_EQ(cardgolf_game_reset(into, 1), CARDGOLF_OK);
    }
    EXPECT_EQ(cardgolf_game_reset(clone(game, manual), 1), CARDGOLF_OK);
  }
}

TEST(Seats, OnlyAMoverMayMoveAndItsViewHasItsMoves) {
  int out_of_turn = 0;
  for_each_position([&](Trial& trial) {
    const int32_t seat = trial.below(info(trial.rules()).players);
    const int32_t move = trial.below(CARDGOLF_MAX_MOVES) - 2;
    const cardgolf_view own = view(trial.game(), seat);
    const bool may_move = std::ranges::count(movers(trial.game()), seat) > 0;
    ASSERT_EQ(may_move, own.legal_count > 0);
    out_of_turn += may_move && seat != own.to_move;

    std::array<char, 200> why{};
    const int32_t verdict = cardgolf_game_check_as(trial.game(), seat, move, why.data(), 200);
    ASSERT_EQ(verdict == CARDGOLF_OK, std::ranges::count(own.legal, move) > 0);
    ASSERT_EQ(verdict == CARDGOLF_OK, why[0] == '\0');
    ASSERT_EQ(verdict == CARDGOLF_NOT_YOUR_TURN, !may_move && !is_over(trial.game()));
    const Game copy = clone(trial.game(), trial.flags() | no_history);
    ASSERT_EQ(cardgolf_game_apply_as(copy, seat, move), verdict);
    ASSERT_EQ(hash(copy) == hash(trial.game()), verdict != CARDGOLF_OK);
  });
  EXPECT_GT(out_of_turn, 10);
}

TEST(Seats, ARefusalIsAboutTheSeatThatMoved) {
  const Game game = start(rules(in_any_order), 1);
  const int32_t flip = move_id(game, "flip a1");
  apply(game, {flip, 2});
  std::array<char, 200> why{};
  EXPECT_EQ(cardgolf_game_check_as(game, 2, flip, why.data(), 200), CARDGOLF_ALREADY_FACE_UP);
  EXPECT_STREQ(why.data(), "Player 3's card at a1 is already face up.");
  apply(game, {flip + 1, 2});
  EXPECT_EQ(movers(game), (Ids{0, 1}));
  EXPECT_EQ(cardgolf_game_check_as(game, 2, flip, why.data(), 200), CARDGOLF_NOT_YOUR_TURN);
  EXPECT_STREQ(why.data(), "It is not Player 3's turn.");
}

TEST(Seats, ARecordNamesAMoverOnlyOutOfTurn) {
  const Game game = start(rules(in_any_order), 1);
  const int32_t flip = move_id(game, "flip a1");
  apply(game, {flip, 2});
  apply(game, {flip, 0});
  EXPECT_TRUE(contains(save(game), R"({"move":"flip a1","seat":2},"card )"));
  EXPECT_TRUE(contains(save(game), R"(","flip a1","card )"));
}

TEST(Seats, OneThatIsNotTeeingOffIsTheWrongSeatWhateverTheMove) {
  const std::string teed_off = R"({"move": "flip a1", "seat": 2}, {"move": "flip b1", "seat": 2})";
  for (const char* move : {"flip c1", "flip a1", "draw", "putt"}) {
    for (const int seat : {2, 3, -1}) {
      const std::string members = format(
          R"("seed": "1", "moves": [{}, {{"move": "{}", "seat": {}}}])", teed_off, move, seat);
      EXPECT_EQ(try_load(record_of(in_any_order, members)).status, CARDGOLF_WRONG_SEAT) << move;
    }
  }
}

TEST(Retiring, IsRecordedAnnouncedAndUndone) {
  for (const char* options : every_game) {
    const Game game = start(rules(options), 1);
    const std::string before = save(game) + view_json(game);
    const Ids moves_before = moves(game);
    const int32_t since = cardgolf_game_event_count(game);
    check(cardgolf_game_retire(game, 2));
    EXPECT_TRUE(contains(save(game), R"(,{"retire":2}])"));
    EXPECT_EQ(moves(game), moves_before);
    EXPECT_EQ(events(game, 0, since)[0].kind, CARDGOLF_EVENT_RETIRE);
    EXPECT_EQ(events(game, 0, since)[0].seat, 2);
    EXPECT_EQ(cardgolf_game_retire(game, 2), CARDGOLF_ALREADY_RETIRED);
    check(cardgolf_game_undo(game));
    EXPECT_EQ(save(game) + view_json(game), before);
  }
}

TEST(Retiring, IsRefusedAlikeInAGameAndInARecord) {
  const auto status = [](std::string_view members) {
    return try_load(record_of(every_game[0], members), manual).status;
  };
  EXPECT_EQ(status(R"("seed": "1", "moves": [{"retire": 0}, {"Retire": 1}], "winners": [2])"), 0);
  EXPECT_EQ(status(R"("seed": "1", "moves": [{"retire": 0, "after": {"retired": [1]}}])"),
            CARDGOLF_WRONG_STATE);
  EXPECT_EQ(status(R"("seed": "1", "moves": [{"retire": 0}, {"retire": 0}])"),
            CARDGOLF_ALREADY_RETIRED);
  EXPECT_EQ(status(R"("seed": "1", "moves": [{"retire": 0}, {"retire": 1}, {"retire": 2}])"),
            CARDGOLF_GAME_OVER);
  EXPECT_EQ(status(R"("moves": [{"retire": 0}])"), CARDGOLF_CHANCE_EXPECTED);
  EXPECT_EQ(status(R"("seed": "1", "moves": [{"retire": 3}])"), CARDGOLF_BAD_INPUT);
  EXPECT_EQ(status(R"("seed": "1", "moves": [{"retire": 0, "move": "draw"}])"), CARDGOLF_BAD_INPUT);
  EXPECT_EQ(status(R"("seed": "1", "moves": ["retire 0"])"), CARDGOLF_UNKNOWN_MOVE);
  EXPECT_EQ(cardgolf_game_retire(start(rules(every_game[0]), 1, manual), 0),
            CARDGOLF_CHANCE_EXPECTED);
}

/// Whether an undo hides a card from seat 0, from seat 1 and from the referee.
Ids hides_card(const cardgolf_game* game) {
  return {cardgolf_game_undo_hides_card(game, 0), cardgolf_game_undo_hides_card(game, 1),
          cardgolf_game_undo_hides_card(game, referee)};
}

TEST(Undo, SaysWhoHasSeenACardThatItWouldTakeBack) {
  const Game game = start(rules(R"({"game": "play_nine", "first_dealer": 1})"), 1);
  EXPECT_EQ(cardgolf_game_undo_hides_card(game, 0), CARDGOLF_NOTHING_TO_UNDO);
  play(game, {"flip a1", "flip b1", "flip a1", "flip b1"});
  EXPECT_EQ(hides_card(game), (Ids{1, 1, 1}));
  play(game, {"take a1"});
  EXPECT_EQ(hides_card(game), (Ids{0, 0, 0}));
  play(game, {"draw"});
  EXPECT_EQ(hides_card(game), (Ids{0, 1, 1}));
  play(game, {"swap a1"});
  EXPECT_EQ(hides_card(game), (Ids{1, 0, 0}));
  play(game, {"take c1"});
  EXPECT_EQ(hides_card(game), (Ids{1, 1, 1}));
}

TEST(Undo, CountsAnImpactCardAsSeenByTheOtherSeats) {
  const Game game = start(rules(R"({"game": "golf_go", "difficulty": "normal"})"), 1, manual);
  play(game, {"impact reshuffler"});
  EXPECT_EQ(hides_card(game), (Ids{1, 0, 1}));
  play(game, {"impact hawkeye", "impact reshuffler", "impact hawkeye", "par 5", "neutral"});
  EXPECT_EQ(hides_card(game), (Ids{0, 0, 0}));
  play(game, {"grade 3", "neutral", "grade 3", "play reshuffler"});
  EXPECT_EQ(hides_card(game), (Ids{0, 1, 0}));
}

TEST(LoadAt, GivesEveryEarlierGameAndItsFuture) {
  for_each_trial([](Trial& trial) {
    std::vector<Game> earlier;
    for (bool more = true; more; more = trial.step()) {
      if (trial.below(30) == 0 || is_over(trial.game())) earlier.push_back(clone(trial.game()));
    }
    const std::string record = save(trial.game());
    for (const Game& game : earlier) {
      const Game loaded = try_load_at(record, length(actions(game)), trial.flags()).value();
      ASSERT_EQ(save(loaded) + future(loaded), save(game) + future(game));
    }
    ASSERT_EQ(try_load_at(record, length(actions(trial.game())) + 1, trial.flags()).status,
              CARDGOLF_INVALID_ARGUMENT);
  });
}

TEST(LoadAt, StopsBeforeAListedCardOnlyWithoutADealer) {
  const Game game = start(rules(in_any_order), 1);
  play(game, {"flip a1"});
  EXPECT_EQ(view_json(try_load_at(save(game), 2).value()), view_json(game));
  EXPECT_EQ(view(try_load_at(save(game), 2, manual).value()).phase, CARDGOLF_PHASE_TEE_CARD);
  const std::string no_cards =
      record_of(in_any_order, R"("seed": "1", "moves": ["flip a1", "putt"])");
  EXPECT_EQ(view_json(try_load_at(no_cards, 1, manual).value()), view_json(game));
}

TEST(Views, WithoutTheRulesAreOtherwiseTheSame) {
  for (const char* options : every_game) {
    const Game game = start(rules(options), 1);
    const std::string written = R"("rules":)" + text(cardgolf_rules_json, rules(options)) + ",";
    EXPECT_EQ(text(cardgolf_game_view_json_with, game, 1, CARDGOLF_WITHOUT_RULES),
              replaced(view_json(game, 1), written, ""));
  }
}

}  // namespace
}  // namespace api
