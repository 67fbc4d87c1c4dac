// Positions: what is refused, what is worked out, and what is repaired.
#include "positions.hpp"

#include <algorithm>
#include <initializer_list>

namespace cardgolf::api::positions {
namespace {

struct Case {
  const char* changes;
  const char* expected;
};

std::string fault(std::string_view name) {
  return read_file(format("tests/cases/positions/{}.json", name));
}

void expect_status(const Result<Game>& parsed, Code status, std::string_view reason) {
  EXPECT_EQ(parsed.code(), status) << reason << "; " << parsed.message();
  EXPECT_TRUE(contains(parsed.message(), reason)) << reason << "; " << parsed.message();
}

/// Each change of `view` is refused with its expected words.
void expect_refusals(const std::string& view, std::initializer_list<Case> cases,
                     Code status = Code::impossible_position) {
  for (const auto& [changes, reason] : cases) {
    expect_status(Game::from_view(with(view, changes), 1), status, reason);
  }
}

/// The referee's view has the members of `expected`, which lacks its braces.
void expect_shows(const Game& game, const char* expected) {
  const std::string shown = *game.view_json(referee);
  const json::Value wanted = json::parse(format("{{{}}}", expected));
  for (const json::Member& item : json::Node(wanted).object()) {
    EXPECT_EQ(member(shown, item.key), json::to_text(item.value)) << expected;
  }
}

/// Each change of `view` starts a game that shows the expected members, and that behaves.
void expect_readings(const std::string& view, std::initializer_list<Case> cases) {
  Random random(1);
  for (const auto& [changes, expected] : cases) {
    SCOPED_TRACE(changes);
    Game game = *Game::from_view(with(view, changes), 1, manual);
    expect_shows(game, expected);
    play_checked(game, random);
  }
}

const std::string golf_go = R"({"rules": {"game": "golf_go", "difficulty": "normal", "holes": 4},
                                "par": 4, "lies": ["SF", "LP"]})";

/// Six-card Golf in mid-hole, with two cards of each grid face up.
std::string six_card(std::string_view options = "", int players = 2) {
  std::string grids = "[1, 2, null, null, null, null], [3, 4, null, null, null, null]";
  if (players == 3) grids += ", [5, 6, null, null, null, null]";
  const std::string base =
      format(R"({{"game": "six_card_golf", "players": {}, "holes": 3}})", players);
  return format(R"({{"rules": {}, "grids": [{}], "top": 7}})", with(base, std::string(options)),
                grids);
}

TEST(ReportedPositions, ALastHoleThatCannotHaveEndedIsRefused) {
  expect_status(Game::load(fault("last-hole-hidden-cards"), manual), Code::impossible_position,
                "last_hole");
  expect_status(Game::from_view(fault("last-hole-null-lie"), 1), Code::impossible_position,
                "last_hole gives Player 2 no lie");
}

TEST(ReportedPositions, TypedFieldsAreUsedOrRefused) {
  expect_status(Game::from_view(fault("hand-ignored"), 1), Code::impossible_position, "give hands");
  expect_shows(*Game::from_view(fault("grades-left-ignored"), 1),
               R"("grades_left": [0, 0, 0, 3, 3, 3], "drawn_grades": [1, 1, 1, 2, 2, 2, 3, 3, 3])");
}

TEST(ReportedPositions, TheSecondNineStartsWithAWholeCourseDeck) {
  Game game = *Game::from_view(fault("second-nine"), 1);
  expect_shows(game, R"("pars": [null, 4], "course_left": [3, 3, 4, 4, 4, 5, 5])");
  Random random(1);
  play_checked(game, random);
  const json::Value pars = json::parse(member(*game.view_json(referee), "pars"));
  Ids second = numbers(json::Node(pars));
  second.erase(second.begin(), second.begin() + 9);
  std::ranges::sort(second);
  EXPECT_EQ(second, (Ids{3, 3, 4, 4, 4, 4, 4, 5, 5}));
}

