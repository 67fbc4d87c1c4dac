// Sentences, the rule sheet and the review.
#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

#include "house_rules.hpp"
#include "support.hpp"

namespace cardgolf::api {
namespace {

using Sentences = std::vector<std::string>;

Game dealt_by_bo(std::string_view options = "") {
  const Rules rules =
      *Rules::make(format(R"({{"game": "play_nine", "first_dealer": 1{}}})", options));
  Game game = *Game::make(rules, 7);
  *game.set_name(0, "Ann");
  *game.set_name(1, "Bo");
  return game;
}

/// One hole in which both pass, with handicaps that leave Bo `behind` by that much.
Game game_to_999(int behind) {
  const auto passed = [](int ann, int bo) {
    Game game = dealt_by_bo(format(R"(, "holes": 1, "target": 999, "turn_limit": 1,
        "tee_off_cards": 0, "skip_as_turn": true, "handicaps": [{}, {}])",
                                   ann, bo));
    play(game, {"skip", "skip"});
    return game;
  };
  const Game level = passed(0, 0);
  return passed(*level.total(1), *level.total(0) + behind);
}

/// A table in which each phrase also says its key, after a "#".
Phrases tracing_phrases(std::set<std::string>& keys) {
  const json::Value table = json::parse(Phrases().to_json());
  const json::Node english(table);
  Sentences members;
  for (const json::Member& phrase : english.object()) {
    const std::string key = phrase.key;
    keys.insert(key);
    members.push_back(format(R"("{0}": "#{0}#{1}")", key, english.child(phrase).text().c_str()));
  }
  return *Phrases::make("{" + join(members) + "}");
}

TEST(Phrases, EveryEventHasOneSentenceAndEveryPhraseHasAUse) {
  std::set<std::string> unused;
  const Phrases tracing = tracing_phrases(unused);
  const auto note = [&](const std::string& sentence) {
    for (const std::string& part : split(sentence, '#')) unused.erase(part);
  };
  const auto read = [&](const Game& game) {
    const Sentences sentences = *game.events_text(0, 0, tracing);
    ASSERT_EQ(length(sentences), *game.event_count());
    for (const std::string& sentence : sentences) {
      ASSERT_TRUE(sentence.ends_with('.') && !contains(sentence, "{")) << sentence;
      note(sentence);
    }
  };
  const std::string golf_go = Rules::make(R"({"game": "golf_go", "holes": 18})")->to_json();
  for (
      const std::string& options : Sentences{
          R"({"game": "play_nine", "players": 6, "holes": 6})",
          R"({"game": "six_card_golf", "players": 6, "jokers": 1, "bonuses": [-5, -9]})",
          R"({"game": "six_card_golf", "players": 3, "holes": 1, "turn_limit": 1, "ties": "playoff",
               "strokes": {"A": 0, "2": 0, "3": 0, "4": 0, "5": 0, "6": 0, "7": 0, "8": 0, "9": 0,
                           "10": 0, "J": 0}})",
          R"({"game": "four_card_golf", "players": 8, "matches": "pairs", "out_penalty": 5})",
          R"({"game": "golf_go", "players": 1})", golf_go,
          replaced(golf_go, R"("shot_grades":[3,3,3,3,3,3])", R"("shot_grades":[1,1,1,1,1,5])")}) {
    const Rules rules = *Rules::make(options);
    for (uint64_t seed = 0; seed < 8; ++seed) {
      Game game = *Game::make(rules, seed);
      *game.set_name(0, "Ann");
      *game.playout(Until::game_end, seed);
      *game.undo();
      *game.retire(0);
      read(game);
    }
  }
  for (const bool restock : {true, false}) {
    Game game =
        dealt_by_bo(format(R"(, "tee_off_cards": 0, "skip": "always", "restock": {})", restock));
    for (int turn = 0; turn < 100; ++turn) play(game, {"draw", "skip"});
    read(game);
  }
  for (const int behind : {0, 1}) read(game_to_999(behind));
  for (int reason = 0; *cardgolf_reason_name(reason) != '\0'; ++reason) {
    note(*reason_text(static_cast<Reason>(reason), tracing));
  }
  EXPECT_EQ(join(unused), "");
}

TEST(Phrases, OnlyItsHolderIsToldADrawnCard) {
  Game game = dealt_by_bo(R"(, "tee_off_cards": 0)");
  const int since = *game.event_count();
  play(game, {"draw"});
  const Sentences unseen{"Ann drew a card.", "Ann must use the drawn card."};
  EXPECT_EQ(*game.events_text(1, since), unseen);
  EXPECT_EQ(*game.events_text(spectator, since), unseen);
  const std::string card = std::to_string(c_grid_view(game).drawn);
  EXPECT_TRUE(game.events_text(0, since)->front().ends_with(" " + card + "."));
}

TEST(Phrases, OnlyItsOwnerIsToldASecretCard) {
  Game game = dealt_by_bo(R"(, "tee_off_cards": 1, "peek": true, "lay_face_down": true)");
  play(game, {"peek a1", "peek a1", "draw", "swap b1"});
  const std::string own = join(*game.events_text(0));
  EXPECT_PRED2(contains, own, "Ann peeked at a1, and saw ");
  EXPECT_PRED2(contains, own, "Bo peeked at a1.");
  for (const char* const unseen : {"Ann peeked at a1.", "Ann laid the drawn card face down"}) {
    EXPECT_FALSE(contains(own, unseen));
    EXPECT_PRED2(contains, join(*game.events_text(1)), unseen);
    EXPECT_PRED2(contains, join(*game.events_text(spectator)), unseen);
  }
}

TEST(Phrases, TheLastSentenceSaysIfTheTargetWasNotReached) {
  EXPECT_EQ(game_to_999(0).events_text(0)->back(),
            "Ann and Bo shared the win. The last hole came before anyone reached 999.");
  Game reached = dealt_by_bo(R"(, "holes": 1, "target": 1, "handicaps": [0, 99])");
  *reached.playout(Until::game_end, 1);
  EXPECT_EQ(reached.events_text(0)->back(), "Ann won.");
}

TEST(Phrases, APlayoffIsNotNumberedAsAHoleWhereverTheTextStarts) {
  const std::string options =
      R"(, "target": 1, "ties": "playoff", "turn_limit": 1,
           "tee_off_cards": 0, "skip_as_turn": true)";
  Game first = dealt_by_bo(options);
  play(first, {"skip", "skip"});
  Game tied = dealt_by_bo(
      format(R"({}, "handicaps": [{}, {}])", options, *first.total(1), *first.total(0)));
  play(tied, {"skip", "skip"});
  const Sentences all = *tied.events_text(spectator);
  EXPECT_EQ(all.end()[-3], "Ann dealt a playoff hole.");
  for (int since = 0; since <= length(all); ++since) {
    EXPECT_EQ(*tied.events_text(spectator, since), Sentences(all.begin() + since, all.end()));
  }
  EXPECT_EQ(tied.events_text(spectator, length(all) + 1).code(), Code::invalid_argument);
  EXPECT_EQ(member(*tied.review(), "first_playoff_hole"), "1");
  EXPECT_EQ(member(*first.review(), "first_playoff_hole"), "null");
}

