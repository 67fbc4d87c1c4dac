// What no release may change: numbers, names, stored files and what seeds deal.
#include <gtest/gtest.h>

#include <map>
#include <set>
#include <sstream>

#include "support.hpp"

namespace api {
namespace {

using Constants = std::map<std::string, int32_t>;

/// Every `CARDGOLF_NAME = number` in the header.
Constants declared_constants() {
  std::istringstream header(read_file("include/cardgolf.h"));
  Constants constants;
  std::string name;
  for (std::string word; header >> word; name = word) {
    if (word == "=" && name.starts_with("CARDGOLF_")) header >> constants[name];
  }
  return constants;
}

TEST(Frozen, EveryEnumeratorHasItsNumberAndItsName) {
  const Constants declared = declared_constants();
  Constants pinned;
  std::map<int32_t, int32_t> named;
  for (const std::string& line : read_lines("tests/fixtures/constants.tsv")) {
    const std::vector<std::string> cells = split(line, '\t');
    const int32_t value = pinned[cells[0]] = std::stoi(cells[1]);
    for (std::size_t n = 2; n < cells.size(); n += 2) {
      if (cells[n] == "status") {
        EXPECT_EQ(cardgolf_status_name(value), cells[n + 1]);
      } else {
        EXPECT_EQ(cardgolf_name(declared.at(cells[n]), value), cells[n + 1]);
        ++named[declared.at(cells[n])];
      }
    }
  }
  EXPECT_EQ(declared, pinned);
  EXPECT_EQ(named.size(), CARDGOLF_NAMES_LEVEL + 1);
  for (const auto& [names, count] : named) {
    EXPECT_STREQ(cardgolf_name(names, count), "");
    EXPECT_STREQ(cardgolf_name(names, -1), "");
  }
  EXPECT_STREQ(cardgolf_name(-1, 0), "");
  EXPECT_STREQ(cardgolf_name(length(named), 0), "");
  for (const int32_t other : {1, -1, -9, -39, -128, INT32_MIN, INT32_MAX}) {
    EXPECT_STREQ(cardgolf_status_name(other), "unknown_status");
  }
  EXPECT_EQ(cardgolf_version(), CARDGOLF_VERSION);
}

TEST(Frozen, MoveIds) {
  std::map<std::string, int32_t> counts;
  for (const std::string& line : read_lines("tests/fixtures/move-ids.tsv")) {
    const std::vector<std::string> cells = split(line, '\t');
    const std::string options = format(R"({{"game": "{}"}})", cells[0]);
    const Rules game = rules(options);
    const int32_t id = std::stoi(cells[1]);
    EXPECT_EQ(id, counts[options]++);
    EXPECT_EQ(text(cardgolf_rules_move_text, game, id), cells[2]);
    EXPECT_EQ(cardgolf_rules_parse_move(game, cells[2].c_str(), -1), id);
    const cardgolf_move move = parts(game, id);
    EXPECT_EQ(cardgolf_rules_find_move(game, move.kind, move.slot, move.card), id);
    EXPECT_TRUE(move.kind == CARDGOLF_MOVE_SHOT ||
                cells[2].starts_with(cardgolf_name(CARDGOLF_NAMES_MOVE, move.kind)));
  }
  EXPECT_EQ(counts.size(), 3);
  for (const auto& [options, count] : counts) EXPECT_EQ(info(rules(options)).move_count, count);
}

TEST(Frozen, TheSlotOrCardOfAMove) {
  const auto describe = [](const char* game, const char* words) {
    const Rules own = rules(format(R"({{"game": "{}"}})", game));
    return fields(parts(own, cardgolf_rules_parse_move(own, words, -1)));
  };
  EXPECT_EQ(describe("play_nine", "swap b2"), (Ids{CARDGOLF_MOVE_SWAP, 5, none}));
  EXPECT_EQ(describe("play_nine", "card -5"), (Ids{CARDGOLF_MOVE_CARD, none, -5}));
  EXPECT_EQ(describe("six_card_golf", "flip b2"), (Ids{CARDGOLF_MOVE_FLIP, 4, none}));
  EXPECT_EQ(describe("six_card_golf", "card Q"), (Ids{CARDGOLF_MOVE_CARD, none, 12}));
  EXPECT_EQ(describe("golf_go", "defensive"), (Ids{CARDGOLF_MOVE_SHOT, none, 2}));
  EXPECT_EQ(describe("golf_go", "reuse hawkeye"), (Ids{CARDGOLF_MOVE_REUSE, none, 1}));
  EXPECT_EQ(describe("golf_go", "par 4"), (Ids{CARDGOLF_MOVE_PAR, none, 4}));
  EXPECT_EQ(describe("golf_go", "grade 6"), (Ids{CARDGOLF_MOVE_GRADE, none, 6}));
}

TEST(Frozen, GoldenGames) {
  const std::vector<std::string> records = read_lines("tests/golden/records.jsonl");
  std::vector<std::string> played;
  for (const std::string& line : read_lines("tests/golden/games.tsv")) {
    const std::vector<std::string> cells = split(line, '\t');
    const Game game = start(rules(cells[2]), std::stoull(cells[0]));
    for (int x = 1, stall = std::stoi(cells[1]); !is_over(game); --stall) {
      const Ids choices = legal(game);
      x = ((75 * x) + 74) % 65537;
      apply(game, stall > 0 ? choices.back() : choices[x % choices.size()]);
    }
    played.push_back(save(game));
  }
  EXPECT_EQ(played, records);
}

Game load_any(const std::string& record) {
  return load(record, contains(record, R"("seed")") || contains(record, R"("key")") ? 0 : manual);
}

TEST(Frozen, RecordsLoadAndAreSavedByteForByte) {
  for (const char* path : {"tests/fixtures/records.jsonl", "tests/golden/records.jsonl"}) {
    for (const std::string& record : read_lines(path)) EXPECT_EQ(save(load_any(record)), record);
  }
}

TEST(Frozen, RecordsWithHouseRulesKeysAndRetirementsAreSavedByteForByte) {
  const std::vector<std::string> records = read_lines("tests/fixtures/1.1/records.jsonl");
  ASSERT_FALSE(records.empty());
  for (const std::string& record : records) EXPECT_EQ(save(load_any(record)), record);
}

TEST(Frozen, ShortRecordsLoad) {
  std::vector<std::string> next;
  for (const std::string& record : read_lines("tests/fixtures/typed-records.jsonl")) {
    const Game game = load_any(record);
    next.emplace_back(cardgolf_name(CARDGOLF_NAMES_PHASE, view(game).phase));
    EXPECT_EQ(view_json(load_any(save(game))), view_json(game));
  }
  EXPECT_EQ(next, (std::vector<std::string>{"holding", "shot", "over", "drawn_card"}));
}

void expect_games_to_show_their_views(const char* path) {
  const std::vector<std::string> views = read_lines(path);
  ASSERT_FALSE(views.empty());
  for (const std::string& shown : views) {
    const Game game = try_view(shown, 1, manual).value();
    const std::string again = view_json(game, std::stoi(member(shown, "seat")));
    // A later release may add keys.
    const json::Value frozen = json::parse(shown);
    for (const json::Member& item : json::Node(frozen).object()) {
      EXPECT_EQ(member(again, item.key), member(shown, item.key)) << item.key;
    }
  }
}

TEST(Frozen, ViewsStartGamesThatShowTheSameView) {
  expect_games_to_show_their_views("tests/fixtures/views.jsonl");
}

TEST(Frozen, ViewsWithHouseRulesAndRetirementsStartGamesThatShowTheSameView) {
  expect_games_to_show_their_views("tests/fixtures/1.1/views.jsonl");
}

TEST(Frozen, CardSetsAndDefaults) {
  const auto written = [](const std::string& options) {
    return text(cardgolf_rules_json, rules(options));
  };
  for (const char* name : {"embedded", "normal-only"}) {
    const std::string set = read_lines(format("tests/fixtures/card-sets/{}.json", name))[0];
    EXPECT_EQ(member(written(R"({"game": "golf_go", "cards": )" + set + "}"), "cards"), set);
  }
  EXPECT_EQ(written(R"({"game": "golf_go"})"),
            R"({"game":"golf_go","players":2,"holes":9,"difficulty":"mixed",)"
            R"("impact_draw":"refill","cards":)" +
                read_lines("tests/fixtures/card-sets/embedded.json")[0] + "}");
  EXPECT_EQ(written(R"({"game": "play_nine"})"),
            R"({"game":"play_nine","players":2,"holes":9,"first_dealer":"cut","last_shot":true,)"
            R"("skip":"one_down","ties":"shared","turn_limit":100})");
  EXPECT_EQ(written(R"({"game": "six_card_golf"})"),
            R"({"game":"six_card_golf","players":2,"holes":9,"first_dealer":"cut",)"
            R"("last_shot":false,"skip":"always","ties":"shared","turn_limit":100})");
}

TEST(Cases, ValidRecordsLoadWithTheirScores) {
  for (const std::string& record : read_lines("tests/cases/valid.jsonl")) {
    const std::string shown = view_json(load(record, manual));
    if (!contains(record, R"("scores")")) continue;
    EXPECT_EQ(member(shown, "scores"), member(record, "scores"));
  }
}

TEST(Cases, BrokenRecordsAreRefusedAtTheirMoveAndByTheirRule) {
  const std::vector<std::string> records = read_lines("tests/cases/broken.jsonl");
  const std::vector<std::string> expected = read_lines("tests/cases/broken-expected.jsonl");
  ASSERT_EQ(records.size(), expected.size());
  for (std::size_t n = 0; n < records.size(); ++n) {
    const Parsed<Game> game = try_load(records[n], manual);
    EXPECT_EQ(json::escape(cardgolf_status_name(game.status)), member(expected[n], "rule"));
    EXPECT_TRUE(game.message.starts_with(format("moves[{}]: ", member(expected[n], "index"))))
        << game.message;
  }
}

}  // namespace
}  // namespace api
