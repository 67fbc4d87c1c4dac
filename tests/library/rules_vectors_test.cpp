// Conformance suites for given rules, and coverage under house rules.
#include <gtest/gtest.h>

#include "house_rules.hpp"
#include "json/writer.hpp"
#include "support.hpp"

namespace cardgolf::api {
namespace {

/// The coverage of the one game in `log`, all of whose records must pass.
std::string coverage_of(const std::string& log, VerifierFlags flags = {}) {
  Verifier verifier = *Verifier::make(flags | VerifierFlags::track_coverage);
  for (const std::string& next : *verifier.feed(log)) {
    EXPECT_TRUE(next.starts_with(R"({"ok":true)")) << next;
  }
  EXPECT_TRUE(verifier.finish()->empty());
  const json::Value games = json::parse(*verifier.coverage());
  return json::to_text(json::Node(games).object()[0].value);
}

std::string missed_with_no_moves(const std::string& options) {
  const std::string record = format(R"({{"format": 1, "rules": {}, "moves": []}})", options);
  return member(coverage_of(record), "missed");
}

TEST(RulesVectors, VerifyAndReachWhatRandomHouseRulesMakePossible) {
  Random random(15);
  for (int n = 0; n < 8; ++n) {
    const std::string options = test::random_house_rules(random, grid_game(n), 2);
    SCOPED_TRACE(options);
    const Rules given = *Rules::make(options);
    const std::string suite = *given.vectors(n);
    const std::string coverage = coverage_of(suite, VerifierFlags::require_complete);
    const std::string exact = R"("rules":)" + given.to_json();
    for (const std::string& line : split(suite, '\n')) {
      ASSERT_TRUE(line.empty() || contains(line, exact));
    }

    const std::string possible = missed_with_no_moves(options);
    const json::Value reached = json::parse(member(coverage, "reached"));
    for (const json::Member& situation : json::Node(reached).object()) {
      EXPECT_PRED2(contains, possible, json::escape(situation.key));
    }
    // With no house rule, all of the game is expected.
    if (contains(possible, R"("playoff")") && contains(possible, "shared_win")) continue;
    const json::Value missed = json::parse(member(coverage, "missed"));
    for (const json::Node& name : json::Node(missed).items(0, 100)) {
      // A turn limit may leave only a contrived way to the end of the stock.
      if (contains(name.text(), "stock") && contains(options, "turn_limit")) continue;
      // Handicaps may put a tie out of reach, and a low target a second hole.
      const bool tie = contains(name.text(), "playoff") || name.text() == "shared_win";
      EXPECT_TRUE(tie ? contains(options, "handicaps")
                      : contains(name.text(), "dealer") && contains(options, "target"))
          << name.text();
    }
  }
}

TEST(RulesVectors, EndUnderRulesThatPutMuchOutOfReach) {
  for (const char* options : {
           R"({"game": "play_nine", "holes": 1, "turn_limit": 10000, "skip_as_turn": true,
               "ties": "playoff", "handicaps": [99, -99], "target": 999})",
           R"({"game": "six_card_golf", "holes": 1, "players": 6, "decks": 1, "turn_limit": 0,
               "tee_off_cards": 0, "opening_discard": false, "strokes": {"A": 0, "2": 0, "3": 0,
               "4": 0, "5": 0, "6": 0, "7": 0, "8": 0, "9": 0, "10": 0, "J": 0, "Q": 1}})",
           R"({"game": "golf_go", "players": 1, "holes": 1, "impact_draw": "none"})"}) {
    const std::string coverage =
        coverage_of(*Rules::make(options)->vectors(1), VerifierFlags::require_complete);
    EXPECT_PRED2(contains, member(coverage, "reached"), "card_unavailable") << options;
  }
}

TEST(RulesVectors, ReachWhatGolfGoWithHandicapsMakesPossible) {
  const Rules given = *Rules::make(R"({"game": "golf_go", "handicaps": [2, 0]})");
  const std::string suite = *given.vectors(1);
  EXPECT_EQ(member(coverage_of(suite, VerifierFlags::require_complete), "missed"), "[]");
  EXPECT_TRUE(suite == *given.vectors(1));
  EXPECT_FALSE(suite == *given.vectors(2));
}

TEST(RulesVectors, ScoreCasesShowTheirGridOnTheFirstHole) {
  const Rules given = *Rules::make(R"({"game": "six_card_golf", "holes": 1, "jokers": 2,
                                "strokes": {"2": 2}, "tee_off": "first_turn"})");
  int cases = 0;
  for (const std::string& line : split(*given.vectors(1), '\n')) {
    if (!contains(line, R"("kind":"score")")) continue;
    const std::string last_hole =
        member(*Game::load(line, manual)->view_json(referee), "last_hole");
    const std::string meta = member(line, "meta");
    EXPECT_TRUE(member(last_hole, "grids").starts_with("[" + member(meta, "grid"))) << line;
    EXPECT_TRUE(member(last_hole, "scores").starts_with("[" + member(meta, "score") + ","));
    ++cases;
  }
  EXPECT_GT(cases, 50);
}

TEST(Coverage, MissesOnlyWhatHouseRulesMakePossible) {
  const std::string missed = missed_with_no_moves(
      R"({"game": "six_card_golf", "flip_after_discard": false, "restock": false, "jokers": 2})");
  for (const char* name : {"flip_not_allowed", "stock_empty", "joker", "matched_twos"}) {
    EXPECT_PRED2(contains, missed, json::escape(name));
  }
  for (const char* name : {"draw_and_flip", "restock", "skip_not_allowed", "no_discard", "playoff",
                           "last_shot", "two_column_bonus", "retirement"}) {
    EXPECT_FALSE(contains(missed, json::escape(name))) << name;
  }
}

TEST(Verdicts, TryNoAlternativesIfAskedNotTo) {
  const std::string record = R"({"format": 1, "rules": {"game": "play_nine"}, "moves": ["card 7",
                                 "flip a1"]})";
  for (const VerifierFlags flags : {VerifierFlags::none, VerifierFlags::no_alternatives}) {
    EXPECT_EQ(member(Verifier::make(flags)->feed(record)->at(0), "passes_with"),
              flags == VerifierFlags::none ? R"([{"first_dealer":0},{"first_dealer":1}])" : "[]");
  }
}

}  // namespace
}  // namespace cardgolf::api
