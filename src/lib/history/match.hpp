#pragma once

#include <cstdint>
#include <memory>

#include "base/error.hpp"
#include "cardgolf/core.hpp"
#include "history/history.hpp"
#include "history/origin.hpp"

namespace cardgolf {

/// What a game has besides its state. It is fixed when the game is made.
struct GameFlags {
  bool dealer = true;
  bool history = true;
};

/// A game as the C ABI offers it. Whatever throws leaves it unchanged. The rules outlive it.
template <GameState State>
class Match {
 public:
  using Rules = typename State::Rules;

  /// A game that is yet to be started, copied into or restored.
  Match(const Rules& rules, GameFlags flags) noexcept
      : now_(Origin<State>().snapshot(rules)), rules_(&rules), flags_(flags) {}

  [[nodiscard]] const Rules& rules() const noexcept { return *rules_; }
  [[nodiscard]] const State& state() const noexcept { return now_.state; }
  [[nodiscard]] GameFlags flags() const noexcept { return flags_; }

  [[nodiscard]] const History<State>& history() const { return required_history(); }
  [[nodiscard]] Labels& labels() { return required_history().labels(); }

  /// Starts at the first hole, keeping the labels.
  void start(std::uint64_t seed);
  /// Starts at `position`, which hides nothing, with no labels.
  void start_at(const State& position, std::uint64_t seed);
  /// Becomes the game `now`, reached by `history`, which may be null for a game that keeps none.
  void restore(const Snapshot<State>& now, bool dealt, const History<State>* history);

  /// `from` has equal rules.
  void copy(const Match& from) {
    if (flags_.history || (flags_.dealer && !from.flags_.dealer)) {
      restore(from.now_, from.flags_.dealer, from.history_.get());
    } else {
      now_ = from.now_;
    }
  }

  CARDGOLF_INLINE Refusal apply(Move move) {
    if (!flags_.dealer) return apply_by_hand(move);
    if (!legal_decisions(*rules_, detail::Access::table(now_.state)).contains(move)) {
      return now_.state.check(*rules_, move);
    }
    if (flags_.history) {
      decide_and_record(move);
    } else {
      detail::decide_and_deal(*rules_, now_.state, now_.dealer, move);
    }
    return Refusal::none;
  }

  void undo() { now_ = required_history().undo(*rules_); }

  /// Plays at random to the end of the game or only of the hole. Returns the number of decisions.
  int playout(bool whole_game, std::uint64_t seed);

 private:
  [[nodiscard]] History<State>& required_history() const {
    if (!history_) throw Error(Status::history_needed, "the game keeps no history");
    return *history_;
  }

  Refusal apply_by_hand(Move move);
  void decide_and_record(Move move);
  [[nodiscard]] std::unique_ptr<History<State>> open(const Origin<State>& origin,
                                                     Snapshot<State>& game) const;

  Snapshot<State> now_;
  const Rules* rules_;
  GameFlags flags_;
  std::unique_ptr<History<State>> history_;
};

}  // namespace cardgolf
