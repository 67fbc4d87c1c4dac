// How each player's chances of winning changed during a game, and what changed them.
#pragma once

#include <string>
#include <vector>

#include "cli/library.hpp"
#include "cli/review/steps.hpp"
#include "cli/scorecard/sheet.hpp"

namespace cardgolf::cli::review {

/// In chances of winning, end = start - errors + gifts + luck + retirements.
struct Account {
  double start = 0;
  double errors = 0;
  double gifts = 0;  ///< What the rivals' errors gave.
  double luck = 0;
  double retirements = 0;
  double end = 0;

  int decision_count = 0;
  int error_count = 0;
  double strokes_lost = 0;  ///< By errors.
  double strokes_luck = 0;  ///< Saved by luck.
  std::vector<int> worst;   ///< Places in Review::steps of the costliest errors, the worst first.
};

/// Each seat's chance of winning. They add up to 1.
using Chances = std::vector<double>;

struct Review {
  /// `game` is `record`, loaded. Each account lists at most `most_errors`.
  Review(const std::string& record, const cardgolf_game* game, int advice_level, int most_errors);

  [[nodiscard]] bool is_over() const { return !sheet.winners.empty(); }
  [[nodiscard]] bool is_solo() const { return sheet.players() == 1; }
  [[nodiscard]] bool is_playoff(int hole) const;

  Owned<cardgolf_rules> rules;
  Sheet sheet;
  int level;
  int holes_scored;  ///< Without playoff holes.
  std::vector<Step> steps;
  std::vector<Chances> chances;   ///< At the start, after each step, and at the end.
  std::vector<Account> accounts;  ///< By seat.
};

}  // namespace cardgolf::cli::review
