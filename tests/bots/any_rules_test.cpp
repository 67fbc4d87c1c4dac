// The expert's strength and advice under rules that are far from the printed ones.
// scripts/test-bots.sh tries many more of them.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <string>
#include <vector>

#include "contest/ratio.hpp"
#include "environment.hpp"
#include "house_rules.hpp"
#include "judging.hpp"
#include "rulesets/hole_range.hpp"
#include "rulesets/ruleset.hpp"

namespace cardgolf::api {
namespace {

/// The advised strokes of experts who play each other, against what they go on to score.
class Forecasts {
 public:
  /// Plays until about so many `scores` have been made.
  Forecasts(const std::string& options, int scores) {
    const Rules table = *Rules::make(options);
    Bot adviser = *Bot::make(table, expert, 1);
    for (int seed = 0; scores_.units() < scores; ++seed) {
      play(*Game::make(table, seed, no_history), adviser);
    }
  }

  [[nodiscard]] double mean_error() const { return errors_.value().value(); }
  [[nodiscard]] double spread() const {
    return std::sqrt(squares_.value().value() - std::pow(scores_.value().value(), 2));
  }
  [[nodiscard]] bool lie_within(double least, double most) const {
    return least <= lowest_ && highest_ <= most;
  }

 private:
  struct Forecast {
    int hole;
    int seat;
    double strokes;
  };

  void play(Game game, Bot& adviser) {
    std::vector<Forecast> made;
    while (!game.is_over()) {
      const std::vector<Advice> all = *adviser.advise(game, expert);
      for (const Advice& advice : all) {
        lowest_ = std::min<double>(lowest_, advice.strokes);
        highest_ = std::max<double>(highest_, advice.strokes);
      }
      const int32_t move = *adviser.choose(game);  // Advice assumes that experts play on.
      const double strokes = std::ranges::find(all, move, &Advice::move)->strokes;
      made.push_back({game.view(referee)->hole, game.to_move(), strokes});
      *game.apply(move);
    }
    const View end = *game.view(referee);
    for (const auto& [hole, seat, strokes] : made) {
      if (hole < length(end.scores)) errors_.add(0, end.scores[hole][seat].value() - strokes);
    }
    for (const auto& row : end.scores) {
      for (const auto& score : row) {
        scores_.add(0, score.value());
        squares_.add(0, score.value() * score.value());
      }
    }
  }

  contest::Ratio errors_;
  contest::Ratio scores_;
  contest::Ratio squares_;
  double lowest_ = 1000;
  double highest_ = -1000;
};

TEST(AnyRules, NobodyMakesAPairThatIsWorthNothing) {
  for (const Level level : {expert, master}) {
    const Analysis analysis(read_file("tests/bots/positions/worthless-pair.json"), level);
    for (const char* over_a_zero : {"swap b1", "swap c1", "swap d1", "swap b2"}) {
      EXPECT_NE(analysis.best(), over_a_zero);
      EXPECT_GT(analysis.loss(over_a_zero), 3);
      EXPECT_FALSE(contains(analysis.reasons(over_a_zero), "makes_pair"));
    }
  }
}

TEST(AnyRules, ExpertBeatsMediumWhereNoCardCountsAboveZero) {
  const Rules table = *Rules::make(R"({"game": "six_card_golf", "strokes": {"A": 0, "2": -1,
      "3": -2, "4": -3, "5": -4, "6": -5, "7": 0, "8": -1, "9": -2, "10": -3, "J": -4, "Q": -5,
      "K": 0}})");
  EXPECT_GT(win_rate(table, expert, Level::medium, 400).value(), 0.52);
}

TEST(AnyRules, AdvisedStrokesMatchTheScores) {
  for (const char* options :
       {R"({"game": "six_card_golf", "strokes": {"2": 2, "J": 11, "Q": 12, "K": 13}})",
        R"({"game": "play_nine", "tee_off_cards": 7})"}) {
    EXPECT_NEAR(Forecasts(options, 1500).mean_error(), 0, 1.2) << options;
  }
}

TEST(AnyRules, AdvisedStrokesAreThoseThatCanBeScored) {
  const Forecasts forecasts(R"({"game": "six_card_golf", "matches": "none", "strokes": {"A": 15,
      "2": 15, "3": 15, "4": 15, "5": 15, "6": 15, "7": 15, "8": 15, "9": 15, "10": 15, "J": 15,
      "Q": 15, "K": 14}})",
                            100);
  EXPECT_TRUE(forecasts.lie_within(86, 90));
  EXPECT_NEAR(forecasts.mean_error(), 0, 1.5);
}

TEST(AnyRules, ExpertIsNeverBehindMediumAndItsAdviceIsSound) {
  constexpr double significant = 3.5;  // Standard errors: 5%, shared among 200 comparisons.
  const int sets = test::from_environment("BOT_RULE_SETS", 10);
  Random random(test::from_environment("BOT_RULE_SEED", 1));
  int well_advised = 0;
  int ahead = 0;
  for (int set = 0; set < sets; ++set) {
    const std::string options = test::random_house_rules(
        random, grid::detail::editions[set % grid::detail::editions.size()].key);
    SCOPED_TRACE(options);
    const Rules table = *Rules::make(options);
    const int players = table.info().players;
    const contest::Ratio wins = win_rate(table, expert, Level::medium, 60 * players);
    const double lead = wins.value().value() - (1.0 / players);
    EXPECT_GE(lead, (-significant * wins.standard_error().value()) - 1e-9);
    ahead += lead > 0;

    const Forecasts forecasts(options, 600);
    const json::Value parsed = json::parse(options);
    const auto [least, most] =
        hole_range(std::get<grid::Rules>(read_rules(json::Node(parsed))->rules));
    EXPECT_TRUE(forecasts.lie_within(least, most));
    const bool close = std::abs(forecasts.mean_error()) < std::max(1.5, forecasts.spread() / 10);
    if (!close) std::cout << format("off by {:.1f}: {}\n", forecasts.mean_error(), options);
    well_advised += close;
  }
  std::cout << format("Of {} sets, the expert is ahead in {}, and advises well in {}.\n", sets,
                      ahead, well_advised);
  EXPECT_GE(10 * well_advised, 9 * sets);
}

}  // namespace
}  // namespace cardgolf::api
