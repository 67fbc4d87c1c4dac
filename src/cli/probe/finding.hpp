#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "cli/probe/script.hpp"

namespace cardgolf::cli::probe {

enum class Kind : std::uint8_t {
  allows_illegal_move,
  refuses_legal_move,
  refusal_changes_table,
  wrong_state,
  wrong_score,
  wrong_winners,
  crash,
  hang,
  bad_answer,
};

[[nodiscard]] const char* name_of(Kind kind);

/// What tells one fault from another.
struct Cause {
  Kind kind = Kind::crash;
  std::string where{};  ///< The rule and the phase, where those matter.
  /// The kinds of move, the keys of the table that are wrong, or the patterns in a misscored grid.
  std::set<std::string> marks{};

  /// Whether `other` may well be this same fault.
  [[nodiscard]] bool explains(const Cause& other) const;
  [[nodiscard]] bool is_breakdown() const { return kind >= Kind::crash; }
};

/// One place where the engine went wrong.
struct Finding {
  Cause cause;
  std::string message;
  Script script;                        ///< As much as it takes to get there.
  std::string record;                   ///< What the engine did, for the verifier.
  std::string tried{};                  ///< The sort of attempt that showed it, if one did.
  std::vector<std::string> requests{};  ///< The lines that show it again.
};

/// The shortest finding of each fault.
[[nodiscard]] std::vector<Finding> distinct(std::vector<Finding> findings);

}  // namespace cardgolf::cli::probe
