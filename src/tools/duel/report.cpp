#include "report.hpp"

#include <algorithm>
#include <iomanip>
#include <utility>

namespace cardgolf::duel {
namespace {

constexpr double errors_in_interval = 1.96;

void print_mean(std::ostream& out, const char* name, const Mean& mean, double scale,
                const char* unit) {
  out << std::left << std::setw(20) << name << scale * mean.mean() << unit << " +- "
      << scale * errors_in_interval * mean.standard_error() << '\n';
}

}  // namespace

void Report::Error::end_deal() noexcept {
  sums_.add(std::exchange(sum_, 0));
  counts_.add(std::exchange(count_, 0));
}

void Report::Error::print(std::ostream& out, double scale) const {
  out << std::right << std::showpos << std::setw(8) << scale * sums_.mean() / counts_.mean()
      << std::noshowpos << " +- " << std::left << std::setw(6)
      << scale * errors_in_interval * sums_.standard_error() / counts_.mean();
}

void Report::add(std::span<const Result> games) {
  Mean share;
  Mean luck;
  Mean margin;
  for (const Result& game : games) {
    share.add(game.share);
    luck.add(game.luck);
    margin.add(game.margin_per_hole);
    for (const Prediction& prediction : game.predictions) {
      const auto note = [&](Errors& errors) {
        const double outcome = game.share - (game.luck - prediction.luck_so_far);
        errors.wins[std::min(static_cast<int>(10 * prediction.win), 9)].add(outcome -
                                                                            prediction.win);
        errors.strokes.add(prediction.strokes_scored - prediction.strokes);
      };
      note(all_holes_);
      if (prediction.last_hole) note(last_hole_);
      has_predictions_ = true;
    }
  }
  share_.add(share.mean());
  share_without_luck_.add(share.mean() - luck.mean());
  margin_.add(margin.mean());
  for (Errors* errors : {&all_holes_, &last_hole_}) {
    for (Error& error : errors->wins) error.end_deal();
    errors->strokes.end_deal();
  }
}

void Report::print_progress(std::ostream& out) const {
  out << std::fixed << std::setprecision(0) << share_.count() << " deals: " << std::setprecision(2);
  print_mean(out, "without luck", share_without_luck_, 100, "%");
}

void Report::print(std::ostream& out, bool with_luck) const {
  out << std::fixed << std::setprecision(2);
  print_mean(out, "wins", share_, 100, "%");
  if (with_luck) print_mean(out, "without luck", share_without_luck_, 100, "%");
  print_mean(out, "margin a hole", margin_, 1, "");
  out << std::setw(20) << "CPU time a move" << 1000 * move_time_.mean() << " microseconds\n";
  if (!has_predictions_) return;

  out << "\nresult less advice    all holes         last hole\n";
  for (int tenth = 0; tenth < 10; ++tenth) {
    out << "win from " << std::right << std::setw(2) << 10 * tenth << "%       ";
    all_holes_.wins[tenth].print(out, 100);
    last_hole_.wins[tenth].print(out, 100);
    out << '\n';
  }
  out << "strokes            ";
  all_holes_.strokes.print(out, 1);
  last_hole_.strokes.print(out, 1);
  out << '\n';
}

}  // namespace cardgolf::duel
