#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>
#include <utility>
#include <vector>

#include "bots/grid/common.hpp"
#include "bots/grid/layout.hpp"
#include "grid_bots/tables.hpp"
#include "house_rules.hpp"
#include "json/value.hpp"
#include "rulesets/ruleset.hpp"

namespace cardgolf::bots::test {
namespace {

using grid::Rules;
using grid::Skip;
using grid::Slot;
using grid::State;

constexpr Slot a2{4};
constexpr Slot b2{5};
constexpr Slot d2{7};

/// Fails if a hole goes on for half as long as the default turn limit allows.
void require_brisk(const State& state, Move /*move*/) {
  if (state.turns() >= 50 * state.playing().size()) throw std::logic_error("the hole has stalled");
}

void expect_sound_advice(const Rules& rules, const State& state, Move expert_move) {
  const std::vector<Advice> advice = GridBot(rules, Level::easy).advise(state);
  MoveSet moves;
  for (const Advice& entry : advice) moves.insert(entry.move);
  ASSERT_EQ(moves, state.legal_moves(rules));
  EXPECT_EQ(std::ssize(advice), moves.size());
  if (impatience(state) == 0 || rules.turn_limit() == 0) {
    EXPECT_EQ(advice.front().move, expert_move);
  }
  EXPECT_EQ(advice.front().loss, 0);
  EXPECT_TRUE(std::ranges::is_sorted(advice, {}, &Advice::loss));
}

/// The share of games that one `level` wins against a table of `others`, with seats rotated.
double win_rate(const Rules& rules, Level level, Level others, int games) {
  double wins = 0;
  for (int game = 0; game < games; ++game) {
    const int seat = game % rules.players();
    std::vector<Level> levels(rules.players(), others);
    levels[seat] = level;
    const SeatSet winners =
        play_out({rules, static_cast<std::uint64_t>(game / rules.players())}, levels)
            .winners(rules);
    if (winners.contains(static_cast<Seat>(seat))) wins += 1.0 / winners.size();
  }
  return wins / games;
}

TEST(GridBots, EachLevelClearlyBeatsTheOneBelow) {
  for (const Rules& rules : both_games()) {
    EXPECT_GT(win_rate(rules, Level::easy, Level::random, 20), 0.9);
    EXPECT_GT(win_rate(rules, Level::medium, Level::easy, 100), 0.7);
    EXPECT_GT(win_rate(rules, Level::expert, Level::medium, 100), 0.62);
  }
}

TEST(GridBots, ExpertWinsTwiceItsShareAgainstEasyAtAFullTable) {
  for (const Rules& rules : both_games({.players = 6})) {
    EXPECT_GT(win_rate(rules, Level::expert, Level::easy, 60), 0.33);
  }
}

void play_every_pairing(const Rules& rules, std::uint64_t& seed) {
  for (const Level first : all_levels) {
    for (const Level second : all_levels) {
      if (second <= first) play_out({rules, ++seed}, {first, second}, require_brisk);
    }
  }
}

TEST(GridBots, EveryPairingFinishesWithEveryOptionAndNoTurnLimit) {
  std::uint64_t seed = 0;
  for (int players = grid::min_players; players <= grid::max_players; ++players) {
    for (const Skip skip : {Skip::one_down, Skip::always, Skip::never}) {
      for (const bool last_shot : {false, true}) {
        for (const Rules& rules : both_games({.players = players,
                                              .holes = 1,
                                              .last_shot = last_shot,
                                              .skip = skip,
                                              .turn_limit = 0})) {
          EXPECT_NO_THROW(play_every_pairing(rules, seed)) << "seed " << seed;
        }
      }
    }
  }
}

/// A hole on which everyone has drawn and skipped for `rounds`, through several remade stocks.
GridGame dawdle(const Rules& rules, int rounds) {
  GridGame game(rules, rounds);
  while (game.state().phase() == Phase::tee_off) require_legal(game.apply(game.legal_moves()[0]));
  for (int turn = 0; turn < rounds * rules.players(); ++turn) {
    require_legal(game.apply(rules.draw()));
    require_legal(game.apply(rules.skip()));
  }
  return game;
}

TEST(GridBots, OnAnOverlongHoleEveryTurnTurnsACardUp) {
  for (const Rules& rules : both_games({.holes = 1, .skip = Skip::always, .turn_limit = 0})) {
    for (const Level level : {Level::medium, Level::expert}) {
      const State end = play_out(dawdle(rules, 70), {level});
      EXPECT_LE(end.turns(), 2 * (70 + rules.variant().slot_count() - 2));
    }
  }
}

TEST(GridBots, WithNoTurnLimitAdviceHurriesAsTheExpertDoes) {
  for (const Rules& rules : both_games({.holes = 1, .skip = Skip::always, .turn_limit = 0})) {
    play_out(dawdle(rules, 40), {Level::expert},
             [&](const State& state, Move move) { expect_sound_advice(rules, state, move); });
  }
}

TEST(GridBots, AdviseWhileTheStockRunsOutAndIsRemade) {
  int empty_stocks = 0;
  for (const Rules& rules : both_games({.players = 4, .holes = 1, .skip = Skip::always})) {
    for (int rounds = 4; rounds < 20; ++rounds) {
      play_out(dawdle(rules, rounds), {Level::expert}, [&](const State& state, Move move) {
        empty_stocks += state.stock_size() == 0 && state.phase() == Phase::turn;
        expect_sound_advice(rules, state, move);
      });
    }
  }
  EXPECT_GT(empty_stocks, 4);
}

TEST(GridBots, AdviseInPlayoffsWhereSomeSeatsSitOut) {
  for (const Rules& rules :
       both_games({.players = 4, .holes = 1, .ties = grid::Ties::playoff, .turn_limit = 3})) {
    int moves_in_playoffs = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      play_out({rules, seed}, {Level::expert}, [&](const State& state, Move move) {
        if (state.playing() == rules.seats()) return;
        ++moves_in_playoffs;
        expect_sound_advice(rules, state, move);
      });
    }
    EXPECT_GT(moves_in_playoffs, 0);
  }
}

TEST(GridBots, AdviceRanksEveryLegalMoveAndLeadsWithTheExperts) {
  for (const Rules& rules : both_games({.holes = 2})) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      play_out({rules, seed}, {Level::expert},
               [&](const State& state, Move move) { expect_sound_advice(rules, state, move); });
    }
  }
}

