#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "cli/commands.hpp"
#include "cli/library.hpp"

namespace cardgolf::cli {

/// The flags of every command that starts a game: one for each rule option, and --cards.
class RuleFlags {
 public:
  void add_to(CLI::App& command);
  /// Only --game and --players, which decide the deck of a grid game.
  void add_deck_flags_to(CLI::App& command);

  /// The game that they name, if they do.
  [[nodiscard]] std::optional<int> game() const;
  /// Whether any of them was given.
  [[nodiscard]] bool any() const;
  /// Without --game it is `game`, or Golf-Go if --cards is given. `players` stands in for
  /// --players where that is left out.
  [[nodiscard]] Owned<cardgolf_rules> rules(std::optional<int> players = std::nullopt,
                                            std::string_view game = "play_nine") const;

 private:
  std::array<std::optional<std::string>, 10> options_;
  std::optional<std::string> cards_;
};

/// Golf-Go with the card set in a file. An error names the file and the cell.
[[nodiscard]] Owned<cardgolf_rules> rules_with_cards(const std::string& path);

}  // namespace cardgolf::cli
