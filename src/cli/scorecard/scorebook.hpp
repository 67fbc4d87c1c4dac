// The scores of games played with real cards, and their file. docs/scorecard.md has the format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "cli/library.hpp"
#include "cli/rules/games.hpp"
#include "cli/scorecard/sheet.hpp"
#include "json/node.hpp"

namespace cardgolf::cli {

/// What one player made on one hole.
struct Entry {
  int strokes = 0;
  std::vector<std::int32_t> cards;  ///< Empty if only the strokes were given.
};

/// Someone joins a game that has begun, or comes back to it. A player is a place in the scorebook's
/// names.
struct Arrival {
  int player = 0;
  int start = 0;  ///< What their total has from now on, besides the scores of their holes.
};

struct Departure {
  int player = 0;
};

using Step = std::variant<Entry, Arrival, Departure>;

struct KeptHole {
  std::optional<int> par;
  /// In the order in which they were typed. Each entry is for the first seat that lacks one,
  /// and only a game's last hole may lack some.
  std::vector<Step> steps;
};

struct KeptGame {
  /// The playoff holes once there are any, or else the regular ones.
  [[nodiscard]] std::vector<KeptHole>& latest_holes() {
    return playoffs.empty() ? holes : playoffs;
  }

  std::vector<int> players;         ///< Who is in each seat as the game begins.
  std::optional<int> first_dealer;  ///< A seat.
  std::vector<KeptHole> holes;
  std::vector<KeptHole> playoffs;
};

inline constexpr int most_playoff_holes =
    std::extent_v<decltype(cardgolf_grid_view::playoff_scores)>;
inline constexpr int most_names = 100;
inline constexpr int largest_start = 9999;

/// Judges entries under one set of rules, by asking the library.
class Scorer {
 public:
  explicit Scorer(Owned<cardgolf_rules> rules);

  [[nodiscard]] const cardgolf_rules* rules() const noexcept { return rules_.get(); }
  [[nodiscard]] const cardgolf_rules_info& info() const noexcept { return info_; }

  /// These throw a Failure that says what is wrong.
  [[nodiscard]] int checked_par(std::optional<int> par) const;
  [[nodiscard]] Entry from_strokes(int strokes) const;
  [[nodiscard]] Entry from_cards(std::vector<std::int32_t> cards) const;
  /// Strokes, a grid or, where there is a par, a score against it such as "+1" or "E".
  [[nodiscard]] Entry from_typed(std::string_view typed, std::optional<int> par) const;

  /// What goes on the card.
  [[nodiscard]] int score(const Entry& entry, std::optional<int> par) const;

 private:
  Owned<cardgolf_rules> rules_;
  cardgolf_rules_info info_;
};

/// The games of an evening, under one set of rules.
struct Scorebook {
  /// With one game, which has not begun.
  Scorebook(Owned<cardgolf_rules> rules, std::vector<std::string> player_names);
  /// Throws if the file is not a sound scorecard.
  [[nodiscard]] static Scorebook read(const json::Node& root);

  [[nodiscard]] std::string file_text() const;
  [[nodiscard]] Sheet sheet(const KeptGame& game) const;
  /// Those whom the rules were made for. They come first in `names`.
  [[nodiscard]] std::vector<int> first_players() const;
  [[nodiscard]] std::string name(int player) const { return name_or_number(names[player], player); }
  [[nodiscard]] bool has_par() const noexcept {
    return scorer.info().game == CARDGOLF_GAME_GOLF_GO;
  }
  /// True also of a tie that is still to be played off, since a table may let that stand.
  [[nodiscard]] bool has_ended(const KeptGame& game) const { return !sheet(game).winners.empty(); }
  /// With the first dealer that the rules name, if they do.
  [[nodiscard]] KeptGame new_game(std::vector<int> players) const;
  /// Begins a game for those who stayed to the end of the last one.
  void play_again();
  /// Drops the latest names that are in no game, as after an arrival is taken back.
  void forget_absent_names();

  Scorer scorer;
  Sheet blank;
  std::vector<std::string> names;
  std::vector<KeptGame> games;  ///< At least one. All but the last are over.
};

/// Throws a Failure unless this can be a player's name.
void check_name(std::string_view name);

}  // namespace cardgolf::cli
