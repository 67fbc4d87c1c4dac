// The core's assertions, which are on in this one program whatever the build type.
#undef NDEBUG
#include <gtest/gtest.h>

#include "cardgolf/core.hpp"

namespace cardgolf {
namespace {

constexpr grid::Rules rules = *grid::Rules::play_nine();

TEST(AssertionsDeathTest, StopACallThatBreaksItsContract) {
  const grid::State state(rules);
  EXPECT_DEATH(static_cast<void>(state.total(state.to_move())), "no player's seat");
  EXPECT_DEATH(static_cast<void>(state.hole_score(0, Seat{0})), "has not been scored");
  EXPECT_DEATH(static_cast<void>(state.playoff_score(0, Seat{0})), "playoff_holes");
  EXPECT_DEATH(static_cast<void>(state.grid(Seat{0})[grid::Slot::none]), "max_slots");
  EXPECT_DEATH(static_cast<void>(rules.card_of(rules.draw())), "is_chance");
  EXPECT_DEATH(static_cast<void>(MoveSet()[0]), "size");
  EXPECT_DEATH(grid::CardPool().remove(grid::Card{0}), "copies");
}

TEST(AssertionsDeathTest, StopAGameThatStartsFromAStateOfOtherRules) {
  const grid::State other(*grid::Rules::six_card_golf());
  EXPECT_DEATH(Game<grid::State>(rules, other, 1), "is_valid");
}

}  // namespace
}  // namespace cardgolf
