#pragma once

#include <algorithm>
#include <cmath>

namespace cardgolf {

/// A running mean.
class Mean {
 public:
  void add(double value) noexcept {
    ++count_;
    sum_ += value;
    squares_ += value * value;
  }
  [[nodiscard]] double count() const noexcept { return count_; }
  [[nodiscard]] double mean() const noexcept { return sum_ / count_; }
  [[nodiscard]] double standard_error() const noexcept {
    return std::sqrt(std::max(0.0, (squares_ / count_) - (mean() * mean())) / (count_ - 1));
  }

 private:
  double count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

}  // namespace cardgolf
