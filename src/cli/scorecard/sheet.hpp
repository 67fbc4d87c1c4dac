// One game's scorecard, whether it is blank, comes from a record or is kept by hand.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cardgolf.h"
#include "cli/terminal/text.hpp"

namespace cardgolf::cli {

struct Sheet {
  struct Row {
    std::optional<int> par;
    std::vector<std::optional<int>> scores;  ///< One for each seat.
  };

  /// Blank, with a column for each player of the rules.
  explicit Sheet(const cardgolf_rules* rules);
  /// As the game stands.
  explicit Sheet(const cardgolf_game* played);

  [[nodiscard]] bool has_par() const noexcept { return game == CARDGOLF_GAME_GOLF_GO; }
  [[nodiscard]] int players() const noexcept { return static_cast<int>(names.size()); }
  /// A score or total as it is written down: against par, "+1", "E" or "-2".
  [[nodiscard]] std::string written(std::optional<int> score) const;
  /// The seat's name, or "Player 1". It is not yet safe to show.
  [[nodiscard]] std::string name(int seat) const;

  int game = 0;                    ///< A cardgolf_game_kind.
  std::vector<std::string> names;  ///< "" for a player with no name.
  std::vector<Row> holes;
  std::vector<Row> playoffs;
  std::vector<int> totals;    ///< Empty until there is a score.
  std::vector<int> winners;   ///< Empty until the game is over.
  std::optional<int> dealer;  ///< Of the first hole that is not finished.
  bool embedded_set = false;  ///< Golf-Go was played with our own tables.
};

inline constexpr std::string_view embedded_set_notice =
    "The outcome tables are cardgolf's own, not the publisher's.";

[[nodiscard]] std::string_view game_title(int game);

/// A line of the card as it is shown: a hole, a playoff hole or the totals.
struct SheetLine {
  std::string label;
  std::string par;
  std::vector<std::string> cells;
  bool is_total = false;
};
[[nodiscard]] std::vector<SheetLine> sheet_lines(const Sheet& sheet);

/// Who has won or who deals, or "". `show` makes a name safe.
[[nodiscard]] std::string standing(const Sheet& sheet, std::string (*show)(std::string_view));

/// The scoring table that is printed beside the card.
struct ScoringLine {
  std::string what;
  std::string counts;
};
[[nodiscard]] std::vector<ScoringLine> scoring_table(int game);

/// With `to_date`, holes that have not been started are left out.
[[nodiscard]] std::string sheet_text(const Sheet& sheet, const Paint& paint, bool to_date = false);
[[nodiscard]] std::string scoring_text(int game, const Paint& paint);
/// One line.
[[nodiscard]] std::string sheet_json(const Sheet& sheet);
/// A whole document, each of whose pages fits A4 and Letter.
[[nodiscard]] std::string sheets_html(const std::vector<Sheet>& sheets);

}  // namespace cardgolf::cli
