#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/library.hpp"
#include "cli/verify/members.hpp"
#include "json/node.hpp"

namespace cardgolf::cli::fit {

/// Options to merge over a record's rules.
using Changes = Members;

/// Which claims on moves are checked. A wrong option can make `after` false from the first move,
/// and so hide the moves and scores that show the right one.
enum class Detail : std::uint8_t { without_after, whole };

/// What a record claims about its result. A part that is missing or has gaps is empty.
struct Result {
  std::vector<std::vector<int>> scores;
  std::vector<int>
      leaders;  ///< After the regular holes: those in the playoff, or else the winners.
  std::vector<int> first_totals;  ///< From the first `after` that has totals.
};

/// A record taken apart, so that it can be written quickly with other rules.
class Record {
 public:
  /// Throws if its rules are not valid, or its moves are no list.
  Record(const json::Node& record, std::string place);

  /// It stops after `moves` entries, if it has more.
  [[nodiscard]] std::string text(const Changes& changes, Detail detail,
                                 std::size_t moves = SIZE_MAX) const;
  /// With a wrong score for every hole, so that its verdict shows all the grids.
  [[nodiscard]] std::string misscored_text(const Changes& changes) const;

  /// Null if the changes make no game of its rules.
  [[nodiscard]] Owned<cardgolf_rules> rules(const Changes& changes) const;
  /// Whether they would make a game even if the record spelled out every default.
  [[nodiscard]] bool allows(const Changes& changes) const;

  [[nodiscard]] const std::string& place() const { return place_; }
  [[nodiscard]] int game() const { return game_; }
  [[nodiscard]] std::size_t moves() const { return moves_.front().ends.size(); }
  [[nodiscard]] bool claims_after() const { return moves_.front().text != moves_.back().text; }
  [[nodiscard]] const Result& result() const { return result_; }
  /// The cards that its first moves name, as in move text.
  [[nodiscard]] const std::vector<std::string>& first_cards() const { return first_cards_; }

 private:
  /// The entries of `moves`, parted by commas.
  struct Moves {
    std::string text;
    std::vector<std::size_t> ends;

    void add(const std::string& entry);
  };

  void add_move(const json::Node& entry);
  [[nodiscard]] std::string text_with(const Changes& changes, std::string_view moves,
                                      std::string_view results) const;

  std::string place_;
  json::Value rules_;
  int game_ = 0;
  std::array<Moves, 2> moves_;  ///< By Detail.
  std::string results_;         ///< Members, each after a comma, as are the others.
  std::string others_;
  Result result_;
  std::vector<std::string> first_cards_;
};

}  // namespace cardgolf::cli::fit
