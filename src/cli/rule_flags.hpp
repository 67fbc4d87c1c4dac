#pragma once

#include <string>

#include "cli/commands.hpp"
#include "cli/rules/typed_rules.hpp"

namespace cardgolf::cli {

/// The flags of every command that takes rules: --rules, --game, and one for each option in the
/// library's schemas.
class RuleFlags : public TypedRules {
 public:
  void add_to(CLI::App& command);
  /// For a command that has a --game of its own.
  void add_all_but_game_to(CLI::App& command);

 private:
  CLI::Option* add_flag(CLI::App& command, const std::string& key, const std::string& help);
};

}  // namespace cardgolf::cli
