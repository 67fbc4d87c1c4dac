// A player leaves, and the rest play on.
#include <gtest/gtest.h>

#include "core/card_sets.hpp"
#include "core/grid_scripts.hpp"

namespace cardgolf::test {
namespace {

const Cards seven{1, 1, 3, 1, 3, 13};
const Cards thirty{4, 5, 6, 6, 4, 5};
const Cards forty_eight{7, 8, 9, 9, 7, 8};

/// Six-card Golf for three, with seat 2 dealing.
GridScenario three_with(grid::Options options) {
  options.players = 3;
  options.first_dealer = Seat{2};
  return GridScenario(grid::Rules::six_card_golf(options));
}

GridScenario after_turns(const grid::Options& options, int turns) {
  GridScenario game = three_with(options);
  play_turns(game, {seven, thirty, forty_eight}, turns);
  return game;
}

TEST(Retiring, ADrawnCardIsDiscardedAndPlayPassesOnWithoutATurn) {
  const GridScenario game = after_turns({}, 0).play("draw, card Q").retire(0);
  EXPECT_EQ(game.rules().variant().name(game->top()), "Q");
  EXPECT_EQ(game->drawn(), grid::Card::none);
  EXPECT_EQ(game.to_move(), 1);
  EXPECT_EQ(game->turns(), 0);
}

TEST(Retiring, AnotherSeatLeavesTheMoverAlone) {
  EXPECT_TRUE(after_turns({}, 0).play("draw, card Q").retire(1).allows("swap a1"));
}

TEST(Retiring, ItsCardsAreNeverRevealedAndItHasNoScore) {
  GridScenario game = after_turns({}, 0).retire(1);
  play_hole(game, {seven, thirty, forty_eight});
  EXPECT_EQ(game->last_grid(Seat{1}).face_down().size(), 4);
  EXPECT_FALSE(game->has_score(0, Seat{1}));
  EXPECT_EQ(game->hole_score(0, Seat{1}), 0);
  EXPECT_EQ(game.seat_list(game->playing()), "02");
}

TEST(Retiring, ItCannotWinAndTheLaterToLeaveIsPlacedFirst) {
  const GridScenario game = after_turns({.handicaps = {-50, -40, 50}}, 0).retire(1).retire(0);
  EXPECT_EQ(game.winners(), "2");
  EXPECT_EQ(game->holes_scored(), 0);
  EXPECT_EQ(game.place(2), 1);
  EXPECT_EQ(game.place(0), 2);
  EXPECT_EQ(game.place(1), 3);
}

TEST(Retiring, ItDoesNotCountTowardsATarget) {
  GridScenario game = after_turns({.target = 60, .handicaps = {0, 70, 0}}, 0).retire(1);
  play_hole(game, {seven, thirty, forty_eight});
  EXPECT_FALSE(game->is_over());
}

TEST(Retiring, LeavingOneSeatInAPlayoffEndsTheGame) {
  GridScenario game =
      three_with({.holes = 1, .ties = grid::Ties::playoff, .handicaps = {23, 0, 0}});
  play_hole(game, {seven, thirty, forty_eight});
  game.play("card Q");
  EXPECT_FALSE(GridScenario(game).retire(2)->is_over());
  EXPECT_EQ(game.retire(0).winners(), "1");
  EXPECT_EQ(game.place(2), 2);
}

TEST(Retiring, TheLastSeatOwedATeeOffEndsIt) {
  GridScenario game = three_with({.tee_off_cards = 1});
  game.play("card 9, flip a1, card 3, flip a1, card 4").retire(2);
  EXPECT_EQ(game->phase(), Phase::turn);
  EXPECT_EQ(game.to_move(), 0);
}

TEST(Retiring, LastShotsGoOnWithoutThePlayerWhoPutOut) {
  GridScenario game = after_turns({.last_shot = true}, 10);
  ASSERT_EQ(game->out(), Seat{0});
  EXPECT_EQ(GridScenario(game).play("take a1").retire(2)->phase(), Phase::reveal);
  EXPECT_EQ(game.retire(0).play("take a1").to_move(), 2);
  EXPECT_EQ(game.play("take a1")->phase(), Phase::reveal);
}

TEST(Retiring, EachRemainingSeatStillGetsTheWholeTurnLimit) {
  GridScenario game = after_turns({.turn_limit = 2}, 4).retire(0);
  EXPECT_EQ(game.play("take a1").to_move(), 2);
  EXPECT_EQ(game.play("take a1")->phase(), Phase::reveal);
}

TEST(Retiring, WithTheLastCardOfAStockThatIsNotRemadeEndsTheHole) {
  GridScenario game = after_turns({.restock = false}, 0);
  while (game->stock_size() > 1) {
    name_any_card(game.play("draw"));
    game.play("skip");
  }
  name_any_card(game.play("draw"));
  EXPECT_EQ(game.retire(game.to_move())->phase(), Phase::reveal);
}

TEST(Retiring, TheDealPassesOverIt) {
  for (const bool rotate : {true, false}) {
    GridScenario game = after_turns({.rotate_deal = rotate}, 0).retire(rotate ? 0 : 2);
    play_hole(game, {seven, thirty, forty_eight});
    EXPECT_EQ(game->dealer(), rotate ? Seat{1} : Seat{0});
    play_hole(game, {seven, thirty, forty_eight});
    EXPECT_EQ(game->dealer(), rotate ? Seat{2} : Seat{0});
  }
}

TEST(Retiring, MovesNoCardUnderTheOthersSlots) {
  const grid::Rules rules = *grid::Rules::play_nine({.players = 3, .holes = 2});
  const auto last_grid = [&](bool retires) {
    Game<grid::State> game(rules, 7);
    Random unused(0);
    if (retires && game.retire(Seat{1}) != Refusal::none) return grid::Grid();
    while (
        game.apply(game.is_over() ? Move{} : decide(rules, game.state(), Style::steady, unused)) ==
        Refusal::none)
      continue;
    return game.state().last_grid(Seat{2});
  };
  EXPECT_EQ(last_grid(true), last_grid(false));
}

/// On the tee of a par 4. Seat 0 holds two Hawkeyes.
GolfScenario golfers(int players) {
  GolfScenario game(golf_go::Rules::make(
      {.players = players, .holes = 2, .difficulty = golf_go::Difficulty::normal}, plain_set()));
  game.play("impact hawkeye, impact hawkeye");
  if (players == 3)
    game.play("impact recovery, impact recovery, impact reshuffler, impact reshuffler");
  return game.play("par 4");
}

TEST(RetiringInGolfGo, ItsGradesAreRuledOutNoLonger) {
  GolfScenario game =
      golfers(3).play("aggressive, grade 5, aggressive, grade 5, aggressive, grade 5");
  EXPECT_EQ(GolfScenario(game).play("play hawkeye").retire(1)->ruled_out(), 1);
  EXPECT_EQ(game.play("play hawkeye").retire(0)->ruled_out(), 0);
  EXPECT_EQ(game.to_move(), 1);
  EXPECT_EQ(game->lie(Seat{0}), golf_go::Lie::none);
}

TEST(RetiringInGolfGo, TheLastBallEndsTheHoleAndItDrawsNoMore) {
  GolfScenario game =
      golfers(3).play("aggressive, grade 5, aggressive, grade 1, aggressive, grade 1");
  game.play("play hawkeye").retire(0);
  EXPECT_EQ(game->holes_scored(), 1);
  EXPECT_FALSE(game->has_score(0, Seat{0}));
  EXPECT_EQ(game->phase(), Phase::course_card);
  EXPECT_EQ(game.play("par 4").to_move(), 1);
}

TEST(RetiringInGolfGo, ASoloGameEndsWithNoWinner) {
  const GolfScenario game = golfers(1).retire(0);
  EXPECT_TRUE(game->is_over());
  EXPECT_EQ(game.winners(), "");
}

}  // namespace
}  // namespace cardgolf::test