TEST(GolfGoPositions, EveryKeyIsCheckedAgainstTheRest) {
  expect_refusals(
      golf_go,
      {{R"("to_move": 0, "active": 1)", "active is 1"},
       {R"("pars": [5])", "par is 4, but the rest of the view makes it 5"},
       {R"("shot": "neutral")", "shot must be null"},
       {R"("draws_left": 1)", "draws_left is 1"},
       {R"("order": [0])", "order has 1 seats"},
       {R"("order": [0, 0])", "order has seat 0 twice"},
       {R"("order": [1, 0])", "the farthest first"},
       {R"("lies": ["tee4", "tee4"], "to_move": 1, "order": [1, 0])", "Player 1 is next"},
       {R"("landings": [{"R": 1}, {}])", "Player 1's landings do not fit"},
       {R"("landings": [{"SF": 1, "H": 1}, {}])", "Player 1's landings do not fit"},
       {R"("landings": [{"SF": 1}, {}], "strokes": [2, 1])", "Player 1's landings do not fit"},
       {R"("drawn_grades": [1], "grades_left": [3, 3, 3, 3, 3, 3])", "grades_left[0] is 3"},
       {R"("grades_left": [0, 0, 0, 2, 3, 3])", "grades_left lacks 10 cards"},
       {R"("drawn_grades": [1], "reshufflers": 1)", "after a Reshuffler"},
       {R"("ruled_out": [6, 6])", "only grade 6"},
       {R"("ruled_out": [6], "hand": ["hawkeye", "recovery"])", "cannot be holding 2"},
       {R"("hand": ["hawkeye"], "hands": [["recovery"], null])", "different cards"},
       {R"("impact_unseen": {"hawkeye": 2})", "impact_unseen.hawkeye is 2"},
       {R"("impact_deck_size": 3)", "impact_deck_size is 3"},
       {R"("course_left": [3, 4])", "course_left has 2 cards, but 8 are left"},
       {R"("scores": [[-3, 0]], "pars": [3, 4])", "nobody can score -3 on hole 1, a par 3"},
       {R"("scores": [[-4, 0], [-4, 0], [0, -4]])", "too few cards for the scores of -4"},
       {R"("hole": 2, "totals": [-7, 0], "pars": [3, 5, 4])", "makes that -6 to 6"},
       {R"("phase": "course_card", "lies": [null, null])", "par must be null"}});
}

TEST(GolfGoPositions, TheLastHoleIsCheckedInFull) {
  expect_refusals(
      with(golf_go, R"("scores": [[0, 3]], "pars": [4, 4])"),
      {{R"("last_hole": {"lies": ["H", "tee4"], "strokes": [4, 0]})", "Player 2 has not finished"},
       {R"("last_hole": {"lies": ["SP", "H"]})", "Player 1 has not finished"},
       {R"("last_hole": {"lies": ["H", "H"], "strokes": [5, 7]})", "5 strokes on a par 4"},
       {R"("last_hole": {"lies": ["H", "H"], "strokes": [4, 9]})", "with 9 strokes"},
       {R"("last_hole": {"lies": ["H", "H"], "hole": 1})", "last_hole.hole is 1"},
       {R"("last_hole": {"lies": ["H", "H"], "par": 3})", "last_hole.par is 3"},
       {R"("last_hole": {"lies": ["H", "H"], "scores": [0, 2]})", "last_hole.scores[1] is 2"},
       {R"("last_hole": {"lies": ["H", "H"], "landings": [{"SP": 4}, {}]})", "landings do not"}});
}

