// Expectimax over the rest of one hole, played alone. docs/golf-go-solver.md explains the method.
#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "bots/golf_go/common.hpp"
#include "bots/golf_go/decks.hpp"
#include "bots/golf_go/hand.hpp"
#include "bots/golf_go/value_cache.hpp"

namespace cardgolf::bots::golf {

class Solver {
 public:
  /// The rules must outlive the solver.
  explicit Solver(const Rules& rules);

  /// The least expected strokes that the seat to move still adds to its score, if it now plays
  /// `shot` without another Impact card.
  [[nodiscard]] double strokes_with(const State& state, Shot shot);

 private:
  /// A ball about to be played, with `left` strokes to go before the cap.
  struct Ball {
    Lie lie;
    int left;
  };

  /// What the tables alone say about a ball.
  struct Outlook {
    bool hopeless = true;  ///< No run of luck can finish below the cap.
    ImpactPool useful;     ///< The most cards of each kind that could help.
  };

  void lay_out(const State& state);
  [[nodiscard]] Outlook look_ahead(Ball ball) const;

  double value(Ball ball, Decks::Deck& deck, const Hand& held);
  double search(Ball ball, Decks::Deck& deck, const Hand& hand);
  double search_with_bounds(Ball ball, Decks::Deck& deck, const Hand& hand);
  double shot_value(Ball ball, Shot shot, const Decks::Draw& draw, const Hand& hand);
  const std::vector<Preparation>& remembered_preparations(Lie lie, const Hand& hand);
  const Decks::Draw& draw_after(Decks::Deck& deck, const Preparation& preparation);

  const Rules& rules_;
  Decks decks_;
  Decks::Deck& full_deck_;
  ValueCache values_;
  std::unordered_map<std::uint64_t, std::vector<Preparation>> preparations_;
  int layout_ = -1;  ///< A bit for each category that is on its Hard card.
  std::array<golf_go::Outcomes, golf_go::lie_count> outcomes_{};
  std::array<std::array<Outlook, golf_go::ordered_lie_count>, most_strokes> outlooks_{};
};

}  // namespace cardgolf::bots::golf
