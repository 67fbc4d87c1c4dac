// One game's scorecard, whether it is blank, comes from a record or is kept by hand.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/library.hpp"
#include "cli/terminal/text.hpp"
#include "json/node.hpp"

namespace cardgolf::cli {

struct Sheet {
  struct Row {
    [[nodiscard]] bool is_blank() const;

    std::optional<int> par;
    std::vector<std::optional<int>> scores;  ///< One for each seat.
  };
  /// A player who was added once play had begun, or who came back.
  struct Joiner {
    int seat;
    int hole;   ///< The first that they play from then on.
    int start;  ///< What their total has besides the scores of their holes.
  };

  /// Blank, with a column for each player of the rules.
  explicit Sheet(const cardgolf_rules* rules);
  /// As the game stands.
  explicit Sheet(const cardgolf_game* played);

  /// Gives a blank sheet these columns in place of the rules' own.
  void set_players(std::vector<std::string> player_names, std::vector<int> player_handicaps);

  /// The rules again, but for a card set.
  [[nodiscard]] Owned<cardgolf_rules> rules() const;
  [[nodiscard]] json::Node option(std::string_view key) const;
  [[nodiscard]] bool has_par() const noexcept { return game == CARDGOLF_GAME_GOLF_GO; }
  [[nodiscard]] int players() const noexcept { return static_cast<int>(names.size()); }
  /// A score or total as it is written down: against par, "+1", "E" or "-2".
  [[nodiscard]] std::string written(std::optional<int> score) const;
  /// The seat's name, or "Player 1". It is not yet safe to show.
  [[nodiscard]] std::string name(int seat) const;
  [[nodiscard]] std::vector<int> starting_totals() const;
  [[nodiscard]] bool has_retired(int seat) const;
  /// Whether the hole, which is the last with scores, left one of its players at the target.
  [[nodiscard]] bool reached_target(int hole) const;

  int game = 0;                    ///< A cardgolf_game_kind.
  int rules_players = 0;           ///< How many the rules are for. A kept game may have others.
  std::vector<std::string> names;  ///< "" for a player with no name.
  std::vector<Row> holes;
  std::vector<Row> playoffs;
  std::vector<int> totals;   ///< From starting_totals(). Empty until there is a score.
  std::vector<int> winners;  ///< Empty until the game is over.
  std::vector<int> retired;  ///< Seats, in the order in which they left.
  std::vector<Joiner> joined;
  std::optional<int> dealer;  ///< Of the first hole that is not finished.
  bool playoff_owed = false;  ///< The `winners` of a game that was kept by hand must play off.
  bool embedded_set = false;  ///< Golf-Go was played with our own tables.

  json::Value changes;         ///< The options that are not the defaults, but for a card set.
  std::vector<int> handicaps;  ///< Empty if all are 0.
  int target = 0;
  bool has_own_card_set = false;
};

/// The name, or "Player 1" for index 0 if the name shows nothing.
[[nodiscard]] std::string name_or_number(const std::string& name, int index);

inline constexpr std::string_view embedded_set_notice =
    "The outcome tables are cardgolf's own, not the publisher's.";

/// A line of the card as it is shown: starting totals, a hole, a playoff hole or the totals.
struct SheetLine {
  std::string label;
  std::string par;
  std::vector<std::string> cells;
  bool is_total = false;
};
[[nodiscard]] std::vector<SheetLine> sheet_lines(const Sheet& sheet);

/// Who has retired, and who has won or who deals, or "". `show` makes a name safe.
[[nodiscard]] std::string standing(const Sheet& sheet, std::string (*show)(std::string_view));

/// The scoring table that is printed beside the card.
struct ScoringLine {
  std::string what;
  std::string counts;
};
[[nodiscard]] std::vector<ScoringLine> scoring_table(const Sheet& sheet);
/// The rules that are not the defaults, and that neither the card nor that table shows.
[[nodiscard]] Lines other_rules(const Sheet& sheet);
/// Whether two sheets can share one scoring table.
[[nodiscard]] bool have_same_rules(const Sheet& left, const Sheet& right);

/// With `to_date`, holes that have not been started are left out.
[[nodiscard]] std::string sheet_text(const Sheet& sheet, const Paint& paint, bool to_date = false);
[[nodiscard]] std::string scoring_text(const Sheet& sheet, const Paint& paint);
/// One line.
[[nodiscard]] std::string sheet_json(const Sheet& sheet);
/// One table, with a row for each player of each game.
[[nodiscard]] std::string sheets_csv(const std::vector<Sheet>& sheets);
/// A whole document, each of whose pages fits A4 and Letter.
[[nodiscard]] std::string sheets_html(const std::vector<Sheet>& sheets);

}  // namespace cardgolf::cli