TEST(GolfGoPositions, WhatIsLeftOutFitsWhatIsGiven) {
  expect_readings(
      golf_go,
      {{R"("hole": 2, "totals": [-6, 1], "pars": [3, 5, 4])", R"("scores": [[-2, 0], [-4, 1]])"},
       {R"("scores": [[-4, 0]])", R"("course_left": [3, 3, 4, 4, 4, 4, 5])"},
       {R"("landings": [{"OW": 1, "SF": 1}, {}])", R"("strokes": [3, 1])"},
       {R"("ruled_out": [6], "seat": 1, "to_move": 0)", R"("hand_sizes": [1, 0])"},
       {R"("hole": 2, "totals": [0, 0], "last_hole": {"par": 3, "lies": ["H", "SP"],
                                                      "strokes": [2, 6]})",
        R"("scores": [[1, -3], [-1, 3]], "pars": [null, 3, 4])"},
       {R"("scores": [[1, 0]], "last_hole": {"par": 5, "lies": ["H", "H"]})",
        R"("last_hole": {"hole": 0, "par": 5, "lies": ["H", "H"], "strokes": [6, 5],
                         "landings": [{}, {}], "scores": [1, 0]})"}});
}

TEST(GridPositions, EveryKeyIsCheckedAgainstTheRest) {
  expect_refusals(six_card(), {{R"("playing": [0])", "playing must list"},
                               {R"("cut": [3, null])", "cut must hold no card"},
                               {R"("to_move": 0, "active": 1)", "active is 1"},
                               {R"("retired_turns": 1)", "retired_turns is 1"}});
  expect_refusals(
      with(six_card(), R"("phase": "cut", "active": 0, "top": null, "grids":
                      [[null, null, null, null, null, null], [null, null, null, null, null, null]])"),
      {{R"("turns": 3)", "no turn has been played"}, {R"("stock_size": 40)", "stock_size is 40"}});
  expect_refusals(with(six_card(R"("holes": 1)"), R"("phase": "over", "out": 0, "grids":
                      [[1, 2, 3, 1, 2, 3], [4, 5, 6, 4, 5, 7]])"),
                  {{R"("scores": [[0, 12]])", "Player 2's grid scores 13"},
                   {R"("scores": [[0, 13]], "turns": 300)", "does not allow 300 turns"}});
  expect_refusals(six_card(R"("holes": 1, "ties": "playoff", "first_dealer": 0)"),
                  {{R"("scores": [[5, 5]], "dealer": 0)", "dealer is 0"}});
}

TEST(GridPositions, TheLastHoleIsCheckedInFull) {
  const auto check_last = [](const char* changes, const char* reason, const char* options = "") {
    const std::string last =
        with(R"({"grids": [[1, 2, 3, 1, 2, 3], [4, 5, 6, 4, 5, 7]]})", changes);
    const std::string view =
        with(six_card(options), R"("scores": [[0, 13]], "last_hole": )" + last);
    expect_status(Game::from_view(view, 1), Code::impossible_position, reason);
  };
  check_last(R"("grids": [[1, 2, 3, 1, 2, 3], [4, 5, 6, 4, 5, null]])", "has a card face down");
  check_last(R"("grids": [[1, 2, 3, 1, 2, 3], [4, 5, 6, 4, 5, 8]])", "grid scores 14");
  check_last(R"("grids": [[1, 1, 1, 1, 1, 1], [4, 5, 6, 4, 5, 7]])", "6 of the card A");
  check_last(R"("scores": [0, 12])", "last_hole.scores[1] is 12");
  check_last(R"("hole": 1)", "last_hole.hole is 1");
  check_last(R"("out": 0, "cut_short": true)", "cut_short exactly when");
  check_last(R"("cut_short": true)", "never cut a hole short", R"("turn_limit": 0)");
  expect_readings(six_card(), {{R"("hole": 2, "totals": [20, 20], "last_hole":
                                   {"grids": [[1, 2, 3, 1, 2, 3], [4, 5, 6, 4, 5, 7]]})",
                                R"("scores": [[20, 7], [0, 13]])"}});
}

