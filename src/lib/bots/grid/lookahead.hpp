// The expert's search: what each way to end this turn does to the chance of winning the match.
#pragma once

#include <array>
#include <limits>
#include <optional>

#include "bots/advice.hpp"
#include "bots/grid/endings.hpp"
#include "bots/grid/outlook.hpp"
#include "bots/grid/showdown.hpp"
#include "bots/grid/stakes.hpp"

namespace cardgolf::bots {

/// Where a method takes `drawn`, it is the card that the mover holds, or Card::none. A lookahead
/// made at the start of a turn also answers for every card that can be drawn.
class Lookahead {
 public:
  /// A seat must be to move. The arguments must outlive the lookahead.
  Lookahead(const Model& model, const grid::State& state, Goal goal = Goal::match) noexcept
      : Lookahead(model, state, goal, /*hurried=*/false) {}

  /// What best() gives for the card that the mover holds, if any, for about half the work.
  [[nodiscard]] static Move best_move(const Model& model, const grid::State& state) noexcept {
    return Lookahead(model, state, Goal::match, /*hurried=*/true).best(state.drawn());
  }

  [[nodiscard]] Outlook outlook(Move move, grid::Card drawn) const noexcept;
  /// For each rank of the face-down card that `move` turns up or replaces.
  [[nodiscard]] PerRank<Outlook> by_card(Move move, grid::Card drawn) const noexcept;

  /// The legal moves, but for those that are the same as an earlier one.
  [[nodiscard]] MoveSet distinct_moves(grid::Card drawn) const noexcept;
  /// The first of the cheapest moves.
  [[nodiscard]] Move best(grid::Card drawn) const noexcept;

  [[nodiscard]] const Endings& endings() const noexcept { return endings_; }
  [[nodiscard]] bool is_last_hole() const noexcept { return stakes_ && stakes_->is_last_hole(); }
  /// What is to be added to the strokes of `move`, in a position with this chance of winning.
  [[nodiscard]] int strokes_given_up(Move move, int win) const noexcept;
  /// Whether it has worked out the exact end of the match, which takes several times as long.
  [[nodiscard]] bool sees_the_end() const noexcept { return showdown_.has_value(); }
  /// Those of `moves` that end the match, so that their outlooks do not rest on the network.
  [[nodiscard]] MoveSet exact(MoveSet moves) const noexcept {
    return moves.where(
        [this](Move move) { return ends_match(turns_a_card(rules_, cards_, move)); });
  }
  /// What one more stroke of margin would add to the cost of `forecast`.
  [[nodiscard]] int price_of_a_stroke(Forecast forecast) const noexcept;

 private:
  struct Choice {
    Move move{};
    Outlook outlook;
    int cost = std::numeric_limits<int>::max();
  };

  /// A `hurried` search stops valuing the draw once that is sure to be the best move.
  Lookahead(const Model& model, const grid::State& state, Goal goal, bool hurried) noexcept;

  void consider(MoveSet moves, grid::Card drawn, Choice& best) const noexcept;
  [[nodiscard]] Outlook judge(const Forecast& forecast, bool turns) const noexcept;
  [[nodiscard]] bool ends_match(bool turns) const noexcept { return ends_match_[turns]; }
  [[nodiscard]] grid::Slot most_promising(grid::SlotSet slots) const noexcept;
  void look_for_the_end() noexcept;
  void search_draw(bool hurried) noexcept;

  const Model& model_;
  const grid::Rules& rules_;
  const grid::State& state_;
  grid::Grid cards_;
  Endings endings_;
  int impatience_;
  std::optional<Stakes> stakes_;
  std::optional<Showdown> showdown_;
  std::array<bool, 2> ends_match_{};   ///< Without and with a card turned up.
  std::array<bool, 2> leaves_open_{};  ///< Likewise: whether nobody is out after the turn.
  PerRank<Choice> uses_{};             ///< The best use of each card that can be drawn.
  Outlook draw_;
  Choice best_;
};

}  // namespace cardgolf::bots
