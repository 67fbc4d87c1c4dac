// The games of the suite are found by search: each is the first random game, under rules that make
// its goal likely, to reach that goal.
#include "verifier/vectors.hpp"

#include <array>
#include <vector>

#include "base/format.hpp"
#include "json/writer.hpp"
#include "rulesets/golf_go_cards.hpp"
#include "text/names.hpp"
#include "verifier/score_cases.hpp"
#include "verifier/vector_record.hpp"

namespace cardgolf::verifier {
namespace {

using detail::Access;
using Moves = std::vector<Move>;
using enum Situation;

/// How the players choose. Some situations almost never arise in random play.
enum class Style : std::uint8_t {
  any,
  hasty,     ///< Grid games: turn a card up on every turn.
  stalling,  ///< Grid games: draw and skip.
  eager,     ///< Golf-Go: play every Impact card that may be played.
  tying,     ///< Each hole is played again until it leaves the game level.
};

struct Plan {
  std::string options;  ///< The members of the rules, after "game".
  Style style;
  std::vector<Situation> goals;
};

SharedRules rules_for(GameKind game, std::string_view options) {
  const json::Value value =
      json::parse(format(R"({{"game":"{}",{}}})", text::games[to_int(game)], options));
  return read_rules(json::Node(value));
}

MoveSet preferred(const grid::Rules& rules, const grid::State& state, Style style) {
  MoveSet moves;
  for (const Move move : state.legal_moves(rules)) {
    const bool on_slot = move < rules.draw();
    const bool turns_up =
        on_slot && state.grid(state.to_move()).face_down().contains(rules.slot_of(move));
    const bool hasty = turns_up || move == rules.draw();
    if (style == Style::stalling ? !on_slot : style == Style::hasty && hasty) moves.insert(move);
  }
  return moves;
}

MoveSet preferred(const golf_go::Rules& rules, const golf_go::State& state, Style style) {
  const MoveSet shots = MoveSet::first(golf_go::shot_count);
  return style == Style::eager ? MoveSet(state.legal_moves(rules).bits() ^ shots.bits())
                               : MoveSet();
}

/// Any possible card is as likely as any other: the suite is after variety, not odds.
template <GameState State>
Move choose(const typename State::Rules& rules, const State& state, Style style, Random& random) {
  const MoveSet moves = is_chance(state.phase()) ? MoveSet() : preferred(rules, state, style);
  return random.pick(moves.empty() ? state.legal_moves(rules) : moves);
}

template <GameState State>
Moves play_game(const typename State::Rules& rules, Style style, Random& random) {
  Moves moves;
  for (State state(rules); !state.is_over();) {
    const State before = state;
    const std::size_t moves_before = moves.size();
    while (!state.is_over() && state.hole() == before.hole()) {
      moves.push_back(choose(rules, state, style, random));
      Access::flow(rules, state).play(moves.back());
    }
    if (style == Style::tying && state.winners(rules).size() == 1) {
      state = before;
      moves.resize(moves_before);
    }
  }
  return moves;
}

/// Adds games until the plan's goals are reached. Each game reaches one that those before did not.
template <GameState State>
void add_games(GameKind game, const Plan& plan, Random& random, std::string& suite) {
  const SharedRules ruleset = rules_for(game, plan.options);
  const auto& rules = std::get<typename State::Rules>(ruleset->rules);
  Situations wanted;
  for (const Situation goal : plan.goals) wanted.insert(goal);
  while (!wanted.empty()) {
    const Moves moves = play_game<State>(rules, plan.style, random);
    const std::uint64_t gained = wanted.bits() & situations_in<State>(rules, moves).bits();
    if (gained == 0) continue;
    wanted = Situations(wanted.bits() ^ gained);
    suite += game_vector<State>(*ruleset, moves);
  }
}

std::vector<Plan> grid_plans() {
  return {
      {R"("players":2,"holes":2)",
       Style::any,
       {cut, dealer_rotation, take_face_down, take_face_up, swap_face_down, swap_face_up,
        draw_and_flip, skip, put_out, reveal, tee_off_first, draw_first, already_drawn,
        already_face_up}},
      {R"("players":4,"holes":1,"last_shot":true,"skip":"one_down")",
       Style::hasty,
       {recut, last_shot, skip_not_allowed, card_unavailable}},
      {R"("players":3,"holes":1,"first_dealer":1,"last_shot":false,"skip":"never")",
       Style::any,
       {put_out}},
      {R"("players":2,"holes":1,"first_dealer":0,"last_shot":true,"turn_limit":7)",
       Style::any,
       {last_shot_past_limit}},
      {R"("players":6,"holes":1,"first_dealer":5,"skip":"always","turn_limit":12)",
       Style::stalling,
       {restock, turn_limit}},
      {R"("players":2,"holes":2,"first_dealer":0,"turn_limit":2)", Style::tying, {shared_win}},
      {R"("players":3,"holes":1,"first_dealer":2,"ties":"playoff","turn_limit":1)",
       Style::any,
       {playoff, playoff_sit_out}},
      {R"("players":2,"holes":1,"first_dealer":1,"ties":"playoff","turn_limit":1)",
       Style::tying,
       {repeated_playoff, playoff_limit}},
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
       {normal_outcomes, hard_outcomes, out_of_bounds, shared_lie, holed, tenth_grade,
        impact_on_tee, impact_not_held, impact_wrong_lie, card_unavailable}},
      {R"("players":3,"holes":3,"difficulty":"normal","impact_draw":"one")",
       Style::eager,
       {sharp_shooter, hawkeye, recovery, swing_master, reshuffler, opportunist, impact_not_recent,
        two_ruled_out}},
      {R"("players":2,"holes":2,"difficulty":"hard","impact_draw":"none")",
       Style::tying,
       {shared_win}},
      {with_decks(R"("players":1,"holes":3,"difficulty":"hard")", poor_grades, {1, 0, 1, 0, 0, 0}),
       Style::eager,
       {stroke_cap, past_stroke_cap, only_ruled_out, course_reshuffle}},
      {with_decks(R"("players":3,"holes":3)", poor_grades, {1, 1, 1, 1, 1, 0}),
       Style::eager,
       {impact_recycling, dropped_draw}},
      {with_decks(R"("players":1,"holes":3,"impact_draw":"one")", poor_grades, {8, 0, 0, 0, 0, 2}),
       Style::any,
       {impact_limit}},
  };
}

/// A hole of one turn each, in which seat 0 only turns up `cards`.
Moves show_grid(const grid::Rules& rules, grid::Grid cards, Random& random) {
  grid::CardPool others = rules.variant().deck();
  for (const grid::Slot slot : rules.variant().all_slots()) others.remove(cards[slot]);
  Moves moves;
  for (grid::State state(rules); !state.is_over(); Access::flow(rules, state).play(moves.back())) {
    const auto& table = Access::table(state);
    if (!is_chance(state.phase())) {
      moves.push_back(choose(rules, state, Style::stalling, random));
    } else if (table.seat == Seat{0} && table.slot != grid::Slot::none) {
      moves.push_back(rules.card(cards[table.slot]));
    } else {
      const grid::Card card = random.pick(others);
      others.remove(card);
      moves.push_back(rules.card(card));
    }
  }
  return moves;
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
    suite += score_vector(*ruleset, show_grid(rules, cards, random));
  }
  for (const Plan& plan : grid_plans()) add_games<grid::State>(game, plan, random, suite);
  return suite;
}

}  // namespace cardgolf::verifier