TEST(Phrases, ATranslationMayReorderLeaveOutAndSilence) {
  const Phrases german = *Phrases::make(R"({
      "event.flip": "In {slot} deckte {player} auf.", "slot": "Reihe {row}, Spalte {column}",
      "player": "{name} #{number}", "event.turn.tee_off": "", "reason.makes_pair": "Ein Paar."})");
  Game game = dealt_by_bo();
  const int since = *game.event_count();
  play(game, {"flip c2"});
  EXPECT_EQ(*game.events_text(0, since, german),
            Sentences({"In Reihe 2, Spalte 3 deckte Ann #1 auf.", ""}));
  EXPECT_EQ(*reason_text(Reason::makes_pair, german), "Ein Paar.");
  EXPECT_EQ(*reason_text(Reason::breaks_pair, german), "It breaks up a match.");
  EXPECT_EQ(Phrases::make(german.to_json())->to_json(), german.to_json());
  EXPECT_EQ(reason_text(static_cast<Reason>(99)).code(), Code::invalid_argument);
}

TEST(Phrases, AFaultInATranslationIsNamed) {
  const auto complaint = [](const std::string& json) { return Phrases::make(json).message(); };
  EXPECT_EQ(complaint(R"({"event.flop": ""})"), R"(no phrase has the key "event.flop")");
  EXPECT_EQ(complaint(R"({"event.out": "{card}"})"),
            R"(event.out: unknown placeholder "{card}"; this phrase has {player})");
  for (const char* const stray : {"{player", "player}", "{{player}}", "{}", "{Player}"}) {
    EXPECT_PRED2(contains, complaint(format(R"({{"event.out": "{}"}})", stray)), "placeholder");
  }
  for (const char* const breaker : {"\\n", "\\u0000", "\\u001b", "\\u0085", "\\u2028"}) {
    EXPECT_PRED2(contains, complaint(format(R"({{"slot": "a{}b"}})", breaker)), "one line");
  }
  EXPECT_PRED2(contains, complaint(R"({"slot": "a", "slot": "b"})"), "twice");
  EXPECT_PRED2(contains, complaint(R"({"slot": 1})"), "expected text");
  EXPECT_PRED2(contains, complaint(R"({"slot": ")" + repeated("x", 1025) + "\"}"), "1024 bytes");
}

TEST(Phrases, ANameStaysTextOnOneLine) {
  Game game = dealt_by_bo();
  const auto deal_by = [&](std::string_view name) {
    *game.set_name(1, name);
    return game.events_text(0)->front();
  };
  EXPECT_EQ(deal_by("{hole}%s"), "{hole}%s dealt hole 1.");
  EXPECT_EQ(deal_by("a\nb\x1b[c\u0085d\u2028e"), "a b [c d e dealt hole 1.");
  EXPECT_EQ(deal_by("\u202eZo\u00eb\u202c"), "Zo\u00eb dealt hole 1.");
  EXPECT_EQ(deal_by(" \r\n"), "Player 2 dealt hole 1.");
}