TEST(GridPositions, TheLastHoleOfAFinishedGameEndedAsTheTableShows) {
  const std::string grids = R"("grids": [[1, 2, 3, 1, 2, 3], [4, 5, 6, 4, 5, 7]])";
  const auto finished = [&](const char* ending) {
    return with(six_card(R"("holes": 1)"),
                format(R"("phase": "over", "scores": [[0, 13]], "out": 1, {0},
                          "last_hole": {{{0}{1}}})",
                       grids, ending));
  };
  for (const char* ending : {"", R"(, "cut_short": false)", R"(, "out": 1)"}) {
    const std::string last =
        member(*Game::from_view(finished(ending), 1)->view_json(referee), "last_hole");
    EXPECT_EQ(member(last, "out"), "1") << ending;
    EXPECT_EQ(member(last, "cut_short"), "false") << ending;
  }
  for (const char* ending : {R"(, "cut_short": true)", R"(, "out": 0)"}) {
    expect_status(Game::from_view(finished(ending), 1), Code::impossible_position,
                  "hole on the table");
  }
}

TEST(TypedPositions, HaveNoUnknownOrRepeatedKeyAtAnyDepth) {
  const std::initializer_list<Case> unknown{
      {R"("outcomes": {"puting": "normal"})", R"(outcomes: unknown key "puting")"},
      {R"("impact_unseen": {"hawk": 3})", R"(impact_unseen: unknown key "hawk")"},
      {R"("hole": 1, "last_hole": {"lies": ["H", "H"], "stroke": [4, 4]})",
       R"(last_hole: unknown key "stroke")"}};
  expect_refusals(golf_go, unknown, Code::bad_input);
  for (const Case& later : unknown) {
    EXPECT_EQ(Game::from_view(with(with(golf_go, later.changes), R"("format": 1)"), 1).code(),
              Code::ok);
  }
  expect_refusals(golf_go, {{R"("landings": [{"OW": 1, "OOB": 1}, {}])", "given twice"}},
                  Code::bad_input);
  expect_refusals(six_card(),
                  {{R"("discards": {"K": 1, "13": 1})", "given twice"},
                   {R"("hole": 1, "last_hole": {"grid": []})", R"(unknown key "grid")"}},
                  Code::bad_input);
}

TEST(HouseRulePositions, CardsAndScores) {
  expect_readings(six_card(R"("jokers": 2)"), {{R"("top": "Joker")", R"("top": 14)"}});
  expect_refusals(six_card(R"("jokers": 1)"),
                  {{R"("top": 14, "drawn": "joker")", "2 of the card joker"}});
  expect_readings(six_card(R"("bonuses": [-20, -30])"),
                  {{R"("scores": [[-22, 0]])", R"("totals": [-22, 0])"}});
  const std::string handicapped = six_card(R"("handicaps": [-9, 4])");
  expect_readings(handicapped, {{R"("seat": 0)", R"("totals": [-9, 4])"},
                                {R"("hole": 1, "totals": [1, 4])", R"("scores": [[10, 0]])"}});
  expect_refusals(handicapped, {{R"("totals": [0, 0])", "does not fit the handicap"}});
  expect_refusals(six_card(R"("target": 20, "handicaps": [0, 5])"),
                  {{R"("scores": [[0, 15]])", "the game is over"},
                   {R"("scores": [[20, 0], [-2, 0]])", "the target was reached before hole 2"}});
  expect_readings(six_card(R"("target": 20, "ties": "playoff")"),
                  {{R"("scores": [[20, 20]], "playoff_scores": [[3, 3]])", R"("hole": 2)"}});
}

