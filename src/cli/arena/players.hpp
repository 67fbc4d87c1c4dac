// The bots that --bot names.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <string>

#include "cardgolf.h"
#include "cli/bots/strength.hpp"
#include "cli/system/process.hpp"

namespace cardgolf::cli::arena {

/// One thread's copy of a bot.
class Player {
 public:
  Player() = default;
  virtual ~Player() = default;
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  virtual void start_game(std::uint64_t seed) = 0;
  /// A legal move for the seat to move, or a Fault.
  [[nodiscard]] virtual std::int32_t choose(const cardgolf_game* game) = 0;
};

/// One --bot, shared by all threads.
class Entrant {
 public:
  /// Fails unless `name` is a Strength or starts with "exec:".
  Entrant(const std::string& name, Seconds timeout);

  /// The entrant and the rules must outlive the player.
  [[nodiscard]] std::unique_ptr<Player> make_player(const cardgolf_rules* rules) const;

 private:
  Strength strength_;
  std::string command_;
  Seconds timeout_;
  /// Games in a row in which the command timed out, or failed before its first move.
  std::unique_ptr<std::atomic<int>> strikes_ = std::make_unique<std::atomic<int>>(0);
};

}  // namespace cardgolf::cli::arena
