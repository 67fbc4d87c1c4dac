// The rules of Golf-Go, in the order of docs/golf-go.md. plain_set() shows where each shot lands.
#include <gtest/gtest.h>

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/card_sets.hpp"
#include "core/scenario.hpp"

namespace cardgolf::test {
namespace {

using golf_go::CardSet;
using golf_go::Difficulty;
using golf_go::Impact;
using golf_go::ImpactDraw;
using golf_go::Lie;
using golf_go::Options;
using golf_go::Rules;

GolfScenario normal_game(Options options, const CardSet& cards = plain_set()) {
  options.difficulty = Difficulty::normal;
  return GolfScenario(Rules::make(options, cards));
}

CardSet with_impacts(std::array<int, golf_go::impact_count> copies) {
  CardSet cards = plain_set();
  cards.impact_cards = copies;
  return cards;
}

/// On the first tee, with no Impact cards in the game.
GolfScenario on_the_tee(int players, int par = 4) {
  return normal_game({.players = players}, with_impacts({})).play("par " + std::to_string(par));
}

/// Alone on the tee of a par 5, holding two Impact cards.
GolfScenario holding(const std::string& first, const std::string& second,
                     const CardSet& cards = plain_set()) {
  return normal_game({.players = 1}, cards)
      .play("impact " + first + ", impact " + second + ", par 5");
}

/// Plays a shot to each of `spots`, and returns the seats that played them.
std::string hit(GolfScenario& game, const std::vector<std::string_view>& spots) {
  static const std::map<std::string_view, std::string_view> shots{
      {"H", "aggressive, grade 1"},  {"SP", "aggressive, grade 2"}, {"LP", "neutral, grade 5"},
      {"GB", "aggressive, grade 4"}, {"SF", "aggressive, grade 5"}, {"R", "aggressive, grade 6"},
      {"FB", "neutral, grade 1"},    {"LF", "neutral, grade 2"},    {"OW", "neutral, grade 3"}};
  std::string seats;
  for (const std::string_view spot : spots) {
    seats += std::to_string(game.to_move());
    game.play(shots.at(spot));
  }
  return seats;
}

GolfScenario lying_on(std::string_view spot, GolfScenario game) {
  hit(game, {spot});
  return game;
}

std::vector<Impact> discards(const GolfScenario& game) {
  return {game->discards().begin(), game->discards().end()};
}

TEST(GolfGoOptions, DefaultToTwoPlayersNineHolesMixedAndRefill) {
  EXPECT_EQ(Rules::make().value(),
            Rules::make({2, 9, Difficulty::mixed, ImpactDraw::refill}, golf_go::embedded_set()));
}

TEST(GolfGoOptions, ValuesOutOfRangeMakeNoRules) {
  for (const Options& options :
       std::vector<Options>{{.players = 0}, {.players = 5}, {.holes = 0}, {.holes = 19}}) {
    EXPECT_FALSE(Rules::make(options));
  }
  EXPECT_TRUE(Rules::make({.players = 4, .holes = 18}));
}

TEST(GolfGoOptions, ASetWithoutHardCardsAllowsOnlyNormal) {
  CardSet cards = plain_set();
  cards.has_hard = false;
  EXPECT_EQ(Rules::make({}, cards).value().difficulty(), Difficulty::normal);
  EXPECT_FALSE(Rules::make({.difficulty = Difficulty::hard}, cards));
  EXPECT_FALSE(Rules::make({.difficulty = Difficulty::mixed}, cards));
}

TEST(GolfGoCardSet, OutsideItsLimitsMakesNoRules) {
  std::vector<CardSet> sets(9, plain_set());
  sets[0].order[0] = Lie::rough;
  sets[1].shot_grades[0] = 0;
  sets[2].shot_grades[0] = 21;
  sets[3].shot_grades = {1, 1, 1, 2, 2, 2};
  sets[4].course = {0, 0, 0};
  sets[5].course = {6, 7, 6};
  sets[6].impact_cards[0] = 11;
  sets[7].impact_cards[0] = -1;
  sets[8].normal[0][0][0] = Lie::tee3;
  for (const CardSet& cards : sets) EXPECT_FALSE(Rules::make({}, cards));
}

TEST(GolfGoCardSet, TheEmbeddedOneKeepsWhatTheRuleTextGives) {
  const CardSet cards = golf_go::embedded_set();
  EXPECT_EQ(cards.course, (std::array{2, 5, 2}));
  for (const auto& side : {cards.normal, cards.hard}) {
    for (const auto& row : side[to_int(Lie::tee4)]) EXPECT_EQ(row[3 - 1], Lie::short_fairway);
  }
}

TEST(GolfGoSetUp, MixedDrawsACardPerCategoryAtEvenOdds) {
  GolfScenario game(Rules::make({.players = 1}, with_impacts({})));
  for (const char* card : {"normal", "normal", "hard", "normal"}) {
    EXPECT_EQ(game.legal(), "outcomes normal, outcomes hard");
    EXPECT_EQ(game.weight("outcomes normal"), game.weight("outcomes hard"));
    game.play(std::string("outcomes ") + card);
  }
  hit(game.play("par 5"), {"SF", "LP", "R"});
  EXPECT_EQ(game->lie(Seat{0}), Lie::rough);
  EXPECT_EQ(game.play("defensive, grade 6")->holes_scored(), 1);  // Only recovery is Hard.
}

TEST(GolfGoSetUp, HardUsesTheHardCardsWithoutADraw) {
  GolfScenario game(Rules::make({.difficulty = Difficulty::hard}, with_impacts({})));
  EXPECT_EQ(game.play("par 4, defensive, grade 6")->lie(Seat{0}), Lie::holed);
}

TEST(GolfGoSetUp, EachSeatInTurnDrawsTwoImpactCards) {
  GolfScenario game = normal_game({.impact_draw = ImpactDraw::none});
  EXPECT_EQ(game.play("impact hawkeye, impact hawkeye").weight("impact hawkeye"), 1);
  EXPECT_EQ(game.play("impact recovery, impact reshuffler").legal(), "par 3, par 4, par 5");
  EXPECT_EQ(game->hand(Seat{0}).count(Impact::hawkeye), 2);
  EXPECT_EQ(game->hand(Seat{1}).count(Impact::recovery), 1);
}

/// The first hole is over; seat 0 has spent one of its two cards, and seat 1 none.
GolfScenario after_one_hole(ImpactDraw draw) {
  GolfScenario game = normal_game({.impact_draw = draw});
  game.play("impact hawkeye, impact hawkeye, impact recovery, impact recovery, par 4");
  hit(game, {"SF", "H"});
  hit(game.play("play hawkeye"), {"H"});
  return game;
}

TEST(GolfGoImpactDraw, RefillBringsEachHandUpToTwo) {
  const GolfScenario game = after_one_hole(ImpactDraw::refill).play("impact reshuffler, par 4");
  EXPECT_EQ(game->hand(Seat{0}).count(Impact::reshuffler), 1);
  EXPECT_EQ(game->hand(Seat{1}).size(), 2);
}

TEST(GolfGoImpactDraw, OneGivesEachSeatOneMore) {
  const GolfScenario game =
      after_one_hole(ImpactDraw::one).play("impact reshuffler, impact recovery, par 4");
  EXPECT_EQ(game->hand(Seat{0}).size(), 2);
  EXPECT_EQ(game->hand(Seat{1}).count(Impact::recovery), 3);
}

TEST(GolfGoImpactDraw, NoneLeavesHandsAndDiscardsAsTheyAre) {
  const GolfScenario game = after_one_hole(ImpactDraw::none).play("par 4");
  EXPECT_EQ(game->hand(Seat{0}).size(), 1);
  EXPECT_EQ(discards(game), std::vector{Impact::hawkeye});
}

TEST(GolfGoImpactDraw, TheLastCardDrawnMakesTheDiscardsTheDeck) {
  GolfScenario game = lying_on("SF", holding("hawkeye", "hawkeye", with_impacts({1, 2})));
  hit(game.play("play hawkeye"), {"H"});
  EXPECT_EQ(game.legal(), "impact sharp_shooter");
  EXPECT_TRUE(game.play("impact sharp_shooter")->discards().empty());
  hit(game.play("par 4"), {"LP"});
  hit(game.play("play sharp_shooter"), {"H"});
  EXPECT_EQ(game.legal(), "impact hawkeye");
}

TEST(GolfGoImpactDraw, ADrawFromAnEmptyDeckRecyclesTheDiscardsThen) {
  GolfScenario game = lying_on("SF", holding("hawkeye", "recovery", with_impacts({0, 1, 1})));
  EXPECT_EQ(discards(game.play("play hawkeye")), std::vector{Impact::hawkeye});
  hit(game, {"H"});
  EXPECT_EQ(game.legal(), "impact hawkeye");
  EXPECT_TRUE(game->discards().empty());
}

TEST(GolfGoImpactDraw, WithNoCardAnywhereIsDropped) {
  GolfScenario game = normal_game({}, with_impacts({0, 3}));
  game.play("impact hawkeye, impact hawkeye, impact hawkeye, par 4");
  EXPECT_EQ(game->hand(Seat{1}).size(), 1);
}

TEST(GolfGoCourse, IsReshuffledWhenEmptyForASecondNine) {
  GolfScenario game = normal_game({.players = 1, .holes = 18}, with_impacts({}));
  for (int nine = 0; nine < 2; ++nine) {
    EXPECT_EQ(game.weight("par 4"), 5);
    for (const char par : std::string("33554444")) hit(game.play(std::string("par ") + par), {"H"});
    EXPECT_EQ(game.legal(), "par 4");
    hit(game.play("par 4"), {"H"});
  }
  EXPECT_TRUE(game->is_over());
  EXPECT_EQ(game->total(Seat{0}), 18 - 72);
}

TEST(GolfGoCourse, TheParChoosesTheTee) {
  EXPECT_EQ(on_the_tee(1, 3)->lie(Seat{0}), Lie::tee3);
  EXPECT_EQ(on_the_tee(1, 4)->lie(Seat{0}), Lie::tee4);
  EXPECT_EQ(on_the_tee(1, 5)->lie(Seat{0}), Lie::tee5);
}

TEST(GolfGoOrder, EveryoneTeesOffInSeatOrderOnEveryHole) {
  GolfScenario game = on_the_tee(3);
  EXPECT_EQ(hit(game, {"OW", "H", "H", "H"}), "0120");
  EXPECT_EQ(hit(game.play("par 4"), {"OW", "OW", "OW"}), "012");
}

TEST(GolfGoOrder, TheFarthestPlaysNext) {
  GolfScenario game = on_the_tee(4);
  hit(game, {"SP", "R", "LF", "GB"});
  EXPECT_EQ(hit(game, {"FB", "H", "H", "H", "H"}), "22130");
}

TEST(GolfGoOrder, TheCardSetSaysWhichLieIsFarther) {
  CardSet cards = with_impacts({});
  std::ranges::reverse(cards.order);
  GolfScenario game = normal_game({}, cards).play("par 4");
  EXPECT_EQ(hit(game, {"OW", "SP", "H"}), "011");
}

TEST(GolfGoOrder, OnOneLieWhoeverArrivedFirstPlays) {
  GolfScenario game = on_the_tee(2);
  EXPECT_EQ(hit(game, {"R", "LP", "LP", "H", "H"}), "01010");
}

TEST(GolfGoOrder, LandingOnTheSameLieIsANewArrival) {
  GolfScenario game = on_the_tee(2);
  EXPECT_EQ(hit(game, {"LP", "LP", "LP", "H", "H"}), "01010");
}

TEST(GolfGoShot, LandsWhereTheTableOfItsLieSaysAlsoFromOutOfBounds) {
  CardSet cards = with_impacts({});
  cards.normal[to_int(Lie::out_of_bounds)][to_int(golf_go::Shot::defensive)][4 - 1] = Lie::rough;
  GolfScenario game = normal_game({.players = 1}, cards).play("par 5");
  EXPECT_EQ(game.legal(), "aggressive, neutral, defensive");
  EXPECT_EQ(game.play("defensive, grade 4")->lie(Seat{0}), Lie::long_putt);
  EXPECT_EQ(lying_on("OW", game).play("defensive, grade 4")->lie(Seat{0}), Lie::rough);
}

TEST(GolfGoStrokes, EachLandingIsOneAndRepeatsAreCounted) {
  GolfScenario game = on_the_tee(1);
  hit(game, {"LP", "SP", "LP"});
  EXPECT_EQ(game->landings(Seat{0}).count(Lie::long_putt), 2);
  hit(game, {"SP", "H"});
  EXPECT_EQ(game->hole_score(0, Seat{0}), 1);
}

TEST(GolfGoStrokes, EachLandingOutOfBoundsIsTwo) {
  GolfScenario game = on_the_tee(1);
  hit(game, {"OW", "OW"});
  EXPECT_EQ(game->strokes(Seat{0}), 4);
}

TEST(GolfGoStrokes, APlayerStopsAtThreeOverPar) {
  GolfScenario game = on_the_tee(2, 3);
  EXPECT_EQ(hit(game, {"OW", "SP", "OW", "R", "R", "H"}), "010001");
  EXPECT_EQ(game->hole_score(0, Seat{0}), 3);
  EXPECT_EQ(game->hole_score(0, Seat{1}), -1);
}

TEST(GolfGoStrokes, FourOverParScoresThree) {
  GolfScenario game = on_the_tee(1, 3);
  hit(game, {"R", "OW", "OW", "OW"});
  EXPECT_EQ(game->hole_score(0, Seat{0}), 3);
}

TEST(GolfGoWinner, HasTheLowestTotalAndEqualTotalsShareAPlace) {
  GolfScenario game = normal_game({.players = 3, .holes = 2}, with_impacts({}));
  hit(game.play("par 4"), {"H", "OW", "H", "H"});
  hit(game.play("par 4"), {"SP", "H", "SP", "H", "H"});
  EXPECT_EQ(game.winners(), "02");
  EXPECT_EQ(game.place(2), 1);
  EXPECT_EQ(game.place(1), 3);
}

TEST(GolfGoGrades, StayOutFromHoleToHoleUntilRightAfterTheTenth) {
  GolfScenario game = on_the_tee(3);
  for (int hole = 0; hole < 3; ++hole) {
    hit(game, {"H", "H", "H"});
    game.play("par 4");
  }
  EXPECT_EQ(game->drawn_grades().size(), 9U);
  EXPECT_EQ(game.play("neutral").weight("grade 1"), 1);
  EXPECT_TRUE(game.play("grade 1")->drawn_grades().empty());
  EXPECT_EQ(game.play("neutral").weight("grade 1"), 10);
}

TEST(GolfGoImpact, EachKindFitsItsOwnLies) {
  const std::map<std::string, std::string> fits{{"sharp_shooter", "LP "},
                                                {"hawkeye", "SF "},
                                                {"recovery", "FB R GB "},
                                                {"swing_master", "LF "},
                                                {"reshuffler", "OW LF FB R SF GB LP SP "}};
  for (const auto& [kind, expected] : fits) {
    std::string lies;
    for (const std::string lie : {"OW", "LF", "FB", "R", "SF", "GB", "LP", "SP"}) {
      if (lying_on(lie, holding(kind, kind)).allows("play " + kind)) lies += lie + " ";
    }
    EXPECT_EQ(lies, expected) << kind;
  }
}

TEST(GolfGoImpact, IsDiscardedAtOnceAndRulesOutGradeSix) {
  GolfScenario game = lying_on("R", holding("recovery", "hawkeye")).play("play recovery");
  EXPECT_EQ(discards(game), std::vector{Impact::recovery});
  EXPECT_EQ(game->hand(Seat{0}).size(), 1);
  EXPECT_EQ(game.play("neutral").legal(), "grade 1, grade 2, grade 3, grade 4, grade 5");
}

TEST(GolfGoImpact, ASecondAlsoRulesOutGradeFiveForThisShotOnly) {
  GolfScenario game = lying_on("LF", holding("swing_master", "swing_master"));
  game.play("play swing_master, play swing_master, neutral");
  EXPECT_EQ(game.legal(), "grade 1, grade 2, grade 3, grade 4");
  game.play("grade 1, neutral");
  EXPECT_EQ(game.weight("grade 5"), 10);
  EXPECT_EQ(game.weight("grade 6"), 10);
}

TEST(GolfGoImpact, RulesOutGradeSixEvenIfNoneIsLeft) {
  CardSet cards = plain_set();
  cards.shot_grades.back() = 1;
  GolfScenario game = lying_on("R", holding("recovery", "hawkeye", cards));
  EXPECT_TRUE(game.play("play recovery, neutral").allows("grade 5"));
}

TEST(GolfGoImpact, WithOnlyRuledOutGradesLeftTheShotTypeBringsAReshuffle) {
  CardSet cards = plain_set();
  cards.shot_grades = {1, 1, 1, 1, 1, 5};
  GolfScenario game = holding("sharp_shooter", "hawkeye", cards);
  for (const char grade : std::string("12345")) game.play(std::string("defensive, grade ") + grade);
  EXPECT_EQ(game.play("play sharp_shooter")->drawn_grades().size(), 5U);
  EXPECT_EQ(game->grade_odds(game.rules()).size(), 5);
  EXPECT_TRUE(game.play("neutral")->drawn_grades().empty());
  EXPECT_EQ(game.legal(), "grade 1, grade 2, grade 3, grade 4, grade 5");
}

TEST(GolfGoReshuffler, RestartsTheCountAndLeavesGradesRuledOut) {
  GolfScenario game = lying_on("SF", holding("hawkeye", "reshuffler"));
  EXPECT_TRUE(game.play("play hawkeye, play reshuffler")->drawn_grades().empty());
  EXPECT_EQ(game.play("neutral").weight("grade 5"), 10);
  EXPECT_FALSE(game.allows("grade 6"));
}

TEST(GolfGoReshuffler, TheLimitOfTwoIsForOneShot) {
  GolfScenario game = normal_game({});
  game.play("impact reshuffler, impact reshuffler, impact reshuffler, impact hawkeye, par 4");
  hit(game, {"SF", "SF"});
  hit(game.play("play reshuffler, play reshuffler"), {"H"});
  EXPECT_TRUE(game.allows("play reshuffler"));
}

TEST(GolfGoOpportunist, ReusesACardOfTheSameShotAndGoesOnTopOfIt) {
  GolfScenario game = lying_on("SF", holding("hawkeye", "opportunist"));
  EXPECT_EQ(game.play("play hawkeye, reuse hawkeye")->ruled_out(), 2);
  EXPECT_EQ(discards(game), (std::vector{Impact::hawkeye, Impact::opportunist}));
  EXPECT_TRUE(game->hand(Seat{0}).empty());
}

TEST(GolfGoOpportunist, ReachesTheTopTwoDiscardsWhoeverPlayedThem) {
  GolfScenario game = normal_game({});
  game.play("impact hawkeye, impact reshuffler, impact opportunist, impact opportunist, par 4");
  hit(game, {"SF", "SF"});
  hit(game.play("play hawkeye, play reshuffler"), {"H"});
  EXPECT_EQ(game.legal(), "aggressive, neutral, defensive, reuse hawkeye, reuse reshuffler");
  EXPECT_TRUE(game.play("reuse reshuffler")->drawn_grades().empty());
  EXPECT_EQ(game.legal(), "aggressive, neutral, defensive, reuse reshuffler");
}

TEST(GolfGoOpportunist, HasNoMoveOfItsOwn) {
  const Rules rules = Rules::make().value();
  EXPECT_FALSE(text::parse_move(rules, "play opportunist"));
  EXPECT_FALSE(text::parse_move(rules, "reuse opportunist"));
}

}  // namespace
}  // namespace cardgolf::test