TEST(HouseRulePositions, TeeingOff) {
  const char* const none_up =
      R"("grids": [[null, null, null, null, null, null], [null, null, null, null, null, null]])";
  const char* const one_up_each =
      R"("grids": [[1, null, null, null, null, null], [3, null, null, null, null, null]])";
  const char* const first_teed_off =
      R"("grids": [[1, 2, null, null, null, null], [null, null, null, null, null, null]])";
  expect_readings(six_card(R"("tee_off_cards": 0)"), {{none_up, R"("phase": "turn")"}});
  expect_refusals(six_card(R"("tee_off_cards": 3)"), {{R"("phase": "turn")", "three cards"}});
  expect_refusals(six_card(), {{one_up_each, "Player 2 cannot have 1 cards face up"}});
  expect_readings(six_card(R"("tee_off": "any_order", "first_dealer": 0)"),
                  {{one_up_each, R"("phase": "tee_off", "to_move": 1)"}});
  const std::string first_turn = six_card(R"("tee_off": "first_turn", "first_dealer": 1)");
  expect_readings(first_turn, {{first_teed_off, R"("phase": "turn", "turns": 0)"},
                               {R"("seat": 0)", R"("phase": "turn", "turns": 2)"}});
  expect_readings(with(first_turn, first_teed_off),
                  {{R"("seat": 1, "discards": [9])", R"("phase": "tee_off", "turns": 1)"}});
  expect_refusals(first_turn, {{R"("turns": 0)", "before their first turn"}});
}

TEST(HouseRulePositions, TheDealAndTheStock) {
  const std::string no_discard = without(six_card(R"("opening_discard": false)"), "top");
  expect_readings(no_discard, {{R"("seat": 0)", R"("top": null, "legal": ["draw"])"}});
  expect_refusals(no_discard, {{R"("discards": [9])", "top must be given"},
                               {R"("turns": 2)", "top must be given"},
                               {R"("phase": "opening_card")", "no phase opening_card"}});
  expect_readings(six_card(R"("first_dealer": 1, "rotate_deal": false)"),
                  {{R"("hole": 1)", R"("dealer": 1)"}});
  expect_refusals(
      six_card(R"("flip_after_discard": false)"),
      {{R"("phase": "flipped_card", "active": 0, "slot": 3)", "no phase flipped_card"}});
  expect_refusals(with(six_card(R"("restock": false)"), R"("unseen": [8, 8, 8, 8, 9, 9, 9, 9])"),
                  {{R"("seat": 0)", "the empty stock has ended this hole"},
                   {R"("stock": [10])", "never make a new stock"}});
}

/// Four-card Golf, where seat 0 has peeked at a seven and a king.
std::string four_card(std::string_view options = "") {
  return format(
      R"({{"rules": {}, "top": 5, "known": [[null, null, 7, 13], [null, null, null, null]],
                    "grids": [[null, null, null, null], [null, null, null, null]]}})",
      with(R"({"game": "four_card_golf", "holes": 2})", std::string(options)));
}

/// The member `seen`, from a letter for each slot of two grids: nobody, owner or everyone.
std::string seen(std::string_view first, std::string_view second) {
  const auto row = [](std::string_view letters) {
    std::vector<std::string> names;
    for (const char letter : letters) {
      names.push_back(
          json::escape(name(Seen{static_cast<int>(std::string_view("noe").find(letter))})));
    }
    return join(names);
  };
  return format(R"("seen": [[{}], [{}]])", row(first), row(second));
}

TEST(FamilyPositions, WhoHasSeenACardIsWorkedOut) {
  const auto expect_seen = [](const std::string& view, const char* changes, const char* first,
                              const char* second) {
    expect_readings(view, {{changes, seen(first, second).c_str()}});
  };
  const char* const one_peek = R"("known": [[null, null, 7, null], [null, null, null, null]])";
  expect_seen(four_card(), "", "nnoo", "nnoo");
  expect_seen(four_card(), R"("known": [[1, null, 7, 13], [3, null, 4, null]])", "onoo", "eneo");
  expect_seen(four_card(), R"("seat": -3, "to_move": 1)", "nnee", "nnoo");
  expect_seen(four_card(), one_peek, "nnon", "nnnn");
  expect_seen(four_card(R"("first_dealer": 0)"), one_peek, "nnon", "nnoo");
  expect_seen(four_card(R"("tee_off": "first_turn")"), R"("turns": 0)", "nnoo", "nnnn");
  expect_seen(four_card(R"("peek": false, "tee_off_cards": 0)"), "", "nnoo", "nnnn");
  expect_readings(four_card(), {{"", R"("phase": "turn", "stock_size": 43)"},
                                {one_peek, R"("phase": "tee_off", "legal": ["peek b2"])"}});
}

