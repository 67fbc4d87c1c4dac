#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include "cardgolf/types.hpp"

namespace cardgolf {

/// The C ABI's status values. Every Refusal is one too.
enum class Status : std::int8_t {
  ok = 0,
  invalid_argument = -10,
  out_of_memory = -11,
  bad_input = -12,
  too_large = -13,
  history_needed = -14,
  seed_needed = -15,
  rules_differ = -16,
  nothing_to_undo = -17,
  not_scored = -18,
  wrong_game = -19,
  impossible_grid = -20,
  impossible_position = -21,
  system_failure = -22,
  key_needed = -23,
  stale_cursor = -24,
  wrong_score = -80,
  wrong_winners = -81,
  wrong_seat = -82,
  wrong_legal_moves = -83,
  wrong_state = -84,
  wrong_card = -85,
  wrong_deck = -86,
  incomplete = -87,
};

[[nodiscard]] constexpr Status to_status(Refusal refusal) noexcept {
  return static_cast<Status>(refusal);
}

/// How the services report a failure that needs a sentence. The C ABI catches it.
class Error : public std::runtime_error {
 public:
  Error(Status status, const std::string& message) : runtime_error(message), status_(status) {}
  [[nodiscard]] Status status() const noexcept { return status_; }

 private:
  Status status_;
};

}  // namespace cardgolf
