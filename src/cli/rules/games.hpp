// What the library says of each game and its options. The program itself knows none of that.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/library.hpp"
#include "json/node.hpp"

namespace cardgolf::cli {

/// The cardgolf_game_kind of a name such as "play_nine".
[[nodiscard]] int game_named(std::string_view name);
[[nodiscard]] std::string game_title(int game);
/// The JSON Schema of each of the game's options, by key.
[[nodiscard]] json::Node option_schemas(int game);

struct SeatRange {
  int least;
  int most;
};
[[nodiscard]] SeatRange seat_range(int game);

/// The rules as parsed JSON, in which a house rule appears only if it is in force.
[[nodiscard]] json::Value options_of(const cardgolf_rules* rules);
/// An object with the options that are not the defaults for that game, players and holes.
[[nodiscard]] json::Value changed_options(const cardgolf_rules* rules);
/// The reverse. Throws a Failure if `changes` make no game.
[[nodiscard]] Owned<cardgolf_rules> rules_with_changes(int game, int players, int holes,
                                                       const json::Node& changes);
/// The value that `key` has in an object of options, or else its default.
[[nodiscard]] json::Node option_in_force(int game, const json::Value& options,
                                         std::string_view key);

/// Each changed option, as in "Flip as a turn: yes", but for the keys in `left_out`.
[[nodiscard]] std::vector<std::string> changes_in_words(int game, const json::Value& changes,
                                                        Names left_out = {});
/// Those as whole lines for a terminal, or "" if the rules are the defaults.
[[nodiscard]] std::string changes_text(const cardgolf_rules* rules);

}  // namespace cardgolf::cli
