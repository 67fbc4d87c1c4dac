// Rules, card sets, records, grids and positions as people type them.
#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>

#include "json/writer.hpp"
#include "support.hpp"

namespace cardgolf::api {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view minus_sign = "\xE2\x88\x92";

template <class Handle>
void expect_refused(const Result<Handle>& parsed, Code status, std::string_view reason) {
  EXPECT_EQ(parsed.code(), status) << reason << "; " << parsed.message();
  EXPECT_TRUE(contains(parsed.message(), reason)) << reason << "; " << parsed.message();
  EXPECT_TRUE(std::ranges::all_of(parsed.message(), [](char c) { return c >= ' ' && c <= '~'; }));
}

/// The same JSON from an editor on Windows, in capitals and with comments.
std::string untidy(std::string json) {
  std::ranges::transform(json, json.begin(), [](unsigned char c) { return std::toupper(c); });
  return std::string(byte_order_mark) + "// Typed\r\n\r\n" +
         replaced(json, ",", " ,\t/* and */\r\n\r\n") + "\r\n// The end";
}

std::string written(std::string_view options) { return Rules::make(options)->to_json(); }

std::string with_cards(const std::string& set) {
  return R"({"game": "golf_go", "cards": )" + set + "}";
}

TEST(TypedRules, GiveTheCleanResult) {
  const std::string clean = R"({"game": "six_card_golf", "players": 3, "skip": "one_down"})";
  EXPECT_EQ(written(untidy(clean)), written(clean));
  EXPECT_EQ(written(R"({"Game": " Six-Card Golf", "players": 3.0, "skip": "One Down"})"),
            written(clean));
}

TEST(TypedRules, MistakesNameTheCauseAndPlace) {
  for (const auto& [options, reason] : std::initializer_list<std::pair<const char*, const char*>>{
           {" \r\n", "empty"},
           {"[]", "expected an object, found a list"},
           {"{}", "play_nine, six_card_golf, golf_go"},
           {R"({"game": "golf"})", "game: expected one of play_nine"},
           {R"({"game": "play_nine", "player": 3})", R"("player"; the keys allowed are game, pl)"},
           {R"({"game": "golf_go", "skip": "never"})", R"(unknown key "skip")"},
           {R"({"game": "play_nine", "players": 9})",
            "players: expected a whole number from 2 to 8"},
           {R"({"game": "play_nine", "players": "3"})", R"(found "3")"},
           {R"({"game": "play_nine", "players": 2.5})", "found 2.5"},
           {R"({"game": "play_nine", "holes": 4294967297})", "found 4294967297"},
           {R"({"game": "play_nine", "holes": 1e999})", R"(overflow parsing "1e999")"},
           {R"({"game": "play_nine", "holes": 1, "Holes": 2})", "given twice"},
           {R"({"game": "play_nine", "first_dealer": 2})", "a seat from 0 to 1"},
           {"{\"game\": \"play_nine\",\r\n \"holes\": 1,\r\n}", "line 3"},
           {"{\"game\": \"play_nine\",\r\n}", "remove the comma"},
           {"{\"game\": \xE2\x80\x9Cgolf_go\xE2\x80\x9D}", "straight double quotes"},
           {"{'game': 'golf_go'}", "straight double quotes"},
           {"{\"game\":\xC2\xA0\"golf_go\"}", "no-break space"},
           {"{\"holes\": \xE2\x88\x92 1}", "minus sign"},
           {"{\"game\": \"golf_go\"}\n{}", "give only one"},
           {"{\xE2\x80\x9Cgame\xE2\x80\x9D: 1}", "line 1, column 2"},
           {"{\"game\": \"caf\xE9\"}", "UTF-8"},
           {R"({"game": "play_nine"} {})", "expected end of input"}}) {
    expect_refused(Rules::make(options), Code::bad_input, reason);
  }
  expect_refused(Rules::make({"\xFF\xFE{\0}\0", 6}), Code::bad_input, "UTF-16");
}

TEST(TypedCardSets, GiveTheCleanResult) {
  const std::string set = replaced(read_file("tests/cases/card-set.json"), "test set", "1");
  const std::string clean = written(with_cards(set));
  EXPECT_EQ(written(untidy(with_cards(set))), clean);
  for (const auto& [old, with] :
       {std::pair("defensive", "Conservative"),
        {"OW", "OOB"},
        {"OW", "out of bounds"},
        {"SF", "Short Fairway"},
        {"tee4", "Tee 4"},
        {"H SP SP", "h,  sp,\xC2\xA0sp;"},
        {R"("H SP SP SF FB OW")", R"(["Holed", "SP", "SP", "SF", "FB", "OW"])"}}) {
    EXPECT_EQ(written(with_cards(replaced(set, old, with))), clean) << with;
  }
}

struct Mistake {
  const char* old;
  const char* with;
  const char* reason;
};

TEST(TypedCardSets, MistakesNameTheCell) {
  const std::string set = with_cards(read_file("tests/cases/card-set.json"));
  for (const Mistake& mistake : std::initializer_list<Mistake>{
           {"H SP SP SF FB OW", "H SP SP XX FB OW",
            R"(cards.outcomes.long_game.normal.tee3.aggressive: grade 4 is "XX")"},
           {"H SP SP SF FB OW", "H SP SP SF FB", "tee3.aggressive: expected 6 lies"},
           {"H SP SP SF FB OW", "H SP SP SF FB tee3", R"(grade 6 is "tee3")"},
           {R"("neutral")", R"("defensive")", "tee3.defensive: this row is given twice"},
           {R"("tee5")", R"("tee6")", "normal.tee6: no such lie"},
           {R"(["OW", "LF")", R"(["LF", "LF")", "order: LF is there twice"},
           {"[3, 3, 3, 3, 3, 3]", "[1, 1, 1, 1, 1, 1]", "shot_grades: expected 10 or more"},
           {"4, 5, 5]", "4, 5, 6]", "course[8]: expected a whole number from 3 to 5"},
           {R"("hawkeye": 3)", R"("hawkeye": 11)", "impact_cards.hawkeye"},
           {R"("format": 1)", R"("format": 2)", "needs a newer cardgolf"}}) {
    expect_refused(Rules::make(replaced(set, mistake.old, mistake.with)), Code::bad_input,
                   mistake.reason);
  }
}

TEST(TypedCardSets, AKeyOfAnyLengthStaysTextInAMessage) {
  const std::string set = with_cards(read_file("tests/cases/card-set.json"));
  for (int letters = 0; letters < 60; ++letters) {
    const std::string key = repeated("x", letters) + R"(\u001b[H)";
    expect_refused(Rules::make(replaced(set, "tee5", key)), Code::bad_input, "no such lie");
  }
}

constexpr const char* record =
    R"({"format": 1, "rules": {"game": "play_nine", "first_dealer": 0}, )"
    R"("moves": ["card -5", "flip a1", "card 12"]})";

TEST(TypedRecords, GiveTheCleanResult) {
  const std::string clean = *Game::load(record, manual)->save();
  EXPECT_EQ(*Game::load(untidy(record), manual)->save(), clean);
  EXPECT_EQ(*Game::load(replaced(record, "-", minus_sign), manual)->save(), clean);
  EXPECT_EQ(*Game::load(replaced(record, "flip a1", R"( Flip \t A1\r)"), manual)->save(), clean);
}

TEST(TypedRecords, MistakesNameTheCauseAndPlace) {
  for (const Mistake& mistake : std::initializer_list<Mistake>{
           {R"("format": 1, )", "", R"("format" is missing)"},
           {R"("format": 1)", R"("format": 2)", "needs a newer cardgolf"},
           {R"("format": 1)", R"("format": 1, "note": "")", R"(unknown key "note")"},
           {R"("format": 1)", R"("format": 1, "seed": -1)", "seed: expected a decimal string"},
           {R"("format": 1)", R"("format": 1, "names": ["A"])", "names: expected a list of 2"},
           {R"("first_dealer": 0)", R"("first_dealer": 9)", "rules.first_dealer"},
           {R"("flip a1")", "16", "moves[1]: expected a move as text"},
           {"]}", "]", "unexpected end of input"}}) {
    expect_refused(Game::load(replaced(record, mistake.old, mistake.with), manual), Code::bad_input,
                   mistake.reason);
  }
  expect_refused(Game::load(replaced(record, "card 12", "card 1 2"), manual), Code::unknown_move,
                 R"(moves[2]: "card 1 2")");
  expect_refused(Game::load(record), Code::seed_needed, "manual chance");
}

Result<Ids> typed_grid(const char* game, std::string_view typed) {
  return Rules::make(format(R"({{"game": "{}"}})", game))->parse_grid(typed);
}

TEST(TypedGrids, GiveTheCleanResult) {
  for (const std::string& typed : std::initializer_list<std::string>{
           "4 4 2 10 / 4 4 -5 9", "4,4,2,10,4,4,-5,9", "[[4, 4, 2, 10], [4, 4, -5, 9]]",
           format("{}4\t4\t2\t10\r\n\r\n4 4 {}5 9\r\n", byte_order_mark, minus_sign)}) {
    EXPECT_EQ(*typed_grid("play_nine", typed), (Ids{4, 4, 2, 10, 4, 4, -5, 9})) << typed;
  }
  EXPECT_EQ(*typed_grid("six_card_golf", "a K 10 | 1 q J"), (Ids{1, 13, 10, 1, 12, 11}));
  EXPECT_EQ(*typed_grid("nine_card_golf", "1 2 3\r\n4 5 6\r\n7 8 9"),
            (Ids{1, 2, 3, 4, 5, 6, 7, 8, 9}));
}

TEST(TypedGrids, MistakesNameTheCause) {
  constexpr Code impossible = Code::impossible_grid;
  expect_refused(typed_grid("play_nine", ""), impossible, "8 cards, not 0");
  expect_refused(typed_grid("play_nine", "1 2 3 / 4 5 6"), impossible, "8 cards, not 6");
  expect_refused(typed_grid("play_nine", "1 2 3 4 5 6 7 13"), impossible, "no card 13");
  expect_refused(typed_grid("play_nine", "-5 -5 -5 -5 -5 1 2 3"), impossible, "only 4");
  expect_refused(typed_grid("play_nine", "1 2 K 4 5 6 7 8"), Code::bad_input, R"(3 is "K")");
  expect_refused(typed_grid("play_nine", "1 2 3 / 4 5 6 7 8"), Code::bad_input, "two rows of 4");
  expect_refused(typed_grid("play_nine", "1 1/2 2/3 3/4 4"), Code::bad_input, "4 rows");
}

std::string typed_view(int line) { return read_lines("tests/fixtures/typed-views.jsonl").at(line); }

/// `view` with the members of `changes`, which lacks its braces, in place of its own.
std::string changed(const std::string& view, const std::string& changes) {
  const json::Value original = json::parse(view);
  const json::Value edits = json::parse("{" + changes + "}");
  json::Writer out;
  out.object([&] {
    for (const json::Member& old : json::Node(original).object()) {
      if (!json::Node(edits).find(old.key)) out.member(old);
    }
    for (const json::Member& edit : json::Node(edits).object()) out.member(edit);
  });
  return out.finish();
}

TEST(TypedViews, WhatIsLeftOutIsWorkedOut) {
  const std::vector<std::string> implied{
      R"("to_move": 0, "phase": "turn", "dealer": 1, "stock_size": 91, "out": null)",
      R"("to_move": 1, "phase": "holding", "out": 0, "stock_size": 87)",
      R"("hole": 4, "totals": [31, -7, 58], "drawn": null, "legal": [], "stock_size": 82)",
      R"("to_move": 1, "phase": "tee_off", "dealer": 1)",
      R"("grids": [[1, 13, null, null, null, null], [null, 12, null, null, 10, null]], "top": 11)",
      R"("legal": ["aggressive", "neutral", "defensive"], "strokes": [0], "hand": [])",
      R"("order": [1, 0], "hand_sizes": [2, 2], "grades_left": [2, 2, 3, 1, 3, 2])",
      R"("order": [2, 0], "totals": [1, -2, 6], "hands": [["hawkeye"], null, null])"};
  for (int line = 0; line < length(implied); ++line) {
    const std::string typed = typed_view(line);
    Game game = *Game::from_view(typed, 1);
    const int32_t viewer = contains(typed, R"("seat": 1)") ? 1 : 0;
    const std::string shown = *game.view_json(viewer);
    const json::Value expected = json::parse("{" + implied[line] + "}");
    for (const json::Member& item : json::Node(expected).object()) {
      EXPECT_EQ(member(shown, item.key), json::to_text(item.value)) << line << ' ' << item.key;
    }
    *game.playout(Until::game_end, 1);
    EXPECT_EQ(*Game::load(*game.save())->view_json(referee), *game.view_json(referee));
  }
}

struct Impossible {
  const char* changes;
  const char* reason;
};

void expect_impossible(int line, std::initializer_list<Impossible> positions) {
  for (const auto& [changes, reason] : positions) {
    expect_refused(Game::from_view(changed(typed_view(line), changes), 1),
                   Code::impossible_position, reason);
  }
}

TEST(ImpossiblePositions, InAGridGameAreRefusedWithTheReason) {
  expect_impossible(
      0, {{R"("discards": {"4": 7})", "9 of the card 4, but the deck has 8"},
          {R"("discards": {"4": 16})", "18 of the card 4"},
          {R"("discards": [], "unseen": {"4": 6})", "0 of the card -5"},
          {R"("unseen": [1, 2])", "12 cards are face down, but 2 have not been seen"},
          {R"("stock": [1])", "12 cards are face down"},
          {R"("stock_size": 90)", "stock_size is 90, but the rest of the view makes it 91"},
          {R"("top": null)", "top must be given"},
          {R"("phase": "turn", "drawn": 3)", "drawn must be null"},
          {R"("phase": "shot")", "no phase shot"},
          {R"("phase": "tee_off")", "cannot have 2 cards face up"},
          {R"("phase": "over")", "the game is not over"},
          {R"("phase": "reveal", "to_move": 0)", "to_move cannot be 0"},
          {R"("phase": "reveal", "active": 0, "slot": 1)", "nobody is out"},
          {R"("phase": "flipped_card", "active": 0, "slot": 0)", "slot 0 is face up"},
          {R"("out": 1)", "Player 2 is out, but has a card face down"},
          {R"("dealer": 0, "turns": 0)", "not Player 1's turn"},
          {R"("turns": 200)", "the turn limit has ended this hole"},
          {R"("scores": [[1, 2]], "hole": 0)", "hole is 0, but the rest of the view makes it 1"},
          {R"("scores": [[1, 2]], "totals": [1, 3])", "Player 2's total of 3"},
          {R"("hole": 1, "totals": [93, 0])", "Player 1's total of 93"},
          {R"("playoff_scores": [[1, 2]])", "no playoff hole"},
          {R"("last_hole": {})", "no hole has a score"}});
  expect_impossible(1, {{R"("seat": 0)", "has no more turns"},
                        {R"("out": null)", "must be the one who is out"},
                        {R"("rules": {"game": "play_nine", "last_shot": false})",
                         "ended when Player 1 put out"}});
  expect_impossible(3, {{R"("seat": 0)", "Player 2 has not turned up two cards"},
                        {R"("discards": [1])", "no turn has been played"}});
}

TEST(ImpossiblePositions, InGolfGoAreRefusedWithTheReason) {
  expect_impossible(
      6,
      {{R"("to_move": 0)", "that is Player 2, not Player 1"},
       {R"("lies": ["H", "H"])", "everyone has finished"},
       {R"("lies": ["LP", "tee3"])", "the wrong tee for a par 5"},
       {R"("lies": ["LP", null])", "Player 2 has a lie exactly when"},
       {R"("lies": ["tee5", "R"], "strokes": [0, 1], "to_move": 0)", "Player 2 has played ahead"},
       {R"("strokes": [0, 3])", "Player 1 cannot be on that lie with 0 strokes"},
       {R"("landings": [{"OW": 1, "LP": 1}, {}])", "more landings than strokes"},
       {R"("drawn_grades": [1, 1, 1, 1])", "only 3 Shot Grade cards of grade 1"},
       {R"("drawn_grades": [1, 1, 2, 2, 3, 3, 4, 4, 5, 5])", "after the tenth"},
       {R"("ruled_out": [5])", "only grade 6, or grades 5 and 6"},
       {R"("hand": ["hawkeye", "hawkeye", "recovery"])", "Player 2 cannot be holding 3"},
       {R"("hand_sizes": [2, 1])", "Player 2 cannot be holding 1"},
       {R"("discards": ["recovery", "recovery", "recovery"])", "only 3 recovery cards"},
       {R"("hole": 2, "pars": [5, 5, 5])", "no par 5 left for hole 3"},
       {R"("course_left": [5, 5])", "too many par 5"},
       {R"("outcomes": {"putting": "normal"})", "putting is not of the difficulty"},
       {R"("phase": "turn")", "no phase turn"}});
  expect_impossible(5, {{R"("reshufflers": 1)", "not from the tee"},
                        {R"("lies": ["SP"], "ruled_out": [6])", "rules out grades on SP"}});
}

TEST(TypedViews, MistakesNameThePlace) {
  const auto expect_bad = [](int line, const char* changes, const char* reason) {
    expect_refused(Game::from_view(changed(typed_view(line), changes), 1), Code::bad_input, reason);
  };
  expect_bad(0, R"("top": 13)", "top: expected a card");
  expect_bad(0, R"("grids": [[1], [2]])", "grids[0]: expected a list of 8");
  expect_bad(0, R"("seat": -1)", "-3 for a spectator");
  expect_bad(6, R"("lies": ["LP", "lake"])", "lies[1]: expected one of");
  expect_bad(7, R"("outcomes": null)", "whether long_game is normal or hard");
  expect_bad(0, R"("draw": 9)", R"(unknown key "draw")");
  expect_bad(6, R"("grades": [1])", R"(unknown key "grades")");
  EXPECT_EQ(*Game::from_view(changed(typed_view(0), R"("format": 1, "a_later_key": 1)"), 1)
                 ->view_json(referee),
            *Game::from_view(typed_view(0), 1)->view_json(referee));
}

TEST(TypedViews, MayHaveEveryKeyThatIsWritten) {
  for (const char* options : {R"({"game": "play_nine"})", R"({"game": "golf_go"})"}) {
    const std::string view = *Game::make(*Rules::make(options), 1)->view_json(referee);
    EXPECT_EQ(*Game::from_view("{" + view.substr(view.find("\"rules\"")), 1)->view_json(referee),
              view);
  }
}

TEST(TypedRecords, WithASeedMayLeaveOutTheCardsOfOneDeck) {
  Game game = *Game::make(*Rules::make(R"({"game": "golf_go", "holes": 3})"), 5);
  *game.playout(Until::game_end, 1);
  const std::string whole = *game.save();
  for (const char* deck : {"\"impact ", "\"par ", "\"outcomes "}) {
    std::string shortened = whole;
    for (std::size_t at = 0; (at = shortened.find(deck)) != std::string::npos;) {
      shortened.erase(at, shortened.find(',', at) + 1 - at);
    }
    ASSERT_LT(shortened.size(), whole.size());
    EXPECT_EQ(*Game::load(shortened)->save(), whole) << deck;
  }
}

TEST(TypedViews, PlayPastTheLargestCountOfTurnsCanStillBeSaved) {
  Game game =
      *Game::from_view(changed(typed_view(0), R"("turns": 2147483647, )"
                                              R"("rules": {"game": "play_nine", "turn_limit": 0})"),
                       1);
  *game.apply(game.legal_moves()[0]);
  EXPECT_EQ(*Game::load(*sample(game, 0, 1).save())->view_json(referee), *game.view_json(referee));
}

}  // namespace
}  // namespace cardgolf::api
