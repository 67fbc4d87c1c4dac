#pragma once

#include <array>
#include <ostream>
#include <span>
#include <vector>

#include "../mean.hpp"

namespace cardgolf::duel {

/// What the player's advice said of a move that it played, and what came of it.
struct Prediction {
  int hole = 0;
  bool last_hole = false;
  double win = 0;
  double strokes = 0;
  double luck_so_far = 0;
  double strokes_scored = 0;
};

/// One game, for the player who is measured.
struct Result {
  double share = 0;
  double luck = 0;
  double margin_per_hole = 0;
  std::vector<Prediction> predictions;
};

class Report {
 public:
  /// The games of one deal, which count as one observation.
  void add(std::span<const Result> games);
  void add_move(double milliseconds) { move_time_.add(milliseconds); }
  void print_progress(std::ostream& out) const;
  void print(std::ostream& out, bool with_luck) const;

 private:
  /// The mean of many errors. Those of one deal are far from independent, and count as one.
  class Error {
   public:
    void add(double error) noexcept {
      sum_ += error;
      ++count_;
    }
    void end_deal() noexcept;
    void print(std::ostream& out, double scale) const;

   private:
    double sum_ = 0;
    double count_ = 0;
    Mean sums_;
    Mean counts_;
  };

  struct Errors {
    std::array<Error, 10> wins;  ///< By the tenth that the predicted chance lies in.
    Error strokes;
  };

  Mean share_;
  Mean share_without_luck_;
  Mean margin_;
  Mean move_time_;
  Errors all_holes_;
  Errors last_hole_;
  bool has_predictions_ = false;
};

}  // namespace cardgolf::duel