TEST(FamilyPositions, CardsThatNobodyCanHaveSeenAreRefused) {
  const auto expect_refused = [](const char* options, const std::string& changes, const char* why) {
    expect_refusals(four_card(options), {{changes.c_str(), why}});
  };
  expect_refused("", seen("nnno", "nnoo"), "seen[0][2] is nobody, but known gives that card");
  expect_refused("", seen("nnoo", "enoo"), "everyone has seen Player 2's card at a1, so known");
  expect_refused("", seen("nnoo", "nnon"), "Player 2 has not peeked at two cards");
  expect_refused("", R"("grids": [[null, null, 2, null], [null, null, null, null]])",
                 "Player 1's card at a2 is face up");
  expect_refused("", R"("discards": [7, 7, 7, 7])", "5 of the card 7");
  expect_refused("", R"("from_stock": [[2], []])", "no secret card from a remade stock");
  expect_refused("", R"("phase": "flipped_card", "active": 0, "slot": 0)", "no phase flipped_card");
  expect_refused("", R"("phase": "replaced_card", "active": 0, "slot": 0, "top": null)",
                 "slot 0 has not been seen");
  expect_refused(R"("flip_as_turn": true)", R"("phase": "flipped_card", "active": 0, "slot": 2)",
                 "slot 2 has already been seen");
  expect_refused("",
                 R"("phase": "reveal", "active": 0, "slot": 0, "out": 0, )" + seen("nnoo", "nnoo"),
                 "are turned up before any other");
  expect_refused(R"("lay_face_down": false)", seen("nnoe", "nnoo"), "only its owner can have seen");
  expect_refused(R"("lay_face_down": false)", seen("nnoo", "onoo"), "but peeks at only 2");
  expect_refused(R"("lay_face_down": false, "peek": false)", "", "without peek or lay_face_down");
  expect_refused(R"("peek": false)", "", "Player 1 has not turned up two cards");
}

TEST(FamilyPositions, APartFinishedTeeOffKeepsToItsSlots) {
  expect_refusals(four_card(), {{R"("known": [[7, null, null, null], [null, null, null, null]])",
                                 "tee_off_slots does not let Player 1 tee off with a1"},
                                {R"("known": null, "grids": [[null, null, 2, null],
                                                             [null, null, null, null]])",
                                 "must be face down, and their secret"}});
  for (const char* order : {"in_turn", "first_turn", "any_order"}) {
    const auto nine = [&](const char* slots, const char* cards) {
      return format(
          R"({{"rules": {{"game": "nine_card_golf", "tee_off": "{}", "tee_off_slots": "{}"}},
                        "top": 5, "grids": [[{}, null, null, null, null, null], [{}null]]}})",
          order, slots, cards, repeated("null, ", 8));
    };
    const char* const row = "1, 2, null, null";
    const char* const column = "1, null, null, 2";
    expect_refusals(nine("one_per_row", row), {{"", "tee off with a1 and b1"}});
    expect_refusals(nine("one_column", row), {{"", "tee off with a1 and b1"}});
    expect_refusals(nine("bottom_row", column), {{"", "tee off with a1"}});
    expect_readings(nine("one_column", column), {{R"("to_move": 0)", R"("legal": ["flip a3"])"}});
    expect_refusals(nine("one_column", column), {{R"("phase": "tee_card", "active": 0, "slot": 8)",
                                                  "tee off with a1 and a2 and c3"}});
    expect_readings(nine("one_column", column),
                    {{R"("phase": "tee_card", "active": 0, "slot": 6)", R"("slot": 6)"}});
  }
}

