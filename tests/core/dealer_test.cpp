// What a seed decides, and what a sample must not give away.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

#include "core/card_sets.hpp"
#include "core/grid_scripts.hpp"
#include "core/observed_deal.hpp"
#include "core/scenario.hpp"
#include "core/tally.hpp"

namespace cardgolf::test {
namespace {

using golf_go::Impact;
using GridGame = Game<grid::State>;
using GolfGame = Game<golf_go::State>;

constexpr int trials = 4000;

template <class State, class Done>
Game<State> played_until(Game<State> game, Done done, Style style = Style::steady) {
  Random random(0);
  while (!done(game.state())) {
    if (game.apply(decide(game.rules(), game.state(), style, random)) != Refusal::none) {
      throw std::logic_error("a move was refused");
    }
  }
  return game;
}

/// `full` was played by every seat. `other` may have been played by fewer, and drawn less deep.
void expect_same_cards(const ObservedHole& full, const ObservedHole& other) {
  ASSERT_TRUE(full.restocked);
  for (const Seat seat : other.playing) {
    EXPECT_EQ(other.under[to_int(seat)], full.under[to_int(seat)]);
  }
  const auto shared = static_cast<std::ptrdiff_t>(std::min(full.stock.size(), other.stock.size()));
  EXPECT_TRUE(std::equal(full.stock.begin(), full.stock.begin() + shared, other.stock.begin()));
}

TEST(Dealer, PutsTheSameCardsInTheSamePlacesWhateverIsPlayed) {
  Random random(1);
  for (int seed = 0; seed < 100; ++seed) {
    const grid::Options options{.players = 2 + (seed % 5), .holes = 4};
    for (const auto& rules :
         {grid::Rules::play_nine(options), grid::Rules::six_card_golf(options)}) {
      const auto full = observe(rules.value(), seed, Style::wasteful, random);
      for (const Style style : {Style::random, Style::steady}) {
        const auto other = observe(rules.value(), seed, style, random);
        for (int hole = 0; hole < 4; ++hole) expect_same_cards(full.at(hole), other.at(hole));
      }
    }
  }
}

TEST(Dealer, DealsAPlayoffAsItWouldDealThatHoleToEveryone) {
  const auto playoff =
      grid::Rules::play_nine({.players = 4, .holes = 1, .ties = grid::Ties::playoff}).value();
  const auto regular = grid::Rules::play_nine({.players = 4, .holes = 10}).value();
  Random random(2);
  int deep_into_the_stock = 0;
  for (int seed = 0; seed < 2000; ++seed) {
    const auto holes = observe(playoff, seed, static_cast<Style>(seed % 2), random);
    if (holes.size() == 1) continue;
    const auto full = observe(regular, seed, Style::wasteful, random);
    for (std::size_t i = 1; i < holes.size(); ++i) expect_same_cards(full.at(i), holes[i]);
    deep_into_the_stock += holes[1].stock.size() > full[1].stock.size();
  }
  EXPECT_GT(deep_into_the_stock, 0);
}

TEST(Dealer, TurnsTheSameOutcomesAndCourseCardsWhateverIsPlayed) {
  Random random(3);
  for (int seed = 0; seed < 100; ++seed) {
    const auto rules = golf_go::Rules::make({.holes = 18}, random_set(random)).value();
    const auto over = [](const golf_go::State& state) { return state.is_over(); };
    const golf_go::State one = played_until(GolfGame(rules, seed), over, Style::wasteful).state();
    const golf_go::State other = played_until(GolfGame(rules, seed), over).state();
    for (int hole = 0; hole < 18; ++hole) ASSERT_EQ(one.par(hole), other.par(hole));
    for (const golf_go::Lie lie : rules.cards().order) {
      ASSERT_EQ(one.outcomes(rules, lie), other.outcomes(rules, lie));
    }
  }
}

/// Over many seeds, `look` at a game and at its sample made with the game's own seed. They must
/// agree no more often than two looks that have nothing in common would.
template <class State, class Prepare, class Look>
void expect_no_foresight(const typename State::Rules& rules, Prepare prepare, Look look) {
  int own = 0;
  int unrelated = 0;
  for (int seed = 0; seed < trials; ++seed) {
    const Game<State> game = prepare(Game<State>(rules, seed));
    own += look(game) == look(game.sample(Seat{1}, seed));
    unrelated += look(game) == look(game.sample(Seat{1}, seed + trials));
  }
  EXPECT_LT(own, trials / 2);
  EXPECT_NEAR(own, unrelated, 5 * std::sqrt(own + unrelated));
}

TEST(Sample, WithTheRealSeedForeseesNoCardOfAGridGame) {
  const auto rules = grid::Rules::play_nine({.holes = 2, .first_dealer = Seat{1}}).value();
  const auto as_dealt = [](const GridGame& game) { return game; };
  const auto holding = [](const GridGame& game) {
    return played_until(game, [](auto& state) { return state.phase() == Phase::holding; });
  };
  const auto drawn = [&](const GridGame& game) { return holding(game).state().drawn(); };
  const auto under_a1 = [&](const GridGame& game) {
    return holding(game).state().grid(Seat{0})[grid::Slot{0}];
  };
  const auto next_opening = [](const GridGame& game) {
    return played_until(game, [](auto& state) { return state.hole() == 1; }).state().top();
  };
  expect_no_foresight<grid::State>(rules, as_dealt, under_a1);
  expect_no_foresight<grid::State>(rules, as_dealt, drawn);
  expect_no_foresight<grid::State>(rules, as_dealt, next_opening);
  expect_no_foresight<grid::State>(rules, holding, drawn);
}

TEST(Sample, WithTheRealSeedForeseesNoCardOfGolfGo) {
  const auto rules = golf_go::Rules::make({}, plain_set()).value();
  const auto as_dealt = [](const GolfGame& game) { return game; };
  expect_no_foresight<golf_go::State>(
      rules, as_dealt, [](const GolfGame& game) { return game.state().hand(Seat{0}); });
  expect_no_foresight<golf_go::State>(rules, as_dealt, [](const GolfGame& game) {
    const auto shot = played_until(game, [](auto& state) { return state.strokes(Seat{0}) > 0; });
    return int{shot.state().drawn_grades()[0]};
  });
  expect_no_foresight<golf_go::State>(rules, as_dealt, [](const GolfGame& game) {
    const auto later = played_until(game, [](auto& state) { return state.hole() == 2; });
    return (10 * later.state().par(1)) + later.state().par(2);
  });
}

/// Seat 0 has just chosen to draw, from the first stock or from a remade one.
GridScenario about_to_draw(bool restocked) {
  GridScenario game(grid::Rules::play_nine({.first_dealer = Seat{1}}));
  game.play("card -5, flip a1, card -5, flip b1, card -5, flip a1, card 3, flip b1, card 3");
  if (restocked) empty_the_stock(game);
  if (game.to_move() != 0) game.play("take a1");
  return game.play("draw");
}

TEST(Sample, DoesNotDependOnACardThatTheViewerCannotSee) {
  for (const bool restocked : {false, true}) {
    const grid::State one = about_to_draw(restocked).play("card 1").state();
    const grid::State other = about_to_draw(restocked).play("card 2").state();
    for (int seed = 0; seed < 100; ++seed) {
      ASSERT_EQ(one.sample(Seat{1}, seed), other.sample(Seat{1}, seed));
      ASSERT_EQ(one.sample(Seat::spectator, seed), other.sample(Seat::spectator, seed));
      ASSERT_EQ(one.sample(Seat{0}, seed), one);
    }
  }
}

TEST(Sample, DealsTheDrawnAndFaceDownCardsAtTheExactOddsAlsoAfterARestock) {
  for (const bool restocked : {false, true}) {
    GridScenario game = about_to_draw(restocked);
    const grid::Rules& rules = game.rules();
    Tally drawn(odds_of(game->draw_pool(), grid::max_ranks));
    Tally next_draw = drawn;
    Tally face_down(odds_of(game->unseen(), grid::max_ranks));
    const GridGame real(rules, game.play("card 1").state(), 0);
    for (int seed = 0; seed < 5 * trials; ++seed) {
      GridGame sample = real.sample(Seat{1}, seed);
      drawn.add(to_int(sample.state().drawn()));
      ASSERT_EQ(sample.apply(rules.flip(grid::Slot{7})), Refusal::none);
      face_down.add(to_int(sample.state().grid(Seat{0})[grid::Slot{7}]));
      ASSERT_EQ(sample.apply(rules.draw()), Refusal::none);
      next_draw.add(to_int(sample.state().drawn()));
    }
    for (const Tally& tally : {drawn, face_down, next_draw})
      EXPECT_LT(tally.excess(), Tally::limit);
  }
}

/// Seat 0 holds two Hawkeyes, and seat 1 what `draws` gives it.
GolfScenario with_hands(const std::string& draws) {
  return GolfScenario(
             golf_go::Rules::make({.difficulty = golf_go::Difficulty::normal}, plain_set()))
      .play("impact hawkeye, impact hawkeye, " + draws + ", par 4");
}

TEST(Sample, KeepsTheViewersHandAndDoesNotDependOnTheOthers) {
  const golf_go::State one = with_hands("impact recovery, impact recovery").state();
  const golf_go::State other = with_hands("impact hawkeye, impact reshuffler").state();
  Tally card({3, 1, 3, 3, 3, 3});
  Random random(4);
  for (int seed = 0; seed < trials; ++seed) {
    const golf_go::State sample = one.sample(Seat{0}, seed);
    ASSERT_EQ(sample, other.sample(Seat{0}, seed));
    ASSERT_EQ(sample.hand(Seat{0}).count(Impact::hawkeye), 2);
    ASSERT_EQ(sample.hand(Seat{1}).size(), 2);
    card.add(to_int(random.pick(sample.hand(Seat{1}))));
  }
  EXPECT_LT(card.excess(), Tally::limit);
}

}  // namespace
}  // namespace cardgolf::test
