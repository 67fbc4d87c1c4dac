// A contest's seating and statistics.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "cardgolf.hpp"
#include "contest/runner.hpp"
#include "contest/standings.hpp"
#include "rulesets/settings.hpp"

namespace cardgolf::contest {
namespace {

Plan one_hole_plan(int players, int entrants, int deals) {
  return {
      .rules = options::make_rules(GameKind::six_card_golf, {options::setting("players", players),
                                                             options::setting("holes", 1)}),
      .names = std::vector<std::string>(entrants),
      .games = static_cast<std::uint64_t>(players) * deals};
}

/// How often each entrant sits `distance` seats after each other one, from the least to the most.
std::pair<int, int> neighbour_counts(const Plan& plan, int distance) {
  const int players = plan.rules->players();
  std::vector<int> counts(players * (players - 1));
  for (std::uint64_t number = 0; number < plan.games; ++number) {
    const BySeat<int> seated = plan.fixture(number).entrants;
    for (int seat = 0; seat < players; ++seat) {
      const int steps = (seated[(seat + distance) % players] - seated[seat] + players) % players;
      ++counts.at((seated[seat] * (players - 1)) + steps - 1);
    }
  }
  return {std::ranges::min(counts), std::ranges::max(counts)};
}

TEST(Seating, GivesEveryEntrantEverySeatOfADeal) {
  for (int players = 2; players <= grid::max_players; ++players) {
    const Plan plan = one_hole_plan(players, players + 1, deals_in_a_round + 3);
    std::set<std::array<std::uint64_t, 4>> seen;
    for (std::uint64_t number = 0; number < plan.all_games(); ++number) {
      const Fixture game = plan.fixture(number);
      for (std::uint64_t seat = 0; std::cmp_less(seat, players); ++seat) {
        seen.insert({static_cast<std::uint64_t>(game.table), game.deal, seat,
                     static_cast<std::uint64_t>(game.entrants[seat])});
      }
    }
    EXPECT_EQ(seen.size(), plan.all_games() * players);
  }
}

TEST(Seating, KeepsNeighboursEvenFromAnyDealToAnyOther) {
  for (int players = 3; players <= grid::max_players; ++players) {
    for (int deals = 1; deals < 2 * players; ++deals) {
      Plan plan = one_hole_plan(players, players, deals);
      plan.first_deal = deals % 3;
      const auto [least, most] = neighbour_counts(plan, 1);
      const int part_way = players % 2 == 0 ? 1 : std::max(3, players - 2);
      EXPECT_LE(most - least, deals % (players - 1) == 0 ? 0 : part_way) << players << ' ' << deals;
    }
  }
}

TEST(Seating, FavoursNobodyTwoSeatsOn) {
  for (int players = 4; players <= grid::max_players; ++players) {
    const auto [least, most] = neighbour_counts(one_hole_plan(players, players, 840), 2);
    EXPECT_LT(most, 1.3 * least) << players;
  }
}

/// Counts the intervals that hold the mean of all the values, which stands for the truth.
class Coverage {
 public:
  void add(std::optional<double> value, std::optional<Interval> interval) {
    sum_ += *value;
    intervals_.push_back(*interval);
  }
  /// Each interval is first cut down to that part of its width.
  [[nodiscard]] double share(double part = 1) const {
    const auto count = static_cast<double>(intervals_.size());
    const auto holds = [&](Interval range) {
      return std::abs(range.low + range.high - (2 * sum_ / count)) <=
             part * (range.high - range.low);
    };
    return static_cast<double>(std::ranges::count_if(intervals_, holds)) / count;
  }

 private:
  double sum_ = 0;
  std::vector<Interval> intervals_;
};

/// Two equal bots play a stronger one, so it matters which of them sits after it.
void expect_honest_intervals(int players) {
  Plan plan = one_hole_plan(players, 3, 40);
  const auto make_player = [&](int entrant) {
    const bots::Level level = entrant < 2 ? bots::Level::easy : bots::Level::medium;
    return std::make_unique<BuiltIn>(*plan.rules, bots::Strength{level, std::nullopt});
  };
  std::map<std::string, Coverage> figures;
  for (int run = 0; run < 120; ++run) {
    Standings standings(plan);
    play_all(plan, 1, make_player, [&](const Result& result) { standings.add(result); });
    plan.first_deal = standings.next_deal();
    for (const Standing& bot : {standings.of(0), standings.of(1)}) {
      figures["wins"].add(bot.wins.value(), bot.wins.share_interval());
      figures["strokes"].add(bot.strokes.value(), bot.strokes.interval());
      figures["margin"].add(bot.margin.value(), bot.margin.interval());
      figures["rating"].add(bot.rating(), bot.rating_interval());
    }
  }
  for (const auto& [name, coverage] : figures) {
    EXPECT_GT(coverage.share(), 0.91) << name;
    EXPECT_LT(coverage.share(0.5), 0.9) << name << " is needlessly wide";
  }
}

TEST(Intervals, CoverTheTruthAtATableOfThree) { expect_honest_intervals(3); }
TEST(Intervals, CoverTheTruthInALeague) { expect_honest_intervals(2); }

TEST(Contest, AHostThatPlaysTheGamesGetsTheArenasFigures) {
  const Plan plan = one_hole_plan(3, 4, 4);
  auto hosted = *api::Contest::make(*api::Rules::make(plan.rules->json), 4, 1, 12);
  ASSERT_EQ(hosted.game_count(), 48);
  Standings standings(plan);
  const auto make_player = [&](int) {
    return std::make_unique<BuiltIn>(*plan.rules, bots::Strength());
  };
  play_all(plan, 1, make_player, [&](Result result) {
    const auto number = static_cast<int>(result.fixture.number);
    EXPECT_EQ(*hosted.seed(number), result.fixture.seed);
    EXPECT_TRUE(
        std::ranges::equal(*hosted.seating(number), std::span(result.fixture.entrants).first(3)));
    *hosted.add(result.holes, result.winners.bits(), std::span(result.strokes).first(3));
    result.decisions = {};
    standings.add(result);
  });
  EXPECT_EQ(*hosted.to_json(), standings.as_json());
  EXPECT_EQ(hosted.add(1, 1, std::array{1, 2, 3}).code(), api::Code::invalid_argument);
}

}  // namespace
}  // namespace cardgolf::contest
