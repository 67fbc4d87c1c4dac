#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/move_reader.hpp"
#include "records/record.hpp"

namespace cardgolf {

/// The first thing in a record that breaks a rule or is claimed falsely.
struct Fault {
  Status status;
  /// In the record's `moves`. For a hole's scores it is the move that ended the hole, and for what
  /// shows only at the end of the record, the last move.
  std::size_t index;
  std::string message;
};

/// A fault, and the game where it showed.
template <GameState State>
struct Finding {
  Fault fault;
  State state;
  /// Whether it is a wrong score for the last finished hole, and `state` knows how that ended.
  bool shows_scores = false;
};

/// How much of a record is played.
struct Extent {
  /// Only so many of its `moves`. The claims about its result are then not checked.
  std::optional<std::size_t> entries = std::nullopt;
  /// Whether the game must end on a decision, as one with a dealer does.
  bool past_chance = false;
  /// Whether a wrong score is only noted, in Replay::wrong_scores().
  bool past_wrong_scores = false;
};

/// Plays a record and checks its claims. Loading and verifying are both this.
/// A record that is malformed, rather than wrong, throws Error.
template <GameState State>
class Replay {
 public:
  using Rules = typename State::Rules;

  /// The record must outlive the replay.
  explicit Replay(const Record& record);

  /// Call it once. After a fault, the game stands where the fault showed.
  [[nodiscard]] std::optional<Fault> run(Extent extent = {});

  [[nodiscard]] const Rules& rules() const noexcept { return rules_; }
  [[nodiscard]] const Origin<State>& origin() const noexcept { return origin_; }
  [[nodiscard]] const Snapshot<State>& game() const noexcept { return game_; }
  /// Those played so far, with the chance moves that the record left out.
  [[nodiscard]] const std::vector<Step>& steps() const noexcept { return steps_; }
  /// The places in steps() where the record listed the legal moves, and rightly.
  [[nodiscard]] const std::vector<std::size_t>& legal_claims() const noexcept {
    return legal_claims_;
  }
  [[nodiscard]] const std::vector<Finding<State>>& wrong_scores() const noexcept {
    return wrong_scores_;
  }
  /// How many of the record's `moves` have been read to their end.
  [[nodiscard]] std::size_t entries_read() const noexcept { return next_; }

 private:
  /// An `after` claim that waits for its move's chance moves.
  struct Pending {
    std::size_t index;
    json::Node claim;
  };

  void read_entry(const json::Node& entry);
  void read_retirement(const json::Node& entry);
  void read_move(std::string_view words, const json::Node* claims);
  [[nodiscard]] bool stops_at_chance(std::size_t entries);

  void check_move(const State& state, Move move, const json::Node* claims);
  void check_claims(const State& state, const json::Node& claims);
  void expect_after(const json::Node& claims);
  void check_scores(std::optional<int> hole);

  void deal_omitted(bool decision_follows);
  [[nodiscard]] std::optional<Move> next_dealt();
  void play(Step step);

  const Record& record_;
  const Rules& rules_;
  Origin<State> origin_;
  Snapshot<State> game_;
  MoveReader reader_;
  std::vector<Step> steps_;
  std::vector<std::size_t> legal_claims_;
  std::vector<Pending> pending_;
  std::vector<Finding<State>> wrong_scores_;
  bool past_wrong_scores_ = false;
  int holes_checked_ = 0;
  std::size_t next_ = 0;    ///< The entry of the record's moves that is being read.
  std::size_t blamed_ = 0;  ///< The entry that a fault would now be put down to.
};

}  // namespace cardgolf
