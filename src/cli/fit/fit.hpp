// cardgolf verify --fit: the fewest changes of options that explain a log.
#pragma once

#include <map>
#include <string>

#include "cli/fit/log.hpp"
#include "cli/fit/record.hpp"
#include "cli/verify/referee.hpp"

namespace cardgolf::cli::fit {

struct Fit {
  Changes changes;
  std::string words;  ///< Whole lines, for people.
};

/// By cardgolf_game_kind. With `complete`, a game that is not over counts as a failure.
[[nodiscard]] std::map<int, Fit> fit_each_game(const Log& log, bool complete);

/// The verdict on an entry under the fit of its game, as JSON.
[[nodiscard]] std::string verdict_on(const Entry& entry, const std::map<int, Fit>& fits,
                                     Referee& referee);

}  // namespace cardgolf::cli::fit
