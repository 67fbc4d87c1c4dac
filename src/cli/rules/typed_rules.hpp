#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "cli/library.hpp"
#include "json/node.hpp"

namespace cardgolf::cli {

/// The flag for an option's key: "--turn-limit".
[[nodiscard]] std::string flag_for(std::string_view key);

/// Rules as a command line gives them. A flag overrides --rules, which overrides the defaults.
class TypedRules {
 public:
  /// The value of an option's flag. For "cards" it is the name of a file.
  void set(const std::string& key, const std::string& typed);
  /// The value of --rules: JSON, or a file of it. A record or a view gives its own rules.
  void read(const std::string& json_or_path);

  /// Whether anything was given.
  [[nodiscard]] bool any() const { return !flags_.empty() || !source_.empty(); }
  /// The game, if it was given. A card set means Golf-Go.
  [[nodiscard]] std::optional<int> game() const;
  /// How many play, if --players or else the handicaps say so.
  [[nodiscard]] std::optional<int> players() const;

  /// `players` and `game` stand in for those that were not given.
  [[nodiscard]] Owned<cardgolf_rules> rules(std::optional<int> players = std::nullopt,
                                            std::string_view game = "play_nine") const;
  /// Whatever was not given comes from the object `defaults`.
  [[nodiscard]] Owned<cardgolf_rules> rules_over(const json::Node& defaults) const;

 private:
  [[nodiscard]] bool has_flag(std::string_view key) const;
  [[nodiscard]] std::string flag_as_json(int game, const std::string& key) const;
  [[nodiscard]] std::string with_source(const std::string& complaint) const;

  std::map<std::string, std::string> flags_;
  json::Value listed_ = json::parse("{}");  ///< What --rules gave.
  std::string source_;                      ///< What messages call that.
  std::optional<int> listed_game_;
};

/// Golf-Go with the card set in a file. An error names the file and the cell.
[[nodiscard]] Owned<cardgolf_rules> rules_with_cards(const std::string& path);

}  // namespace cardgolf::cli
