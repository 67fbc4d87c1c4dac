// What no release may change: numbers, names, stored files and what seeds deal.
#include <gtest/gtest.h>

#include <map>
#include <set>
#include <sstream>

#include "support.hpp"

namespace cardgolf::api {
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

/// What release 2.0 pins, and what it keeps of release 1.1's.
std::vector<std::string> pinned_lines() {
  const std::set<std::string> removed_or_widened{"CARDGOLF_KEY_NEEDED", "CARDGOLF_NAMED_FIELDS",
                                                 "CARDGOLF_MAX_PLAYERS", "CARDGOLF_MAX_HOLES",
                                                 "CARDGOLF_MAX_MOVES"};
  std::vector<std::string> lines = read_lines("tests/fixtures/2.0/constants.tsv");
  for (const std::string& line : read_lines("tests/fixtures/constants.tsv")) {
    if (!removed_or_widened.contains(split(line, '\t')[0])) lines.push_back(line);
  }
  return lines;
}

TEST(Frozen, EveryEnumeratorHasItsNumberAndItsName) {
  const Constants declared = declared_constants();
  Constants pinned;
  std::map<int32_t, int32_t> named;
  for (const std::string& line : pinned_lines()) {
    const std::vector<std::string> cells = split(line, '\t');
    EXPECT_FALSE(pinned.contains(cells[0])) << cells[0];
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
  EXPECT_EQ(named.size(), CARDGOLF_NAMES_SEEN + 1);
  for (const auto& [names, count] : named) {
    EXPECT_STREQ(cardgolf_name(names, count), "");
    EXPECT_STREQ(cardgolf_name(names, -1), "");
  }
  EXPECT_STREQ(cardgolf_name(-1, 0), "");
  EXPECT_STREQ(cardgolf_name(length(named), 0), "");
  for (const int32_t other : {1, -1, -9, -23, -39, -128, INT32_MIN, INT32_MAX}) {
    EXPECT_STREQ(cardgolf_status_name(other), "unknown_status");
  }
  EXPECT_EQ(cardgolf_version(), CARDGOLF_VERSION);
}

TEST(Frozen, MoveIds) {
  std::map<std::string, int32_t> counts;
  const std::string lines =
      read_file("tests/fixtures/move-ids.tsv") + read_file("tests/fixtures/2.0/move-ids.tsv");
  for (const std::string& line : split(lines, '\n')) {
    const std::vector<std::string> cells = split(line, '\t');
    const std::string options = format(R"({{"game": "{}"}})", cells[0]);
    const Rules game = *Rules::make(options);
    const int32_t id = std::stoi(cells[1]);
    EXPECT_EQ(id, counts[options]++);
    EXPECT_EQ(*game.move_text(id), cells[2]);
    EXPECT_EQ(*game.parse_move(cells[2]), id);
    const MoveParts move = *game.describe_move(id);
    EXPECT_EQ(*game.find_move(move), id);
    EXPECT_TRUE(move.kind == MoveKind::shot || cells[2].starts_with(name(move.kind)));
  }
  EXPECT_EQ(counts.size(), grid_games.size() + 1);
  for (const auto& [options, count] : counts)
    EXPECT_EQ(Rules::make(options)->info().move_count, count);
}

TEST(Frozen, TheSlotOrCardOfAMove) {
  const auto describe = [](const char* game, const char* words) {
    const Rules own = *Rules::make(format(R"({{"game": "{}"}})", game));
    return *own.describe_move(*own.parse_move(words));
  };
  EXPECT_EQ(describe("play_nine", "swap b2"), (MoveParts{MoveKind::swap, 5, {}}));
  EXPECT_EQ(describe("play_nine", "card -5"), (MoveParts{MoveKind::card, {}, -5}));
  EXPECT_EQ(describe("six_card_golf", "flip b2"), (MoveParts{MoveKind::flip, 4, {}}));
  EXPECT_EQ(describe("six_card_golf", "card Q"), (MoveParts{MoveKind::card, {}, 12}));
  EXPECT_EQ(describe("golf_go", "defensive"), (MoveParts{MoveKind::shot, {}, 2}));
  EXPECT_EQ(describe("golf_go", "reuse hawkeye"), (MoveParts{MoveKind::reuse, {}, 1}));
  EXPECT_EQ(describe("golf_go", "par 4"), (MoveParts{MoveKind::par, {}, 4}));
  EXPECT_EQ(describe("golf_go", "grade 6"), (MoveParts{MoveKind::grade, {}, 6}));
}

TEST(Frozen, GoldenGames) {
  const std::vector<std::string> records = read_lines("tests/golden/records.jsonl");
  std::vector<std::string> played;
  for (const std::string& line : read_lines("tests/golden/games.tsv")) {
    const std::vector<std::string> cells = split(line, '\t');
    Game game = *Game::make(*Rules::make(cells[2]), std::stoull(cells[0]));
    for (int x = 1, stall = std::stoi(cells[1]); !game.is_over(); --stall) {
      const Ids choices = game.legal_moves();
      x = ((75 * x) + 74) % 65537;
      *game.apply(stall > 0 ? choices.back() : choices[x % choices.size()]);
    }
    played.push_back(*game.save());
  }
  EXPECT_EQ(played, records);
}

Game load_any(const std::string& record) {
  return *Game::load(record, contains(record, R"("seed")") || contains(record, R"("key")")
                                 ? GameFlags::none
                                 : manual);
}

TEST(Frozen, RecordsLoadAndAreSavedByteForByte) {
  for (const char* path : {"tests/fixtures/records.jsonl", "tests/fixtures/1.1/records.jsonl",
                           "tests/fixtures/2.0/records.jsonl", "tests/golden/records.jsonl"}) {
    for (const std::string& record : read_lines(path)) EXPECT_EQ(*load_any(record).save(), record);
  }
}

TEST(Frozen, ShortRecordsLoad) {
  std::vector<std::string> next;
  for (const std::string& record : read_lines("tests/fixtures/typed-records.jsonl")) {
    const Game game = load_any(record);
    next.emplace_back(name(game.view(referee)->phase));
    EXPECT_EQ(*load_any(*game.save()).view_json(referee), *game.view_json(referee));
  }
  EXPECT_EQ(next, (std::vector<std::string>{"holding", "shot", "over", "drawn_card"}));
}

void expect_games_to_show_their_views(const char* path) {
  const std::vector<std::string> views = read_lines(path);
  ASSERT_FALSE(views.empty());
  for (const std::string& shown : views) {
    const Game game = *Game::from_view(shown, 1, manual);
    const std::string again = *game.view_json(std::stoi(member(shown, "seat")));
    // A later release may add keys.
    const json::Value frozen = json::parse(shown);
    for (const json::Member& item : json::Node(frozen).object()) {
      EXPECT_EQ(member(again, item.key), member(shown, item.key)) << item.key;
    }
  }
}

TEST(Frozen, ViewsStartGamesThatShowTheSameView) {
  expect_games_to_show_their_views("tests/fixtures/views.jsonl");
  expect_games_to_show_their_views("tests/fixtures/1.1/views.jsonl");
  expect_games_to_show_their_views("tests/fixtures/2.0/views.jsonl");
}

TEST(Frozen, CardSetsAndDefaults) {
  const auto written = [](const std::string& options) { return Rules::make(options)->to_json(); };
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
    const std::string shown = *Game::load(record, manual)->view_json(referee);
    if (!contains(record, R"("scores")")) continue;
    EXPECT_EQ(member(shown, "scores"), member(record, "scores"));
  }
}

TEST(Cases, BrokenRecordsAreRefusedAtTheirMoveAndByTheirRule) {
  const std::vector<std::string> records = read_lines("tests/cases/broken.jsonl");
  const std::vector<std::string> expected = read_lines("tests/cases/broken-expected.jsonl");
  ASSERT_EQ(records.size(), expected.size());
  for (std::size_t n = 0; n < records.size(); ++n) {
    const Result<Game> game = Game::load(records[n], manual);
    EXPECT_EQ(json::escape(name(game.code())), member(expected[n], "rule"));
    EXPECT_TRUE(game.message().starts_with(format("moves[{}]: ", member(expected[n], "index"))))
        << game.message();
  }
}

}  // namespace
}  // namespace cardgolf::api