TEST(RuleSheet, AHouseRuleTakesThePlaceOfThePrintedOne) {
  struct Case {
    const char* option;
    const char* said;
    const char* unsaid;
  };
  const std::string printed = dealt_by_bo().rules().text();
  for (const auto& [option, said, unsaid] : {
           Case{R"("last_shot": false)", "ends as soon as", "one more turn"},
           Case{R"("skip": "never")", "never discard", "(skip)"},
           Case{R"("flip_after_discard": false)", "No card may be turned up",
                "face-down cards (flip)"},
           Case{R"("replace_face_up": false)", "Only a face-down card", "face up or face down"},
           Case{R"("restock": false)", "empties the stock", "new stock"},
           Case{R"("opening_discard": false)", "starts empty", "starts the discard pile"},
           Case{R"("tee_off_cards": 0)", "Nobody sees a card", "tee off"},
           Case{R"("bonuses": [0, 0, 0])", "count 0", "bonus"},
           Case{R"("never_cancel": ["0"])", "matched: 0", "matched: -5"},
           Case{R"("strokes": {"12": 0})", "12 counts 0", "Each card counts its number"},
           Case{R"("peek": true)", "as in peek a2 or flip a2", "turn it up (flip)"},
           Case{R"("peek": true, "flip_after_discard": false)", "as in peek a2.", "flip"},
           Case{R"("lay_face_down": true)", "laid face down", "is laid face up"},
           Case{R"("lay_face_down": true, "knock": true, "flip_after_discard": false)",
                "The first player to knock is out.", "every card face up"},
           Case{R"("matches": "none")", "No cards cancel", "count 0"},
           Case{R"("matches": "pairs")", "two at a time", "A column whose"},
           Case{R"("ties": "playoff")", "further hole", "total share the win"},
       }) {
    const std::string sheet = dealt_by_bo(format(", {}", option)).rules().text();
    EXPECT_PRED2(contains, printed, unsaid);
    EXPECT_PRED2(contains, sheet, said);
    EXPECT_FALSE(contains(sheet, unsaid)) << sheet;
  }
}

TEST(RuleSheet, HasTheCardValuesAndEveryMoveThatIsPlayed) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const char* const kind = cardgolf_name(CARDGOLF_NAMES_GAME, round % 6);
    const Rules rules = *Rules::make(test::RandomRules(random, kind, 1).json());
    const std::string sheet = rules.text();
    EXPECT_LT(sheet.size(), 3000U);
    Game game = *Game::make(rules, 1);
    *game.playout(Until::game_end, 1);
    for (const Step& step : *game.moves()) {
      const Sentences move = split(*rules.move_text(*step.move), ' ');
      if (step.seat != chance) {
        const bool named = contains(sheet, "- " + move[0]) || contains(sheet, "(" + move[0] + ")");
        EXPECT_TRUE(is_golf_go(game) ? contains(sheet, move.back()) : named) << move[0] << sheet;
      } else if (move[0] == "card") {
        const int rank = *step.move - rules.info().decision_count;
        const std::string strokes = std::to_string(rules.info().rank_strokes[rank]);
        EXPECT_TRUE(move[1] == strokes || contains(sheet, move[1] + " counts " + strokes)) << sheet;
      }
    }
  }
}

TEST(Review, AnErrorsEntryIsItsPlaceInTheSave) {
  Game game = dealt_by_bo(R"(, "holes": 1)");
  *game.playout(Until::game_end, 1);
  const json::Value review = json::parse(*game.review());
  for (const json::Node& error : json::Node(review).at("players").item(1).at("worst").items(3)) {
    const int entry = error.at("entry").integer(0, 1000);
    const Game then = *Game::load_at(*game.save(), entry);
    EXPECT_EQ(then.to_move(), 1);
    EXPECT_EQ(game.moves()->at(entry).move, move_id(game, error.at("played").at("move").text()));
  }
  EXPECT_EQ(game.review(Level::easy).code(), Code::invalid_argument);
  EXPECT_EQ(game.clone(no_history)->review().code(), Code::history_needed);
}

/// Passing deals no card, so it gives the most JSON for each move.
TEST(Review, FitsTheBufferThatTheHeaderPromises) {
  Game game = dealt_by_bo(R"(, "players": 8, "tee_off_cards": 0, "skip_as_turn": true)");
  for (int seat = 0; seat < 8; ++seat) *game.set_name(seat, repeated("\x01", 256));
  for (int turn = 1; turn <= 120; ++turn) {
    play(game, {"skip"});
    if (turn != 24 && turn != 120) continue;
    EXPECT_LT(game.review()->size(), (256 * game.moves()->size()) + 32768);
  }
}

}  // namespace
}  // namespace cardgolf::api
