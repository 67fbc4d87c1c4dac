// Random games under random house rules, with any mover moving and players retiring.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <variant>

#include "core/invariants.hpp"
#include "house_rules.hpp"
#include "rulesets/ruleset.hpp"

namespace cardgolf::test {
namespace {

constexpr std::array<const char*, 3> game_keys{"play_nine", "six_card_golf", "golf_go"};

SharedRules rules_from(const std::string& text) {
  const json::Value parsed = json::parse(text);
  return read_rules(json::Node(parsed));
}

template <GameState State>
void expect_sound(const typename State::Rules& rules, const State& state, Random& random) {
  ASSERT_TRUE(state.is_valid(rules));
  ASSERT_TRUE(state.sample(random.pick(rules.seats()), random.next()).is_valid(rules));
  if (!state.is_over() || rules.players() > 1) {
    ASSERT_EQ(broken_legality(rules, state), "");
  }
  ASSERT_TRUE(((state.winners(rules) | state.movers(rules)) & state.retired()).empty());
  ASSERT_EQ(state.movers(rules).contains(state.to_move()), is_decision(state.phase()));
}

/// Plays one game twice over: through Game, and move by move with a dealer.
template <GameState State>
void play_twice(const typename State::Rules& rules, std::uint64_t seed) {
  Random random(seed);
  Game<State> game(rules, seed);
  State state(rules);
  typename State::Dealer dealer(seed);
  for (int step = 0; !state.is_over() && !testing::Test::HasFailure(); ++step) {
    ASSERT_LT(step, 100'000);
    const Seat leaver = random.pick(rules.seats());
    if (is_chance(state.phase())) {
      ASSERT_EQ(state.apply(rules, dealer.next(rules, state)), Refusal::none);
    } else if (random.below(150) == 0) {
      ASSERT_EQ(game.retire(leaver), state.retire(rules, leaver));
    } else {
      const Seat seat = random.pick(state.movers(rules));
      const Move move = random.pick(state.legal_moves(rules, seat));
      ASSERT_EQ(seat == game.to_move() ? game.apply(move) : game.apply_as(seat, move),
                Refusal::none);
      ASSERT_EQ(state.apply_as(rules, seat, move), Refusal::none);
    }
    expect_sound(rules, state, random);
    ASSERT_TRUE(is_chance(state.phase()) || game.state() == state);
  }
}

TEST(AnyHouseRules, KeepTheInvariantsAndEnd) {
  Random random(1);
  for (int seed = 0; seed < 450 && !HasFailure(); ++seed) {
    const std::string text = random_house_rules(random, game_keys[seed % 3]);
    SCOPED_TRACE(text);
    std::visit([&]<class Rules>(const Rules& rules) { play_twice<StateFor<Rules>>(rules, seed); },
               rules_from(text)->rules);
  }
}

TEST(AnyHouseRules, AreWrittenSoThatTheyReadBackTheSame) {
  Random random(2);
  for (int n = 0; n < 300; ++n) {
    const SharedRules given = rules_from(random_house_rules(random, game_keys[n % 3]));
    const SharedRules again = rules_from(given->json);
    ASSERT_TRUE(same_rules(*given, *again)) << given->json;
    ASSERT_EQ(again->json, given->json);
  }
}

/// Adds the score of every way to fill the columns from `column` on with these ranks.
void add_scores(const grid::Variant& variant, grid::RankSet ranks, grid::Grid cards,
                grid::CardPool deck, int column, std::set<int>& scores) {
  if (column == variant.columns()) {
    scores.insert(score(variant, cards));
    return;
  }
  for (const grid::Card top : ranks) {
    for (const grid::Card bottom : ranks - grid::RankSet::first(to_int(top))) {
      if (deck.count(top) < (top == bottom ? 2 : 1) || !deck.contains(bottom)) continue;
      grid::CardPool rest = deck;
      rest.remove(top);
      rest.remove(bottom);
      cards.exchange(static_cast<grid::Slot>(column), top);
      cards.exchange(static_cast<grid::Slot>(column + variant.columns()), bottom);
      add_scores(variant, ranks - grid::RankSet::first(to_int(top)), cards, rest, column + 1,
                 scores);
    }
  }
}

TEST(AnyHouseRules, HaveTheScoreRangeOfTheirGrids) {
  Random random(3);
  for (int n = 0; n < 10; ++n) {
    const SharedRules ruleset = rules_from(random_house_rules(random, game_keys[n % 5 != 0]));
    const grid::Variant& variant = std::get<grid::Rules>(ruleset->rules).variant();
    std::set<int> scores;
    add_scores(variant, variant.all_ranks(), grid::Grid(), variant.deck(), 0, scores);
    EXPECT_EQ(least_score(variant), *scores.begin()) << ruleset->json;
    EXPECT_EQ(most_score(variant), *scores.rbegin()) << ruleset->json;
  }
}

TEST(Invariants, DoNotHoldUnderOtherRules) {
  const grid::State state(*grid::Rules::six_card_golf({.jokers = 1}));
  EXPECT_FALSE(state.is_valid(*grid::Rules::six_card_golf()));
  EXPECT_FALSE(state.is_valid(*grid::Rules::six_card_golf({.jokers = 1, .handicaps = {1, 0}})));
  const golf_go::State round(*golf_go::Rules::make());
  golf_go::CardSet cards = golf_go::embedded_set();
  ++cards.impact_cards[0];
  EXPECT_FALSE(round.is_valid(*golf_go::Rules::make({}, cards)));
}

}  // namespace
}  // namespace cardgolf::test
