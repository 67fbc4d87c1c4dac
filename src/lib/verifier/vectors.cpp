// The games of the suite are found by search: each is the first random game, under rules that make
// its goal likely, to reach that goal.
#include "verifier/vectors.hpp"

#include <array>
#include <vector>

#include "base/format.hpp"
#include "json/writer.hpp"
#include "rulesets/golf_go_cards.hpp"
#include "text/names.hpp"
#include "verifier/play_styles.hpp"
#include "verifier/score_cases.hpp"
#include "verifier/vector_record.hpp"

namespace cardgolf::verifier {
namespace {

using detail::Access;

struct Plan {
  std::string options;  ///< The members of the rules, after "game".
  Style style;
  Situations goals;
};

SharedRules rules_for(GameKind game, std::string_view options) {
  const json::Value value =
      json::parse(format(R"({{"game":"{}",{}}})", text::games[to_int(game)], options));
  return read_rules(json::Node(value));
}

template <GameState State>
Steps play_plan(const typename State::Rules& rules, const Plan& plan, Random& random) {
  // For these goals, each hole is played again until it leaves the game level.
  const bool tying = plan.goals.contains("shared_win") || plan.goals.contains("playoff_limit");
  Steps steps;
  for (State state(rules); !state.is_over();) {
    const State before = state;
    const auto steps_before = std::ssize(steps);
    while (!state.is_over() && state.hole() == before.hole()) {
      steps.emplace_back(choose(rules, state, plan.style, random)).play(rules, state);
    }
    if (tying && state.winners(rules).size() == 1) {
      state = before;
      steps.erase(steps.begin() + steps_before, steps.end());
    }
  }
  return steps;
}

/// Adds games until the plan's goals are reached. Each game reaches one that those before did not.
template <GameState State>
void add_games(GameKind game, const Plan& plan, Random& random, std::string& suite) {
  const SharedRules ruleset = rules_for(game, plan.options);
  const auto& rules = std::get<typename State::Rules>(ruleset->rules);
  for (Situations wanted = plan.goals; !wanted.empty();) {
    const Steps steps = play_plan<State>(rules, plan, random);
    const Situations gained = wanted & situations_in(rules, State(rules), steps);
    if (gained.empty()) continue;
    wanted -= gained;
    suite += game_vector<State>(*ruleset, steps);
  }
}

std::vector<Plan> grid_plans() {
  return {
      {R"("players":2,"holes":2)",
       Style::any,
       {"cut", "dealer_rotation", "take_face_down", "take_face_up", "swap_face_down",
        "swap_face_up", "draw_and_flip", "skip", "put_out", "reveal", "tee_off_first", "draw_first",
        "already_drawn", "already_face_up"}},
      {R"("players":4,"holes":1,"last_shot":true,"skip":"one_down")",
       Style::hasty,
       {"recut", "last_shot", "skip_not_allowed", "card_unavailable"}},
      {R"("players":3,"holes":1,"first_dealer":1,"last_shot":false,"skip":"never")",
       Style::any,
       {"put_out"}},
      {R"("players":2,"holes":1,"first_dealer":0,"last_shot":true,"turn_limit":7)",
       Style::any,
       {"last_shot_past_limit"}},
      {R"("players":6,"holes":1,"first_dealer":5,"skip":"always","turn_limit":12)",
       Style::stalling,
       {"restock", "turn_limit"}},
      {R"("players":2,"holes":2,"first_dealer":0,"turn_limit":2)", Style::any, {"shared_win"}},
      {R"("players":3,"holes":1,"first_dealer":2,"ties":"playoff","turn_limit":1)",
       Style::any,
       {"playoff", "playoff_sit_out"}},
      {R"("players":2,"holes":1,"first_dealer":1,"ties":"playoff","turn_limit":1)",
       Style::any,
       {"repeated_playoff", "playoff_limit"}},
  };
}

/// The embedded tables with other decks.
std::string with_decks(std::string_view options, std::array<int, golf_go::grade_count> grades,
                       std::array<int, golf_go::impact_count> impacts) {
  golf_go::CardSet cards = golf_go::embedded_set();
  cards.shot_grades = grades;
  cards.impact_cards = impacts;
  cards.course = {0, 1, 1};
  json::Writer out;
  write_card_set(out, cards, "cardgolf's test decks, not the publisher's");
  return format(R"({},"cards":{})", options, out.finish());
}

std::vector<Plan> golf_go_plans() {
  constexpr std::array poor_grades{1, 1, 1, 1, 3, 6};
  return {
      {R"("players":4,"holes":2)",
       Style::any,
       {"normal_outcomes", "hard_outcomes", "out_of_bounds", "shared_lie", "holed", "tenth_grade",
        "impact_on_tee", "impact_not_held", "impact_wrong_lie", "card_unavailable"}},
      {R"("players":3,"holes":3,"difficulty":"normal","impact_draw":"one")",
       Style::eager,
       {"sharp_shooter", "hawkeye", "recovery", "swing_master", "reshuffler", "opportunist",
        "impact_not_recent", "two_ruled_out"}},
      {R"("players":2,"holes":2,"difficulty":"hard","impact_draw":"none")",
       Style::any,
       {"shared_win"}},
      {with_decks(R"("players":1,"holes":3,"difficulty":"hard")", poor_grades, {1, 0, 1, 0, 0, 0}),
       Style::eager,
       {"stroke_cap", "past_stroke_cap", "only_ruled_out", "course_reshuffle"}},
      {with_decks(R"("players":3,"holes":3)", poor_grades, {1, 1, 1, 1, 1, 0}),
       Style::eager,
       {"impact_recycling", "dropped_draw"}},
      {with_decks(R"("players":1,"holes":3,"impact_draw":"one")", poor_grades, {8, 0, 0, 0, 0, 2}),
       Style::any,
       {"impact_limit"}},
  };
}

/// A hole of one turn each, in which seat 0 only turns up `cards`.
Steps show_grid(const grid::Rules& rules, grid::Grid cards, Random& random) {
  grid::CardPool others = rules.variant().deck();
  for (const grid::Slot slot : rules.variant().all_slots()) others.remove(cards[slot]);
  Steps steps;
  for (grid::State state(rules); !state.is_over(); steps.back().play(rules, state)) {
    const auto& table = Access::table(state);
    if (!is_chance(state.phase())) {
      steps.emplace_back(choose(rules, state, Style::stalling, random));
    } else if (table.seat == Seat{0} && table.slot != grid::Slot::none) {
      steps.emplace_back(rules.card(cards[table.slot]));
    } else {
      const grid::Card card = random.pick(others);
      others.remove(card);
      steps.emplace_back(rules.card(card));
    }
  }
  return steps;
}

}  // namespace

std::string vectors(GameKind game, std::uint64_t seed) {
  Random random(seed, to_int(game));
  std::string suite;
  if (game == GameKind::golf_go) {
    for (const Plan& plan : golf_go_plans()) add_games<golf_go::State>(game, plan, random, suite);
    return suite;
  }
  const SharedRules ruleset =
      rules_for(game, R"("holes":1,"first_dealer":1,"skip":"always","turn_limit":1)");
  const auto& rules = std::get<grid::Rules>(ruleset->rules);
  for (const grid::Grid cards : score_cases(rules.variant(), random)) {
    suite += score_vector(*ruleset, show_grid(rules, cards, random), cards);
  }
  for (const Plan& plan : grid_plans()) add_games<grid::State>(game, plan, random, suite);
  return suite;
}

}  // namespace cardgolf::verifier
