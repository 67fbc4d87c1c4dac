#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>
#include <string>

#include "proofs/every_grid.hpp"
#include "proofs/every_state.hpp"
#include "proofs/move_trees.hpp"
#include "proofs/uniformity.hpp"

namespace cardgolf::test {
namespace {

void expect_census(const GridCensus& census, std::int64_t grids, int lowest, int highest) {
  EXPECT_EQ(census.disagreements, 0) << testing::PrintToString(census.first_disagreement);
  EXPECT_EQ(census.grids, grids);
  EXPECT_EQ(census.lowest, lowest);
  EXPECT_EQ(census.highest, highest);
  std::cout << census.grids << " grids\n";
}

/// Eight cards of `values` values, less the grids with five to eight Hole-in-Ones.
constexpr std::int64_t play_nine_grids(std::int64_t values) {
  const std::int64_t others = values - 1;
  const std::int64_t rows = values * values * values * values;
  return (rows * rows) - (56 * others * others * others) - (28 * others * others) - (8 * others) -
         1;
}

TEST(QuickProof, PlayNineGridsOfSevenValuesScoreAsTheRulesSay) {
  const EveryGrid<NaivePlayNine> all({-5, 0, 1, 2, 7, 11, 12});
  expect_census(all.census(), play_nine_grids(7), -40, 92);
}

TEST(FullProof, EveryPlayNineGridScoresAsTheRulesSay) {
  const EveryGrid<NaivePlayNine> all({-5, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12});
  expect_census(all.census(), play_nine_grids(14), -40, 92);
}

TEST(QuickProof, EverySixCardGridScoresAsTheRulesSay) {
  const EveryGrid<NaiveSixCardGolf> all({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13});
  expect_census(all.census(), 13 * 13 * 13 * 13 * 13 * 13, -6, 60);
}

void expect_move_trees(TreeCount MoveTree::* size) {
  const auto expect = [&](const MoveTree& tree, auto game) {
    const TreeCount& pinned = tree.*size;
    game.play(tree.script);
    const TreeCount counted = count_tree(game.rules(), game.state(), pinned.depth);
    EXPECT_EQ(counted.lines, pinned.lines) << tree.name;
    EXPECT_EQ(counted.weighted, pinned.weighted) << tree.name;
  };
  for (const auto& [rules, tree] : grid_trees()) expect(tree, GridScenario(rules));
  for (const auto& [rules, tree] : golf_go_trees()) expect(tree, GolfScenario(rules));
}

TEST(QuickProof, ShallowMoveTreesHaveTheirPinnedSizes) { expect_move_trees(&MoveTree::shallow); }
TEST(FullProof, DeepMoveTreesHaveTheirPinnedSizes) { expect_move_trees(&MoveTree::deep); }

void expect_sound_walk(golf_go::Options options, const golf_go::CardSet& cards,
                       const Rarities& expected) {
  const Walk walk = walk_every_state(golf_go::Rules::make(options, cards).value());
  EXPECT_EQ(walk.broken, "");
  EXPECT_GT(walk.endings, 0);
  EXPECT_EQ(walk.rarities, expected);
  std::cout << walk.positions << " positions, " << walk.endings << " of them final\n";
}

TEST(QuickProof, EveryStateOfASoloHoleIsSound) {
  expect_sound_walk({.players = 1, .holes = 1}, small_set(), {"reuse", "two ruled out"});
}

TEST(QuickProof, EveryStateOfTwoHolesForTwoIsSound) {
  expect_sound_walk({.players = 2, .holes = 2}, tiny_set(), {"Impact recycling", "dropped draw"});
}

TEST(FullProof, EveryStateOfAHoleForTwoIsSound) {
  expect_sound_walk({.players = 2, .holes = 1}, small_set(), {"reuse", "two ruled out"});
}

TEST(FullProof, EveryStateOfSixSoloHolesIsSound) {
  expect_sound_walk({.players = 1, .holes = 6}, tiny_set(),
                    {"Impact recycling", "dropped draw", "only ruled-out grades", "tenth grade"});
}

void expect_fair_dealer(int games) {
  const grid::Options options{.holes = 2, .first_dealer = Seat{0}, .turn_limit = 46};
  double worst = 0;
  std::size_t count = 0;
  for (const Tallies& tallies : {tally_deals(grid::Rules::play_nine(options).value(), games),
                                 tally_deals(grid::Rules::six_card_golf(options).value(), games),
                                 tally_cuts(games), tally_golf_go(games)}) {
    for (const auto& [name, tally] : tallies) {
      EXPECT_LT(tally.excess(), Tally::limit) << name;
      worst = std::max(worst, tally.excess());
    }
    count += tallies.size();
  }
  std::cout << count << " chi-square tests; the worst is " << worst << " standard deviations\n";
}

TEST(QuickProof, TheDealerIsUniform) { expect_fair_dealer(10'000); }
TEST(FullProof, TheDealerIsUniform) { expect_fair_dealer(1'000'000); }

TEST(QuickProof, TheUniformityTestSeesASmallBias) {
  Random random(1);
  Tally tally(std::vector<int>(14, 1));
  for (int i = 0; i < 400'000; ++i) tally.add(random.below(256) % 14);
  EXPECT_GT(tally.excess(), Tally::limit);
}

}  // namespace
}  // namespace cardgolf::test
