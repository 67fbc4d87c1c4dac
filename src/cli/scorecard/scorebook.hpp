// The scores of games played with real cards, and their file. docs/scorecard.md has the format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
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

struct KeptHole {
  std::optional<int> par;
  std::vector<Entry> entries;  ///< In seat order. Only a game's last hole may lack some.
};

struct KeptGame {
  std::optional<int> first_dealer;
  std::vector<KeptHole> holes;
};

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

/// The games of one set of players under one set of rules.
struct Scorebook {
  /// With one game, which has not begun.
  Scorebook(Owned<cardgolf_rules> rules, std::vector<std::string> player_names);
  /// Throws if the file is not a sound scorecard.
  [[nodiscard]] static Scorebook read(const json::Node& root);

  [[nodiscard]] std::string file_text() const;
  [[nodiscard]] Sheet sheet(const KeptGame& game) const;
  [[nodiscard]] int players() const noexcept { return scorer.info().players; }
  [[nodiscard]] bool has_par() const noexcept {
    return scorer.info().game == CARDGOLF_GAME_GOLF_GO;
  }
  [[nodiscard]] int finished_holes(const KeptGame& game) const noexcept;
  [[nodiscard]] bool is_over(const KeptGame& game) const { return !sheet(game).winners.empty(); }
  /// With the first dealer that the rules name, if they do.
  [[nodiscard]] KeptGame new_game() const;

  Scorer scorer;
  Sheet blank;
  std::vector<std::string> names;
  std::vector<KeptGame> games;  ///< At least one. All but the last are over.
};

/// Throws a Failure unless this can be a player's name.
void check_name(std::string_view name);

}  // namespace cardgolf::cli
