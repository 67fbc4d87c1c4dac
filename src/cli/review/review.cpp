#include "cli/review/review.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <numeric>
#include <optional>
#include <tuple>
#include <utility>

namespace cardgolf::cli::review {
namespace {

/// Advice gives only the mover's chance, so the others share the rest in the proportions they had.
Chances with_chance(Chances chances, int seat, double chance) {
  chances[seat] = 0;
  const double others = std::accumulate(chances.begin(), chances.end(), 0.0);
  for (double& other : chances) other = others > 0 ? other / others * (1 - chance) : 0;
  chances[seat] = others > 0 ? chance : 1;
  return chances;
}

/// Never quite 0 or 1, which would wipe out those proportions.
double uncertain(double chance) {
  constexpr double sliver = 1e-9;
  return std::clamp(chance, sliver, 1 - sliver);
}

Chances before_decision(Chances chances, const Step& step, const Decision& decision) {
  for (const int seat : step.sitting_out) chances[seat] = 0;
  return with_chance(std::move(chances), step.seat, uncertain(decision.best.win));
}

/// The first mover's chance, and the rest shared by how each other seat stood at its first move.
Chances opening_chances(const std::vector<Step>& steps, int players) {
  Chances chances(players, 1.0 / players);
  std::vector<int> movers;
  for (const Step& step : steps) {
    if (!step.decision || std::ranges::count(movers, step.seat) > 0) continue;
    movers.push_back(step.seat);
    chances[step.seat] = uncertain(step.decision->best.win);
  }
  if (movers.empty()) return chances;
  for (const int seat : steps.front().sitting_out) chances[seat] = 0;
  return with_chance(chances, movers.front(), chances[movers.front()]);
}

Chances result_of(const Sheet& sheet) {
  Chances chances(sheet.players());
  for (const int seat : sheet.winners) {
    chances[seat] = 1 / static_cast<double>(sheet.winners.size());
  }
  return chances;
}

/// Follows the chances through the game, and books each change to its cause.
void account_for_chances(Review& review) {
  Chances now(review.sheet.players());
  const auto change = [&](const Chances& next, double Account::* cause) {
    for (std::size_t seat = 0; seat < now.size(); ++seat) {
      review.accounts[seat].*cause += next[seat] - now[seat];
    }
    now = next;
  };
  change(opening_chances(review.steps, review.sheet.players()), &Account::start);
  review.chances.push_back(now);
  for (const Step& step : review.steps) {
    if (const auto& decision = step.decision) {
      change(before_decision(now, step, *decision), &Account::luck);
      if (decision->win_cost() > 0) {
        Account& mover = review.accounts[step.seat];
        const Chances after = with_chance(now, step.seat, uncertain(decision->played.win));
        mover.errors += now[step.seat] - after[step.seat];
        now[step.seat] = after[step.seat];
        change(after, &Account::gifts);
      }
    } else {
      change(with_chance(now, step.seat, 0), &Account::retirements);
    }
    review.chances.push_back(now);
  }
  if (review.is_over()) change(result_of(review.sheet), &Account::luck);
  review.chances.push_back(now);
  for (std::size_t seat = 0; seat < now.size(); ++seat) review.accounts[seat].end = now[seat];
}

/// Empty if the seat has not finished the hole.
std::optional<double> strokes_taken(const Review& review, int hole, int seat) {
  const Sheet& sheet = review.sheet;
  const int playoff = hole - review.holes_scored;
  if (playoff >= std::ssize(sheet.playoffs)) return std::nullopt;
  const Sheet::Row& row = playoff >= 0 ? sheet.playoffs[playoff] : sheet.holes[hole];
  const std::optional<int> score = row.scores[seat];
  if (!score || (sheet.has_par() && !row.par)) return std::nullopt;
  return *score + row.par.value_or(0);
}

/// Luck is how far the strokes expected fall between one decision and the next, or the hole's end.
void account_for_strokes(Review& review, int seat) {
  Account& account = review.accounts[seat];
  int hole = CARDGOLF_NONE;
  double expected = 0;
  const auto finish_hole = [&] {
    if (hole == CARDGOLF_NONE) return;
    account.strokes_luck += expected - strokes_taken(review, hole, seat).value_or(expected);
  };
  for (const Step& step : review.steps) {
    if (step.seat != seat || !step.decision) continue;
    if (step.hole == hole) {
      account.strokes_luck += expected - step.decision->best.strokes;
    } else {
      finish_hole();
    }
    hole = step.hole;
    expected = step.decision->played.strokes;
    account.strokes_lost += step.decision->played.loss;
    ++account.decision_count;
  }
  finish_hole();
}

void find_errors(Review& review, int seat, int most) {
  std::vector<int> places;
  for (int place = 0; place < std::ssize(review.steps); ++place) {
    const Step& step = review.steps[place];
    if (step.seat == seat && step.decision && step.decision->is_error()) places.push_back(place);
  }
  std::ranges::sort(places, {}, [&](int place) {
    const Decision& error = review.steps[place].decision.value();
    return std::tuple(-error.win_cost(), -error.played.loss, place);
  });
  Account& account = review.accounts[seat];
  account.error_count = static_cast<int>(places.size());
  account.worst.assign(places.begin(), places.begin() + std::min(account.error_count, most));
}

}  // namespace

Review::Review(const std::string& record, const cardgolf_game* game, int advice_level,
               int most_errors)
    : rules(make<cardgolf_rules>(cardgolf_game_rules, game)),
      sheet(game),
      level(advice_level),
      holes_scored(
          filled<cardgolf_view>(cardgolf_game_view, game, CARDGOLF_SPECTATOR).holes_scored),
      steps(steps_of(record, game, level)),
      accounts(sheet.players()) {
  account_for_chances(*this);
  for (int seat = 0; seat < sheet.players(); ++seat) {
    account_for_strokes(*this, seat);
    find_errors(*this, seat, most_errors);
  }
}

bool Review::is_playoff(int hole) const {
  return hole >= holes_scored &&
         (holes_scored == std::ssize(sheet.holes) || sheet.reached_target(holes_scored - 1));
}

}  // namespace cardgolf::cli::review
