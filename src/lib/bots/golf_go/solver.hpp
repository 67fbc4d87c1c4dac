// Expectimax over the rest of one hole, played alone. docs/golf-go-solver.md explains the method.
#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "bots/golf_go/common.hpp"
#include "bots/golf_go/decks.hpp"
#include "bots/golf_go/finish.hpp"
#include "bots/golf_go/hand.hpp"
#include "bots/golf_go/value_cache.hpp"

namespace cardgolf::bots::golf {

/// What each finish costs. More strokes to spare never cost more.
using Costs = BySpare<std::int64_t>;

class Solver {
 public:
  /// It starts out playing for the fewest strokes: each one to spare costs -stroke_cost.
  /// The rules must outlive the solver.
  explicit Solver(const Rules& rules);

  /// Plays for these costs from now on. If they are new, it forgets its values.
  void play_for(const Costs& costs);
  /// Takes the Outcomes cards of `state`. This comes before any value is asked for.
  void lay_out(const State& state);

  /// The value of `ball` at its best, with the Shot Grade deck on `table`.
  [[nodiscard]] Value value(Ball ball, const Table& table, const Hand& hand) {
    return value(ball, decks_.find(table), hand);
  }
  /// The same with a full deck.
  [[nodiscard]] Value value(Ball ball, const Hand& hand) { return value(ball, full_deck_, hand); }

 private:
  /// What the tables alone say about a ball.
  struct Outlook {
    bool hopeless = true;  ///< No run of luck can finish below the cap.
    ImpactPool useful;     ///< The most cards of each kind that could help.
  };

  [[nodiscard]] Outlook look_ahead(Ball ball) const;

  Value value(Ball ball, Decks::Deck& deck, const Hand& held);
  Value search(Ball ball, Decks::Deck& deck, const Hand& hand);
  Value search_with_bounds(Ball ball, Decks::Deck& deck, const Hand& hand);
  Blend shot_value(Ball ball, Shot shot, const Decks::Draw& draw, const Hand& hand);
  const std::vector<Preparation>& remembered_preparations(Lie lie, const Hand& hand);
  const Decks::Draw& draw_after(Decks::Deck& deck, const Preparation& preparation);

  const Rules& rules_;
  Decks decks_;
  Decks::Deck& full_deck_;
  BySpare<Value> finished_;
  ValueCache values_;
  std::unordered_map<std::uint64_t, std::vector<Preparation>> preparations_;
  int layout_ = -1;
  std::array<golf_go::Outcomes, golf_go::lie_count> outcomes_{};
  std::array<std::array<Outlook, golf_go::lie_count>, most_strokes + 1> outlooks_{};
};

/// A bit for each category that is on its Hard card.
[[nodiscard]] int layout_of(const State& state) noexcept;

}  // namespace cardgolf::bots::golf
