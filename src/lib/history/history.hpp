#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "history/event_log.hpp"
#include "history/origin.hpp"

namespace cardgolf {

/// What a record says about a game that the rules never read.
struct Labels {
  std::array<std::string, grid::max_players> names;
  std::string meta;  ///< JSON, or empty.
};

/// How a game got to where it is: its origin and every move since, chance moves too.
template <GameState State>
class History {
 public:
  using Rules = typename State::Rules;

  explicit History(const Origin<State>& origin, std::vector<Move> moves = {}) noexcept
      : origin_(origin), moves_(std::move(moves)) {}

  [[nodiscard]] const Origin<State>& origin() const noexcept { return origin_; }
  [[nodiscard]] std::span<const Move> moves() const noexcept { return moves_; }
  [[nodiscard]] const Labels& labels() const noexcept { return labels_; }
  [[nodiscard]] Labels& labels() noexcept { return labels_; }

  /// Afterwards one decision and all that is dealt after it can be added without failing.
  void make_room() {
    constexpr std::size_t longest_deal = 64;
    if (moves_.capacity() - moves_.size() < longest_deal) [[unlikely]] {
      moves_.reserve((2 * moves_.size()) + (16 * longest_deal));
    }
  }
  void add(Move move) { moves_.push_back(move); }
  /// Drops moves that were added since events() or undo() was last called.
  void truncate(std::size_t count) noexcept { moves_.erase(moves_.begin() + count, moves_.end()); }

  /// For a game whose caller takes over from the dealer.
  void forget_seed() noexcept { origin_.seed.reset(); }

  /// Valid until the history next changes.
  [[nodiscard]] std::span<const Event> events(const Rules& rules) const {
    log_.catch_up(rules, origin_, moves_);
    return log_.events();
  }

  /// Drops the caller's last move and what was dealt after it, and returns the game as it was.
  [[nodiscard]] Snapshot<State> undo(const Rules& rules);

 private:
  [[nodiscard]] Snapshot<State> replay(const Rules& rules, std::size_t count);

  Origin<State> origin_;
  std::vector<Move> moves_;
  Labels labels_;
  std::vector<Snapshot<State>> checkpoints_;  ///< At even steps, so that an undo replays little.
  mutable EventLog<State> log_;
};

}  // namespace cardgolf
