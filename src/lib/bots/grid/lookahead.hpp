// The expert's search: what each way to end this turn does to the chance of winning the match.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "bots/advice.hpp"
#include "bots/grid/endings.hpp"
#include "bots/grid/outlook.hpp"
#include "bots/grid/showdown.hpp"
#include "bots/grid/stakes.hpp"

namespace cardgolf::bots {

/// Where a method takes `drawn`, it is the card that the mover holds, or Card::none. A lookahead
/// made at the start of a turn also answers for the sensible uses of each card that can be drawn.
class Lookahead {
 public:
  /// A seat must be to move, and only what it knows is used. The model must outlive the lookahead.
  Lookahead(const Model& model, const grid::State& state, Goal goal = Goal::match) noexcept
      : Lookahead(model, state, goal, Manner::thorough) {}

  /// What best() gives for the card that the mover holds, if any, for about half the work.
  [[nodiscard]] static Move best_move(const Model& model, const grid::State& state) noexcept {
    return Lookahead(model, state, Goal::match, Manner::hurried).best(state.drawn());
  }

  /// Advice is patient, unless following it could then keep a hole going for ever.
  [[nodiscard]] static Lookahead for_advice(const Model& model, const grid::State& state) noexcept {
    const bool has_limit = model.rules().turn_limit() > 0;
    return {model, state, Goal::match, has_limit ? Manner::patient : Manner::thorough};
  }

  [[nodiscard]] Outlook outlook(Move move, grid::Card drawn) const noexcept;
  /// If the unknown card that `move` turns up or replaces is `found`.
  [[nodiscard]] Outlook outlook(Move move, grid::Card drawn, grid::Card found) const noexcept;

  /// The legal moves, but for those that are the same as an earlier one.
  [[nodiscard]] MoveSet distinct_moves(grid::Card drawn) const noexcept;
  /// The first of the cheapest sensible moves.
  [[nodiscard]] Move best(grid::Card drawn) const noexcept;

  [[nodiscard]] const Endings& endings() const noexcept { return endings_; }
  [[nodiscard]] bool is_last_hole() const noexcept { return stakes_ && stakes_->is_last_hole(); }
  /// Whether the mover has no turn after `move`.
  [[nodiscard]] bool is_last_turn(Move move) const noexcept {
    return (closing_ | ending_match_).contains(move);
  }
  /// See Stakes::strokes_given_up().
  [[nodiscard]] int strokes_given_up(int win) const noexcept {
    return stakes_ ? stakes_->strokes_given_up(model_.pace(), win) : 0;
  }
  /// The work done so far, in units that take about a microsecond.
  [[nodiscard]] int work() const noexcept {
    return 2 + (state_.playing().size() / 2) +
           (count_of(endings_.usable_slots()) * (model_.lines_cross() ? 7 : 3) / 2) +
           (showdown_ ? showdown_->work() : 0);
  }
  /// The moves that no playout can judge better: those that end the match, which need no network,
  /// and those that leave it to the rivals' secrets.
  [[nodiscard]] MoveSet final_moves() const noexcept {
    return ending_match_ | closing_.only_if(rivals_keep_secrets());
  }
  /// What one more stroke of margin would add to the cost of `forecast`.
  [[nodiscard]] int price_of_a_stroke(Forecast forecast) const noexcept;

 private:
  struct Choice {
    Move move{};
    Outlook outlook;
    int cost = std::numeric_limits<int>::max();
  };

  enum class Manner : std::uint8_t {
    thorough,
    hurried,  ///< Values only what it needs to find the best move.
    patient,  ///< Thorough, and with no impatience.
  };

  Lookahead(const Model& model, const grid::State& state, Goal goal, Manner manner) noexcept;

  void consider(MoveSet moves, grid::Card drawn, Choice& best) const noexcept;
  [[nodiscard]] Outlook judge(Forecast forecast, Move move) const noexcept;
  [[nodiscard]] bool ends_match(Move move) const noexcept { return ending_match_.contains(move); }
  [[nodiscard]] grid::Slot most_promising(grid::SlotSet slots) const noexcept;
  [[nodiscard]] bool rivals_keep_secrets() const noexcept;
  void look_for_the_end() noexcept;
  void search_draw(bool hurried) noexcept;

  const Model& model_;
  const grid::Rules& rules_;
  grid::State state_;
  grid::Grid cards_;
  Endings endings_;
  int impatience_;
  std::optional<Stakes> stakes_;
  std::optional<Showdown> showdown_;
  MoveSet hastening_;  ///< The moves that knock or turn a card up.
  MoveSet closing_;    ///< Those after which someone is out.
  MoveSet ending_match_;
  PerRank<Choice> uses_{};  ///< The best use of each card that can be drawn.
  Outlook draw_;
  Choice best_;
};

}  // namespace cardgolf::bots
