// Playing the games of a run. docs/bots.md defines how a game's number gives its seeds and seats.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cardgolf.h"
#include "cli/arena/players.hpp"

namespace cardgolf::cli::arena {

/// A win in parts that any number of winners can share evenly.
inline constexpr int parts_of_a_win = 60;

struct Contest {
  const cardgolf_rules* rules = nullptr;
  std::vector<std::string> names;
  std::vector<Entrant> entrants;
  std::uint64_t first_seed = 0;
  std::uint64_t games = 0;
  bool keep_records = false;

  [[nodiscard]] int players() const { return static_cast<int>(entrants.size()); }
  [[nodiscard]] std::uint64_t seed_of(std::uint64_t game) const {
    return first_seed + (game / players());
  }
  [[nodiscard]] int rotation_of(std::uint64_t game) const {
    return static_cast<int>(game % players());
  }
};

struct Forfeit {
  int bot;
  std::string reason;
};

/// How one game ended. The arrays are by bot, not by seat.
struct Result {
  std::uint64_t game = 0;
  std::array<int, CARDGOLF_MAX_PLAYERS> win_parts{};
  std::array<int, CARDGOLF_MAX_PLAYERS> strokes{};  ///< Without handicaps.
  int holes = 0;  ///< A forfeited game counts neither holes nor strokes.
  std::optional<Forfeit> forfeit;
  std::string record;
};

/// Calls `report` for each game in order, one call at a time. A signal ends the run early.
void play_contest(const Contest& contest, int threads,
                  const std::function<void(const Result&)>& report);

}  // namespace cardgolf::cli::arena