TEST(FamilyPositions, AKnockerIsOutWithCardsFaceDown) {
  Game game = *Game::from_view(with(four_card(), R"("out": 1)"), 1);
  EXPECT_EQ(game.apply(move_id(game, "knock")).code(), Code::already_out);
  play(game, {"take a1"});
  EXPECT_EQ(game.grid_view(0)->last_out, 1);
  expect_refusals(four_card(), {{R"("out": 0)", "the hole ended when Player 1 knocked"}});
  expect_refusals(four_card(R"("knock": false)"), {{R"("out": 1)", "has a card face down"}});
  expect_refusals(four_card(R"("tee_off": "first_turn")"),
                  {{R"("out": 1, "turns": 0)", "is out before their first turn"}});
  expect_readings(without(four_card(R"("opening_discard": false)"), "top"),
                  {{R"("out": 1, "turns": 1)", R"("legal": ["draw"])"}});
}

TEST(FamilyPositions, ThePenaltyIsPartOfTheLastHolesScore) {
  const auto after = [](const char* ending) {
    return with(four_card(R"("out_penalty": 50, "turn_limit": 0)"),
                format(R"("last_hole": {{"grids": [[1, 2, 3, 4], [10, 11, 12, 10]]{}}})", ending));
  };
  const auto expect_out = [&](const char* scores, int seat) {
    EXPECT_EQ(Game::from_view(with(after(""), scores), 1)->grid_view(0)->last_out, seat);
  };
  expect_out(R"("scores": [[10, 90]])", 1);
  expect_out(R"("scores": [[10, 40]])", 0);
  expect_readings(after(R"(, "out": 1, "scores": [10, 90])"),
                  {{R"("hole": 1, "totals": [10, 90])", R"("scores": [[10, 90]])"}});
  expect_refusals(after(R"(, "out": 1)"), {{R"("scores": [[10, 40]])", "90 with the penalty"}});
  expect_refusals(after(R"(, "out": 0)"), {{R"("scores": [[10, 90]])", "grid scores 40, but"}});
  expect_refusals(after(""), {{R"("scores": [[10, 91]])", "from 0 to 90"}}, Code::bad_input);
}

TEST(FamilyPositions, TheLargestTableLoadsOnItsLastHoleAndFallsShortOfItsTarget) {
  const std::string grid = "[1, 2, 3, null, null, null, null, null, null]";
  const std::string view = format(
      R"({{"rules": {{"game": "nine_card_golf", "players": 8, "target": 999, "out_penalty": 50}},
          "hole": 35, "totals": [0, 1, 2, 3, 4, 5, 6, 800], "top": 5, "grids": [{}{}]}})",
      repeated(grid + ",", 7), grid);
  expect_refusals(view, {{R"("short_of_target": true)", "short_of_target is false"}});
  Game game = *Game::from_view(view, 1);
  require_view_loads(game, 7);
  *game.playout(Until::game_end, 1);
  expect_shows(game, R"("hole": 35, "short_of_target": true)");
  require_view_loads(game, referee);
  require_save_loads(game);
}

TEST(PositionsWithRetiredSeats, InAGridGame) {
  const std::string three = six_card("", 3);
  expect_readings(
      three, {{R"("retired": [0])", R"("to_move": 1, "playing": [1, 2], "stock_size": 33)"},
              {R"("retired": [1], "dealer": 2, "turns": 3)", R"("retired_turns": 1)"},
              {R"("retired": [2, 0], "phase": "over")", R"("winners": [1], "places": [2, 1, 3])"}});
  expect_refusals(three, {{R"("retired": [1], "seat": 1)", "Player 2 is not playing"},
                          {R"("retired": [1, 2])", "by the retirements, the game is over"},
                          {R"("retired": [0, 1, 2], "phase": "over")", "its last player"},
                          {R"("retired": [1], "scores": [[3, null, 4]])", "has cards face up"},
                          {R"("retired": [1], "scores": [[3, null, 4], [1, 2, 3]])",
                           "Player 2 has a score after retiring"},
                          {R"("retired": [2, 1], "scores": [[3, null, 4]])", "in the order"}});
}

