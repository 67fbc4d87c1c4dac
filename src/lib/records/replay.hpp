#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/deals.hpp"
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

/// Plays a record and checks its claims. Loading and verifying are both this.
/// A record that is malformed, rather than wrong, throws Error.
template <GameState State>
class Replay {
 public:
  using Rules = typename State::Rules;

  /// The record must outlive the replay.
  explicit Replay(const Record& record);

  /// Call it once. After a fault, the game stands where the fault showed.
  [[nodiscard]] std::optional<Fault> run();

  [[nodiscard]] const Rules& rules() const noexcept { return rules_; }
  [[nodiscard]] const Origin<State>& origin() const noexcept { return origin_; }
  [[nodiscard]] const Snapshot<State>& game() const noexcept { return game_; }
  /// Those played so far, with the chance moves that the record left out.
  [[nodiscard]] const std::vector<Move>& moves() const noexcept { return moves_; }
  /// The places in moves() where the record listed the legal moves, and rightly.
  [[nodiscard]] const std::vector<std::size_t>& legal_claims() const noexcept {
    return legal_claims_;
  }

 private:
  /// An `after` claim that waits for its move's chance moves.
  struct Pending {
    std::size_t index;
    json::Node claim;
  };

  void step(const json::Node& node);
  void step(std::string_view words, const json::Node* claims);
  void check_claims(const json::Node& claims);
  void deal_omitted(bool decision_follows);
  [[nodiscard]] std::optional<Move> next_dealt();
  void play(Move move);

  const Record& record_;
  const Rules& rules_;
  Origin<State> origin_;
  Snapshot<State> game_;
  std::optional<Deals> deals_;
  MoveReader reader_;
  std::vector<Move> moves_;
  std::vector<std::size_t> legal_claims_;
  std::vector<Pending> pending_;
  int holes_checked_ = 0;
  std::size_t next_ = 0;    ///< The entry of the record's moves that is being read.
  std::size_t blamed_ = 0;  ///< The entry that a fault would now be put down to.
};

}  // namespace cardgolf
