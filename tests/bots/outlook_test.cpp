#include "bots/grid/outlook.hpp"

#include <gtest/gtest.h>

namespace cardgolf::bots {
namespace {

TEST(Mixture, KeepsTheVarianceOfALargeMarginAtTheWeightsOfAShowdown) {
  for (const int margin : {0, 30, -30, 400}) {
    Mixture mixture;
    for (const int off : {-5, 5}) {
      mixture.add(certain / 512, Forecast{0, (margin + off) * one_stroke, 0});
    }
    EXPECT_EQ(mixture.forecast().margin, margin * one_stroke);
    EXPECT_EQ(mixture.forecast().variance, 25 * one_stroke) << margin;
  }
}

}  // namespace
}  // namespace cardgolf::bots
