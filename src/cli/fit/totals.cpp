#include "cli/fit/totals.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include "cli/fit/neighbours.hpp"
#include "cli/rules/games.hpp"

namespace cardgolf::cli::fit {
namespace {

/// Winners alone are weak evidence of handicaps: some would suit any wrong winner among a few
/// games.
constexpr int enough_games = 8;
constexpr int enough_upsets = 3;

using BySeat = std::array<int, CARDGOLF_MAX_PLAYERS>;

/// A game's sums of scores, without handicaps.
struct Sums {
  int players = 0;
  BySeat last{};
  std::optional<BySeat> peak{};  ///< The highest after any earlier hole.
  std::vector<int> leaders{};
  bool ends_early = false;
};

struct Guess {
  BySeat handicaps{};
  int target = 0;
};

std::optional<Sums> sums_of(const Result& result, int most_holes) {
  if (result.scores.empty()) return std::nullopt;
  Sums sums{.players = static_cast<int>(result.scores.front().size()),
            .leaders = result.leaders,
            .ends_early = std::ssize(result.scores) < most_holes};
  const auto is_seat = [&](int seat) { return seat >= 0 && seat < sums.players; };
  if (!is_seat(0) || sums.players > CARDGOLF_MAX_PLAYERS) return std::nullopt;
  if (!std::ranges::all_of(sums.leaders, is_seat)) return std::nullopt;
  for (const std::vector<int>& row : result.scores) {
    if (std::ssize(row) != sums.players) return std::nullopt;
    if (&row != &result.scores.front() && !sums.peak) sums.peak = sums.last;
    for (int seat = 0; seat < sums.players; ++seat) {
      if (sums.peak) (*sums.peak)[seat] = std::max((*sums.peak)[seat], sums.last[seat]);
      sums.last[seat] += row[seat];
    }
  }
  return sums;
}

/// By how many strokes the game should have ended sooner or later.
int target_miss(const Sums& game, const Guess& guess) {
  if (guess.target == 0) return 0;
  const auto highest = [&](const BySeat& sums) {
    int most = sums[0] + guess.handicaps[0];
    for (int seat = 1; seat < game.players; ++seat) {
      most = std::max(most, sums[seat] + guess.handicaps[seat]);
    }
    return most;
  };
  return (game.peak ? std::max(0, highest(*game.peak) + 1 - guess.target) : 0) +
         (game.ends_early ? std::max(0, guess.target - highest(game.last)) : 0);
}

/// The same, plus the strokes by which its leaders do not lead.
int miss(const Sums& game, const Guess& guess) {
  int strokes = target_miss(game, guess);
  const auto total = [&](int seat) { return game.last[seat] + guess.handicaps[seat]; };
  for (int seat = 0; seat < game.players; ++seat) {
    const int margin = std::ranges::count(game.leaders, seat) > 0 ? 0 : 1;
    for (const int leader : game.leaders)
      strokes += std::max(0, total(leader) + margin - total(seat));
  }
  return strokes;
}

/// The target that suits most games, and among those the roundest.
int best_target(const std::vector<Sums>& games, const BySeat& handicaps, int most) {
  const auto rank = [&](int target) {
    const auto misses = std::ranges::count_if(
        games, [&](const Sums& game) { return target_miss(game, {handicaps, target}) > 0; });
    return std::array<std::ptrdiff_t, 4>{misses, target % 50 != 0, target % 10 != 0,
                                         target % 5 != 0};
  };
  int best = 1;
  for (int target = 2; target <= most; ++target) {
    if (rank(target) < rank(best)) best = target;
  }
  return best;
}

/// Moves any set of the numbers by one stroke together, for as long as that helps.
Guess nearest_guess(const std::vector<Sums>& games, Guess guess) {
  const int players = games.front().players;
  const auto cost = [&](const Guess& other) {
    std::pair<int, int> misses_and_size;
    for (const Sums& game : games) misses_and_size.first += miss(game, other);
    for (const int handicap : other.handicaps) misses_and_size.second += std::abs(handicap);
    return misses_and_size;
  };
  for (auto least = cost(guess), before = decltype(least){-1, -1}; least != before;) {
    before = least;
    for (int set = 1; set < 2 << players; ++set) {
      for (const int step : {-1, 1}) {
        Guess next = guess;
        for (int seat = 0; seat < players; ++seat) next.handicaps[seat] += step * (set >> seat & 1);
        if (guess.target != 0) next.target = std::max(1, next.target + (step * (set >> players)));
        if (cost(next) >= least) continue;
        least = cost(next);
        guess = next;
      }
    }
  }
  return guess;
}

/// Handicaps that suit all the games but a tenth, which may have bugs.
std::optional<BySeat> infer_handicaps(std::vector<Sums> games, Guess guess) {
  const auto miss_of = [&](const Sums& game) { return miss(game, guess); };
  const auto upsets = std::ranges::count_if(games, miss_of);
  if (upsets == 0 || (upsets < enough_upsets && games.size() < enough_games)) return std::nullopt;
  if (std::ranges::count(games, games.front().players, &Sums::players) < std::ssize(games)) {
    return std::nullopt;
  }
  for (std::size_t spare = games.size() / 10;; --spare) {
    guess = nearest_guess(games, guess);
    const auto worst = std::ranges::max_element(games, {}, miss_of);
    if (miss_of(*worst) == 0) return guess.handicaps;
    if (spare == 0) return std::nullopt;
    games.erase(worst);
  }
}

/// The first claim of totals may come before the first hole's end, just after it, or at the game's.
std::vector<BySeat> claimed_handicaps(const Records& records) {
  std::vector<BySeat> all;
  for (const Record* record : records) {
    const Result& result = record->result();
    if (result.first_totals.empty() || result.first_totals.size() > CARDGOLF_MAX_PLAYERS) continue;
    BySeat handicaps{};
    std::ranges::copy(result.first_totals, handicaps.begin());
    all.push_back(handicaps);
    for (const std::vector<int>& row : result.scores) {
      if (row.size() != result.first_totals.size()) break;
      std::ranges::transform(row, handicaps, handicaps.begin(),
                             [](int score, int total) { return total - score; });
      if (&row == &result.scores.front() || &row == &result.scores.back()) all.push_back(handicaps);
    }
    if (all.size() > 3) break;
  }
  return all;
}

/// A target that is to be solved for has a stand-in in `changes`.
void add_solutions(const Records& records, const Changes& changes,
                   std::vector<Changes>& solutions) {
  constexpr std::size_t most_games = 200;
  std::vector<Sums> games;
  for (const Record* record : records) {
    const Owned<cardgolf_rules> rules = record->rules(changes);
    const auto sums = rules ? sums_of(record->result(), describe(rules.get()).holes) : std::nullopt;
    if (sums && games.size() < most_games) games.push_back(*sums);
  }
  const bool has_target = changes.contains("target");
  if (has_target && std::ranges::none_of(games, &Sums::ends_early)) return;
  const auto target_for = [&](const BySeat& handicaps) {
    return has_target
               ? best_target(games, handicaps,
                             range_of(option_schemas(records.front()->game()).at("target")).most)
               : 0;
  };

  std::vector<BySeat> choices = claimed_handicaps(records);
  if (choices.empty()) {
    if (const auto inferred = infer_handicaps(games, {.target = target_for({})}))
      choices = {*inferred};
  }
  choices.emplace_back();
  const Owned<cardgolf_rules> rules = records.front()->rules(changes);
  for (const BySeat& handicaps : choices) {
    Changes& solution = solutions.emplace_back(changes);
    if (has_target) solution["target"] = std::to_string(target_for(handicaps));
    if (!rules || handicaps == BySeat{}) continue;
    solution["handicaps"] =
        list_text({handicaps.begin(), handicaps.begin() + describe(rules.get()).players});
  }
}

}  // namespace

std::vector<Changes> solve_totals(const Records& records, Changes changes) {
  std::vector<Changes> solutions;
  changes.erase("handicaps");
  changes.erase("target");
  add_solutions(records, changes, solutions);

  const auto holes_of = [](const Record* record) { return record->result().scores.size(); };
  const auto [shortest, longest] = std::ranges::minmax(records, {}, holes_of);
  if (!option_schemas(records.front()->game()).find("target") ||
      holes_of(shortest) == holes_of(longest))
    return solutions;
  changes["target"] = "1";
  changes.erase("holes");
  add_solutions(records, changes, solutions);
  for (const std::size_t holes : {std::size_t{CARDGOLF_MAX_HOLES}, holes_of(longest)}) {
    changes["holes"] = std::to_string(holes);
    add_solutions(records, changes, solutions);
  }
  return solutions;
}

}  // namespace cardgolf::cli::fit
