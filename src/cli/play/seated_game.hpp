// A game with its seats, and what the screens of `cardgolf play` share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/library.hpp"
#include "cli/play/seating.hpp"
#include "cli/terminal/text.hpp"
#include "json/node.hpp"

namespace cardgolf::cli {

struct SeatedGame {
  SeatedGame(Owned<cardgolf_game> played, const Levels& levels);

  [[nodiscard]] bool is_golf_go() const noexcept { return info.game == CARDGOLF_GAME_GOLF_GO; }
  [[nodiscard]] bool is_human(int seat) const noexcept { return seat >= 0 && !bots[seat]; }
  /// Those who have retired do not count.
  [[nodiscard]] int humans() const;
  [[nodiscard]] bool has_retired(int seat) const;
  /// An option as it is in force, whether or not it is the default.
  [[nodiscard]] json::Node option(std::string_view key) const;
  [[nodiscard]] int to_move() const { return cardgolf_game_to_move(game.get()); }

  [[nodiscard]] cardgolf_view view(int viewer) const;
  [[nodiscard]] cardgolf_grid_view grid_view(int viewer) const;
  [[nodiscard]] cardgolf_golf_go_view golf_go_view(int viewer) const;

  /// Safe to print, and at most `width` columns wide.
  [[nodiscard]] std::string name(int seat, int width = 24) const;
  /// Such as "Hole 3 of 9" or "Playoff hole 1".
  [[nodiscard]] std::string hole_title(int hole) const;
  [[nodiscard]] cardgolf_move parts_of(int move) const;
  [[nodiscard]] std::string slot_text(int slot) const;
  /// A grid card in brackets, coloured by what it counts. With `width` 2, all are equally wide.
  [[nodiscard]] std::string card_face(int card, const Paint& paint, int width = 1) const;

  Owned<cardgolf_game> game;
  Owned<cardgolf_rules> rules;
  cardgolf_rules_info info;
  json::Value options;
  std::vector<Owned<cardgolf_bot>> bots;  ///< Null in a human's seat.
  std::vector<std::string> names;
};

/// One of the library's names, such as "sharp_shooter", with spaces.
[[nodiscard]] std::string spoken(int names, int value);

/// The table as the player to move sees it.
[[nodiscard]] std::string grid_board(const SeatedGame& seated, const Paint& paint);
[[nodiscard]] std::string golf_go_board(const SeatedGame& seated, const Paint& paint);
/// The revealed grids of the last finished hole, with their cancels and bonuses.
[[nodiscard]] std::string revealed_grids(const SeatedGame& seated, const Paint& paint);

}  // namespace cardgolf::cli
