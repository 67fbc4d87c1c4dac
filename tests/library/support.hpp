// Files, JSON and snapshots for the tests of the C ABI.
#pragma once

#include <cstring>
#include <initializer_list>
#include <span>
#include <string>
#include <vector>

#include "api.hpp"
#include "base/format.hpp"
#include "json/node.hpp"

namespace api {

using cardgolf::format;
namespace json = cardgolf::json;

/// `path` starts at the root of the source tree.
std::string read_file(const std::string& path);
std::vector<std::string> read_lines(const std::string& path);
std::vector<std::string> split(const std::string& text, char separator);

/// `text` with each `old` replaced. There must be one.
std::string replaced(std::string text, std::string_view old, std::string_view with);
std::string repeated(std::string_view text, std::size_t times);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// The inverse of cardgolf_name().
int32_t value_of(int32_t names, std::string_view name);

/// All numbers in `node`, in order. Null is CARDGOLF_NONE, and a name is its value in `names`.
Ids numbers(const json::Node& node, int32_t names = -1);

/// The value at `key` in a JSON object, as JSON.
std::string member(std::string_view object, std::string_view key);

/// A struct as numbers, to compare and print.
template <class Struct>
Ids fields(const Struct& value) {
  Ids all(sizeof(Struct) / sizeof(int32_t));
  std::memcpy(all.data(), &value, sizeof(Struct));
  return all;
}

inline bool is_golf_go(const cardgolf_game* game) {
  return info(game).game == CARDGOLF_GAME_GOLF_GO;
}
inline cardgolf_view view(const cardgolf_game* game, int32_t viewer = referee) {
  return get<cardgolf_view>(cardgolf_game_view, game, viewer);
}
inline cardgolf_grid_view grid_view(const cardgolf_game* game, int32_t viewer = referee) {
  return get<cardgolf_grid_view>(cardgolf_game_grid_view, game, viewer);
}
inline cardgolf_golf_go_view golf_go_view(const cardgolf_game* game, int32_t viewer = referee) {
  return get<cardgolf_golf_go_view>(cardgolf_game_golf_go_view, game, viewer);
}
inline std::vector<cardgolf_event> events(const cardgolf_game* game, int32_t viewer = referee,
                                          int32_t since = 0) {
  return list<cardgolf_event>(cardgolf_game_events, game, viewer, since);
}
inline cardgolf_move parts(const cardgolf_rules* rules, int32_t move) {
  return get<cardgolf_move>(cardgolf_rules_describe_move, rules, move);
}

/// One entry of a record's moves.
struct Action {
  int32_t move;         ///< CARDGOLF_NONE for a retirement.
  int32_t seat = none;  ///< CARDGOLF_NONE for chance, or for the seat to move.

  bool operator==(const Action&) const = default;
};
int32_t try_action(cardgolf_game* game, Action action);
inline void apply(cardgolf_game* game, Action action) { check(try_action(game, action)); }
/// As the game's save lists them.
std::vector<Action> actions(const cardgolf_game* game);

int32_t move_id(const cardgolf_game* game, std::string_view move);
/// Plays moves such as "flip a1".
void play(cardgolf_game* game, std::initializer_list<std::string_view> moves);

/// Any 32 bytes, different for each `seed`.
GameKey key_from(uint64_t seed);

/// The bytes of every kind of view that `viewer` has.
std::string all_views(const cardgolf_game* game, int32_t viewer);

/// Where a copy of the game ends after a fixed playout, which depends on the dealer's cards.
std::string future(const cardgolf_game* game);

}  // namespace api
