// Rule options through the C ABI: how they are read, written, refused and described.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include <string>
#include <utility>
#include <vector>

#include "json/writer.hpp"
#include "support.hpp"

namespace cardgolf::api {
namespace {

std::string rules_as_written(const std::string& options) { return Rules::make(options)->to_json(); }

std::string why_refused(const std::string& options) {
  const Result<Rules> made = Rules::make(options);
  EXPECT_EQ(made.code(), Code::bad_input) << options;
  return made.message();
}

TEST(Options, AHouseRuleIsWrittenOnlyWhereItIsNotTheDefault) {
  EXPECT_EQ(rules_as_written(R"({"game": "six_card_golf", "players": 5, "decks": 2, "jokers": 0,
      "strokes": {"2": -2}, "never_cancel": [], "bonuses": [0, 0], "tee_off": "in_turn",
      "restock": true, "target": 0, "handicaps": [0, 0, 0, 0, 0]})"),
            rules_as_written(R"({"game": "six_card_golf", "players": 5})"));
  const std::string written = rules_as_written(R"({"game": "six_card_golf", "Jokers": 2,
      "strokes": {"JOKER": -5, "k": 1, "3": 3}, "never_cancel": ["joker", 11, "a", "J"]})");
  EXPECT_TRUE(written.ends_with(
      R"("jokers":2,"strokes":{"K":1,"joker":-5},"never_cancel":["A","J","joker"]})"))
      << written;
}

TEST(Options, SomeDefaultsFollowOthers) {
  const auto value = [](const std::string& option, const char* key) {
    return member(rules_as_written(R"({"game": "play_nine", )" + option + "}"), key);
  };
  EXPECT_EQ(value(R"("target": 100)", "holes"), "36");
  EXPECT_EQ(value(R"("target": 100, "holes": 9)", "holes"), "9");
  EXPECT_EQ(value(R"("target": 0)", "holes"), "9");
  EXPECT_EQ(value(R"("flip_after_discard": false)", "skip"), R"("always")");
}

TEST(Options, OneThatMakesNoSenseSaysWhy) {
  for (const auto& [options, reason] : std::vector<std::pair<std::string, std::string>>{
           {R"("play_nine", "jokers": 2)", "an option of Six-card Golf"},
           {R"("golf_go", "target": 50)", R"("target" for Golf-Go)"},
           {R"("six_card_golf", "strokes": {"joker": 0})", R"(the deck has no card "joker")"},
           {R"("six_card_golf", "strokes": {"J": 0, "j": 1})", "the card J is given twice"},
           {R"("play_nine", "strokes": {"3": 16})",
            "strokes.3: expected a whole number from -5 to 15"},
           {R"("play_nine", "never_cancel": [13])",
            R"(never_cancel[0]: the deck has no card "13")"},
           {R"("six_card_golf", "bonuses": [-1, -2, -3])", "bonuses: expected a list of 2 numbers"},
           {R"("golf_go", "handicaps": [1, 2, 3])", "2 numbers, one for each player"},
           {R"("six_card_golf", "tee_off_cards": 6)", "from 0 to 5"},
           {R"("play_nine", "flip_after_discard": false, "skip": "never")", "skip must be always"},
       }) {
    const std::string message = why_refused(R"({"game": )" + options + "}");
    EXPECT_TRUE(contains(message, reason)) << message;
  }
}

TEST(Options, TheScoreRangeFollowsTheRules) {
  const auto range = [](const std::string& options) {
    const RulesInfo described = Rules::make(R"({"game": )" + options + "}")->info();
    return Ids{described.least_score, described.most_score};
  };
  EXPECT_EQ(range(R"("play_nine")"), (Ids{-40, 92}));
  EXPECT_EQ(range(R"("six_card_golf")"), (Ids{-6, 60}));
  EXPECT_EQ(range(R"("six_card_golf", "jokers": 2)"), (Ids{-10, 60}));
  EXPECT_EQ(range(R"("four_card_golf", "out_penalty": 10)"), (Ids{0, 50}));
  EXPECT_EQ(range(R"("golf_go")"), (Ids{-4, 3}));
}

/// Whether the game takes that value for the option, which is JSON, alone or with another option.
bool takes(int32_t game, std::string_view key, const std::string& value) {
  constexpr std::array others{"", R"("players": 8,)", R"("flip_after_discard": true,)",
                              R"("tee_off_cards": 1,)"};
  return std::ranges::any_of(others, [&](const char* other) {
    const char* const name = cardgolf_name(CARDGOLF_NAMES_GAME, game);
    return Rules::make(format(R"({{"game": "{}", {} "{}": {}}})", name, other, key, value)).ok();
  });
}

void expect_described(int32_t game, std::string_view key, const json::Node& option) {
  SCOPED_TRACE(key);
  EXPECT_FALSE(option.at("title").text().empty() || option.at("description").text().empty());
  if (const auto values = option.find("enum")) {
    for (const json::Value& value : values->array())
      EXPECT_TRUE(takes(game, key, json::to_text(value)));
  }
  if (!option.find("minimum")) return;
  for (const auto& [bound, outwards] : {std::pair("minimum", -1), std::pair("maximum", 1)}) {
    const std::int64_t edge = option.at(bound).whole().value();
    EXPECT_TRUE(takes(game, key, std::to_string(edge)));
    EXPECT_FALSE(takes(game, key, std::to_string(edge + outwards)));
  }
}

TEST(Options, TheSchemaGivesTheirRangesAndDefaults) {
  for (int32_t game = 0; game <= length(grid_games); ++game) {
    const json::Value schema = json::parse(*Rules::schema(GameKind{game}));
    const json::Node properties = json::Node(schema).at("properties");
    std::vector<std::string> defaults;
    for (const json::Member& option : properties.object()) {
      const std::string_view key = option.key;
      expect_described(game, key, properties.child(option));
      defaults.push_back(format(R"("{}": {})", key,
                                json::to_text(properties.child(option).at("default").value())));
    }
    EXPECT_EQ(length(defaults), (Ids{30, 32, 7, 32, 32, 32}[game]));
    EXPECT_EQ(rules_as_written("{" + join(defaults) + "}"),
              rules_as_written("{" + defaults.front() + "}"));
    const std::string four = "{" + defaults.front() + R"(, "players": 4)";
    EXPECT_EQ(rules_as_written(four + ", " + defaults.back() + "}"), rules_as_written(four + "}"));
    EXPECT_TRUE(defaults.back().starts_with(R"("handicaps")"));
  }
}

}  // namespace
}  // namespace cardgolf::api