/// The mean error of the advised strokes, for low, middling and high forecasts.
std::array<double, 3> forecast_errors(const Rules& rules, int holes) {
  std::array<double, 3> errors{};
  std::array<int, 3> counts{};
  const GridBot bot(rules, Level::expert);
  for (int seed = 0; seed < holes; ++seed) {
    std::vector<std::pair<Seat, double>> forecasts;
    GridGame game(rules, seed);
    while (game.state().hole() == 0) {
      const Advice best = bot.advise(game.state()).front();
      forecasts.emplace_back(game.to_move(), best.strokes);
      require_legal(game.apply(best.move));
    }
    for (const auto& [seat, strokes] : forecasts) {
      const int band = (strokes > 6) + (strokes > 12);
      errors[band] += game.state().hole_score(0, seat) - strokes;
      ++counts[band];
    }
  }
  for (int band = 0; band < 3; ++band) errors[band] /= counts[band];
  return errors;
}

TEST(GridBots, AdvisedStrokesAreWhatExpertsGoOnToScore) {
  for (const int players : {2, 4}) {
    for (const Rules& rules : both_games({.players = players})) {
      for (const double error : forecast_errors(rules, 1200 / players)) EXPECT_NEAR(error, 0, 1.0);
    }
  }
}

TEST(GridBots, ALayoutScoresAsTheRulesDo) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const std::string_view game = grid::detail::editions[trial % grid::detail::editions.size()].key;
    const std::string options = cardgolf::test::random_house_rules(random, game);
    const json::Value parsed = json::parse(options);
    const auto ruleset = read_rules(json::Node(parsed));
    const Worth worth(std::get<Rules>(ruleset->rules));
    const grid::Variant& variant = worth.variant();
    Layout layout(worth, grid::Grid::dealt(variant.slot_count()));
    for (int change = 0; change < 200; ++change) {
      const Slot slot = random.pick(variant.all_slots());
      layout = layout.without(slot);
      // Few ranks make many matches.
      if (random.below(6) > 0) layout = layout.with(slot, static_cast<grid::Card>(random.below(3)));
      ASSERT_EQ(layout.score(), score(variant, layout.cards())) << options;
      ASSERT_EQ(layout.cancelled(), cancelled(variant, layout.cards())) << options;
      ASSERT_EQ(Layout(worth, layout.cards()).score(), layout.score()) << options;
    }
  }
}

TEST(GridBots, EasyUsuallySeesAPairButNotAlways) {
  Script script;
  script.lay_out({9, 1, 2}, {3, 4, 5}).draw(9);
  int pairs = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    pairs += script.choice(Level::easy, seed) == script.rules().swap(a2);
  }
  EXPECT_GT(pairs, 60);
  EXPECT_LT(pairs, 90);
}

TEST(GridBots, MediumAndExpertCompleteABonus) {
  Script script;
  script.lay_out({9, 9, 2, 1, 9}, {3, 4, 5, 6, 7}).draw(9);
  EXPECT_EQ(script.choice(Level::medium), script.rules().swap(b2));
  EXPECT_EQ(script.choice(Level::expert), script.rules().swap(b2));
}

TEST(GridBots, MediumAndExpertLineUpThePuttWhenFarBehind) {
  Script script(9);
  script.lay_out({12, 11, 10, 1, 9, 8, 7}, {0, 0, 1, 2, 0, 0, 1}).draw(12);
  for (const Level level : {Level::medium, Level::expert}) {
    EXPECT_NE(script.choice(level), script.rules().flip(d2));
    EXPECT_NE(script.choice(level), script.rules().swap(d2));
  }
}

TEST(GridBots, ExpertGivesUpOnTheCardWhosePartnersAreGone) {
  const auto replaced = [](int gone) {
    Script script(9);
    script.lay_out({1, 2, 8, 9, 1, 2}, {3, 4, 5, 6, 3, 4}, {gone, gone, gone, gone, gone, gone});
    return script.rules().slot_of(script.draw(0).choice(Level::expert));
  };
  EXPECT_EQ(replaced(8), Slot{2});
  EXPECT_EQ(replaced(9), Slot{3});
}

TEST(GridBots, ExpertGamblesOnTheLastTurnOnlyIfTheMatchIsAtStake) {
  // The rival is out with -2. Keeping the 1 scores 1; only a Hole-in-One face down would win.
  const auto choice = [](int holes) {
    Script script(holes);
    script.lay_out({3, 4, 5, 0, 3, 4, 5}, {6, 7, 8, -5, 6, 7, 8, 3}).draw(1);
    return script.choice(Level::expert) == script.rules().swap(d2);
  };
  EXPECT_TRUE(choice(9));
  EXPECT_FALSE(choice(1));
}

}  // namespace
}  // namespace cardgolf::bots::test
