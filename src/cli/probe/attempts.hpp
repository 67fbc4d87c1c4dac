#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "cli/probe/script.hpp"

namespace cardgolf::cli::probe {

/// A move to try, and what the rules say to it.
struct Attempt {
  Step step;
  std::int32_t refusal = CARDGOLF_OK;
  std::string where;  ///< Such as "already_face_up in the phase tee_off".
  std::string verb;

  /// An engine that mishandles one attempt will likely mishandle the others of its sort.
  [[nodiscard]] std::string sort() const { return verb + ' ' + where; }
};

[[nodiscard]] Attempt attempt_at(const Rules& rules, const Table& table, Step step);

/// Chooses which illegal moves to try. Trying all of them at every step would take ten times as
/// long.
class Attempts {
 public:
  Attempts() = default;
  /// Makes every attempt of one sort, and no others.
  explicit Attempts(std::string sort) : only_(std::move(sort)), is_narrow_(true) {}

  /// One in turn, and each that has not been tried in a situation like this one.
  [[nodiscard]] std::vector<Attempt> choose(const Rules& rules, const Table& table,
                                            bool by_any_seat);

  [[nodiscard]] bool wants(const Attempt& attempt) const {
    return is_narrow_ ? attempt.sort() == only_ : !settled_.contains(attempt.sort());
  }
  /// Leaves a sort out from now on, so that games can get past its fault.
  void settle(const std::string& sort) {
    settled_.insert(sort);
    tried_.clear();  // Some that were chosen came after the fault, and were never made.
  }

 private:
  std::string only_;
  bool is_narrow_ = false;
  std::set<std::string> settled_;
  std::set<std::pair<std::vector<int>, std::pair<int, int>>> tried_;  ///< With move and rule.
  std::size_t turn_ = 0;
};

}  // namespace cardgolf::cli::probe
