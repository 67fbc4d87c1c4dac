// A record played again, with advice at each decision.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/bots/advice.hpp"

namespace cardgolf::cli::review {

struct Decision {
  /// What the move played cost in chances of winning the match. Its `loss` is the cost in strokes.
  [[nodiscard]] double win_cost() const;
  /// Whether either cost is large enough to show.
  [[nodiscard]] bool is_error() const;

  Advice played;
  Advice best;
  std::string table;  ///< For an error, what the player saw.
};

struct Step {
  int entry;  ///< Its place in the record's `moves`.
  int hole;
  int seat;
  std::vector<int> sitting_out;      ///< The seats that have retired, or have missed a playoff.
  std::optional<Decision> decision;  ///< Empty if the seat retires.
};

/// The decisions and retirements of `record`, which has been loaded whole as `whole`. Advice is
/// only for the seat to move, so a flip out of turn in a tee-off is left out.
[[nodiscard]] std::vector<Step> steps_of(const std::string& record, const cardgolf_game* whole,
                                         int level);

}  // namespace cardgolf::cli::review
