#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/rule_flags.hpp"

namespace cardgolf::cli::advise {

/// A position as someone at a real table types it. They sit in seat 0 and are to move.
struct TableFlags {
  std::optional<int> hole;
  std::optional<std::string> discards;

  std::optional<std::string> grid;
  std::vector<std::string> rivals;
  std::optional<std::string> top;
  std::optional<std::string> drawn;
  std::optional<std::string> totals;

  std::optional<std::string> lie;
  std::optional<int> par;
  std::optional<int> strokes;
  std::optional<std::string> grades;
  std::optional<std::string> hand;
  std::optional<std::string> hard;
  std::optional<int> ruled_out;

  void add_to(Arguments& arguments);

  [[nodiscard]] bool any_for_grid() const {
    return grid || !rivals.empty() || top || drawn || totals;
  }
  [[nodiscard]] bool any_for_golf_go() const {
    return lie || par || strokes || grades || hand || hard || ruled_out;
  }
  [[nodiscard]] bool any() const { return hole || discards || any_for_grid() || any_for_golf_go(); }

  /// The short JSON view that they describe.
  [[nodiscard]] std::string view(const RuleFlags& rule_flags) const;
};

}  // namespace cardgolf::cli::advise
