// Seeded random games, with random options and card sets, that reach the rare situations.
#pragma once

#include <cstdint>
#include <string>

#include "cardgolf/random.hpp"
#include "support.hpp"

namespace api {

/// The trials below this number have every kind of event between them.
inline constexpr int trial_count = 32;

/// One game and its players. Half of the trials have a dealer.
class Trial {
 public:
  explicit Trial(int number);

  [[nodiscard]] const cardgolf_rules* rules() const { return rules_; }
  [[nodiscard]] cardgolf_game* game() const { return game_; }
  [[nodiscard]] uint32_t flags() const { return flags_; }

  /// Plays one move, or returns false if the game is over.
  bool step();
  /// The move that step() played.
  [[nodiscard]] int32_t last_move() const { return last_move_; }

  /// For the test's own choices, which do not change how the game goes.
  int below(int count) { return spare_.below(count); }
  int32_t any_of(const Ids& items) { return items[below(length(items))]; }
  int32_t any_viewer() { return any_of(viewers(game_)); }

 private:
  enum class Style : std::uint8_t { plain, stalling, playoff, golf_go };

  void begin(uint64_t seed);
  int32_t choose();

  Style style_;
  uint32_t flags_;
  cardgolf::Random moves_;
  cardgolf::Random spare_;
  Rules rules_;
  Game game_;
  int32_t last_move_ = CARDGOLF_NONE;
};

/// Calls `body(trial)` for each trial. What it throws says which one it was.
template <class Body>
void for_each_trial(Body body) {
  for (int number = 0; number < trial_count; ++number) {
    try {
      Trial trial(number);
      body(trial);
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(format("trial {}: {}", number, error.what()));
    }
  }
}

/// Calls `body(trial)` at every position of every trial, the first and the last too.
template <class Body>
void for_each_position(Body body) {
  for_each_trial([&](Trial& trial) {
    body(trial);
    while (trial.step()) body(trial);
  });
}

}  // namespace api