TEST(PositionsWithRetiredSeats, InGolfGo) {
  const std::string three = with(golf_go, R"("lies": [null, "SF", "LP"], "retired": [0], "rules":
      {"game": "golf_go", "players": 3, "holes": 2, "difficulty": "hard", "handicaps": [2, 0, 0]})");
  expect_readings(three,
                  {{R"("scores": [[null, 0, 1]])", R"("totals": [2, 0, 1], "order": [1, 2])"}});
  expect_refusals(three, {{R"("lies": ["R", "SF", "LP"])", "Player 1 has retired"},
                          {R"("to_move": 0)", "Player 1 has retired"}});
}

/// What release 1.0 wrote after starting from typed positions.
std::vector<std::string> old_records() {
  return read_lines("tests/fixtures/typed-start-records.jsonl");
}

TEST(FromTypedStartsOfRelease1, RecordsReplayAndPlayOn) {
  Random random(1);
  for (const std::string& record : old_records()) {
    Game game = *Game::load(record, contains(record, R"("seed")") ? GameFlags::none : manual);
    EXPECT_EQ(member(*game.save(), "moves"), member(record, "moves"));
    for (; !game.is_over(); *game.apply(any_of(random, game.legal_moves()))) {
      EXPECT_NO_THROW(*Game::load(*sample(game, 0, 1).save()));
    }
    EXPECT_EQ(*Game::load(*game.save(), game.flags())->view_json(referee),
              *game.view_json(referee));
  }
}

TEST(FromTypedStartsOfRelease1, RecordsAreRepairedWhereTheyDoNotRestOnIt) {
  const std::vector<std::string> records = old_records();
  expect_shows(*Game::load(records[0]), R"("course_left": [3, 3, 4, 4, 4, 5, 5])");
  EXPECT_EQ(*Game::load(records[1])->save(), records[1]);
  EXPECT_EQ(*Game::load(records[2], manual)->save(), records[2]);
  expect_shows(*Game::load(records[3]), R"("scores": [[-2, 0], [-4, 1]])");
  EXPECT_EQ(member(*Game::load(records[4])->save(), "scores"), member(records[4], "scores"));
}

TEST(FromTypedStartsOfRelease1, ViewsAreRepaired) {
  const std::vector<const char*> repaired{
      R"("course_left": [3, 3, 4, 4, 4, 5, 5])",
      R"("scores": [[-2, 0], [-4, 1]], "pars": [3, 5, 4])", R"("last_hole": null)",
      R"("scores": [[31, 46], [9, 14]])", R"("last_hole": null)"};
  const std::vector<std::string> views = read_lines("tests/fixtures/typed-start-views.jsonl");
  ASSERT_EQ(views.size(), repaired.size());
  for (int line = 0; line < length(views); ++line) {
    expect_readings(views[line], {{"", repaired[line]}});
    EXPECT_EQ(Game::from_view(without(views[line], "format"), 1).code(), Code::impossible_position);
  }
}

TEST(WholeViews, UnderRulesThatRelease1LackedAreNeverRepaired) {
  const auto whole = [](const std::string& view) {
    return *Game::from_view(view, 1)->view_json(referee);
  };
  expect_refusals(
      whole(with(six_card(R"("jokers": 2)"), R"("scores": [[0, 13]])")),
      {{R"("last_hole": {"grids": [[1, 2, 3, 1, 2, 3], [4, 5, 6, 4, 5, 8]]})", "grid scores 14"}});
  expect_refusals(whole(with(four_card(), R"("scores": [[10, 13]])")),
                  {{R"("last_hole": {"grids": [[1, 2, 3, 4], [4, 5, 6, 4]]})", "grid scores 19"}});
  expect_refusals(whole(with(golf_go, R"("rules": {"game": "golf_go", "difficulty": "normal",
                                                   "handicaps": [1, 0]})")),
                  {{R"("course_left": [3, 4])", "course_left has 2 cards"},
                   {R"("landings": [{"R": 1}, {}])", "landings do not fit"},
                   {R"("hand_sizes": [0, 3], "hands": [[], null])", "cannot be holding 3"}});
}

}  // namespace
}  // namespace cardgolf::api::positions
