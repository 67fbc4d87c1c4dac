// Prints the tables of docs/golf-go-solver.md. It takes no arguments.
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <numeric>
#include <string_view>
#include <vector>

#include "bots/golf_go/common.hpp"
#include "cardgolf/game.hpp"
#include "cardgolf/golf_go/dealer.hpp"
#include "figures.hpp"

namespace {

using namespace cardgolf;
using namespace cardgolf::bots::golf;
using bots::GolfGoBot;
using bots::Level;
using golf_go::Difficulty;

constexpr int rounds = 400;  ///< Nine-hole rounds behind each row, shared among its players.
constexpr std::array<std::string_view, 3> difficulty_names{"normal", "hard", "mixed"};

void print_balance() {
  fmt::print(
      "| cards | players | against par | aggressive | neutral | defensive | counting changes "
      "| counting gains | hole in one |\n|---|---|---|---|---|---|---|---|---|\n");
  for (const Difficulty difficulty : {Difficulty::normal, Difficulty::hard, Difficulty::mixed}) {
    for (const int players : {1, 2, 4}) {
      const Rules rules = *Rules::make({.players = players, .difficulty = difficulty});
      const balance::Figures figures = balance::measure(rules, rounds / players);
      fmt::print("| {} | {} | {:+.2f} ± {:.2f} |", difficulty_names[to_int(difficulty)], players,
                 figures.total.mean(), figures.total.standard_error());
      for (const auto& share : figures.strictly_best) fmt::print(" {:.0f}% |", 100 * share.mean());
      fmt::print(" {:.0f}% | {:.2f} | {:.1f}% |\n", 100 * figures.counting_changes_shot.mean(),
                 figures.counting_gain.mean(), 100 * figures.hole_in_one.mean());
    }
  }
}

void print_levels() {
  fmt::print("\n| random | easy | medium | expert |\n|---|---|---|---|\n|");
  const Rules rules = *Rules::make();
  for (const Level level : {Level::random, Level::easy, Level::medium, Level::expert}) {
    const balance::Mean total = balance::totals(rules, level, 2 * rounds);
    fmt::print(" {:+.2f} ± {:.2f} |", total.mean(), total.standard_error());
  }
  fmt::print("\n");
}

/// In CPU milliseconds.
double time_to_advise(GolfGoBot& bot, const State& state, Move& best) {
  const std::clock_t start = std::clock();
  best = bot.advise(state).front().move;
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// A cold bot is new for every move; a warm one has played `warm_up` other games.
void print_times(std::string_view name, golf_go::Options options, bool warm) {
  constexpr int warm_up = 50;
  const Rules rules = *Rules::make(options);
  GolfGoBot bot(rules, Level::expert);
  std::vector<double> times;
  for (int seed = warm ? 0 : warm_up; seed < 2 * warm_up; ++seed) {
    Move best{};
    for (Game<State> game(rules, seed); !game.is_over(); static_cast<void>(game.apply(best))) {
      if (!warm) bot = GolfGoBot(rules, Level::expert);
      const double time = time_to_advise(bot, game.state(), best);
      if (seed >= warm_up) times.push_back(time);
    }
  }
  std::ranges::sort(times);
  const double mean = std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
  fmt::print("| {} | {} | {:.3f} | {:.3f} | {:.1f} |\n", name, warm ? "warm" : "cold", mean,
             times[times.size() / 2], times.back());
}

/// The slowest of several sets in which any shot can land anywhere, from a par 5's tee.
void print_worst_case() {
  double slowest = 0;
  Random random(1);
  for (int trial = 0; trial < 60; ++trial) {
    golf_go::CardSet set = golf_go::embedded_set();
    set.shot_grades.fill(golf_go::max_grade_copies);
    set.impact_cards.fill(golf_go::max_impact_copies);
    for (auto& outcomes : set.normal) {
      for (auto& row : outcomes) {
        for (Lie& spot : row) spot = static_cast<Lie>(random.below(golf_go::landing_count));
      }
    }
    const Rules rules = *Rules::make({.players = 1, .difficulty = Difficulty::normal}, set);
    Table table = practice_table(rules, Lie::tee5);
    table.grades = rules.grade_deck();
    for (int cards = 5 + (trial % 15); cards > 0; --cards) {
      table.hands[table.seat].add(random.pick(golf_go::detail::all_impacts));
    }
    GolfGoBot bot(rules, Level::expert);
    Move best{};
    slowest = std::max(slowest, time_to_advise(bot, Access::state<State>(table), best));
  }
  fmt::print("\nRandom tables, 120 grades, 5 to 19 Impact cards, cold: at most {:.0f} ms\n",
             slowest);
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): a maintainer's tool may end on an exception.
  print_balance();
  print_levels();
  fmt::print("\n| game | cache | mean ms | median ms | slowest ms |\n|---|---|---|---|---|\n");
  for (const bool warm : {false, true}) {
    print_times("default", {}, warm);
    print_times("`impact_draw` `one`", {.impact_draw = golf_go::ImpactDraw::one}, warm);
  }
  print_worst_case();
}
