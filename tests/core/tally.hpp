#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

namespace cardgolf::test {

/// Counts outcomes and compares them with exact odds by Pearson's chi-square test.
class Tally {
 public:
  /// The relative odds of outcomes 0, 1 and so on. At least two must be possible.
  explicit Tally(std::vector<int> odds) : odds_(std::move(odds)), counts_(odds_.size()) {}

  void add(int outcome) { ++counts_.at(outcome); }

  /// Chi-square in standard deviations above its mean, by Wilson and Hilferty's approximation.
  /// It is infinite if an impossible outcome was counted.
  [[nodiscard]] double excess() const {
    const double trials = std::accumulate(counts_.begin(), counts_.end(), 0.0);
    const double total_odds = std::accumulate(odds_.begin(), odds_.end(), 0.0);
    double chi_square = 0;
    double freedom = -1;
    for (std::size_t i = 0; i < odds_.size(); ++i) {
      if (odds_[i] == 0 && counts_[i] != 0) return std::numeric_limits<double>::infinity();
      if (odds_[i] == 0) continue;
      const double expected = trials * odds_[i] / total_odds;
      chi_square += std::pow(counts_[i] - expected, 2) / expected;
      ++freedom;
    }
    const double variance = 2 / (9 * freedom);
    return (std::cbrt(chi_square / freedom) - 1 + variance) / std::sqrt(variance);
  }

  /// A fair source exceeds this about once in three million tallies.
  static constexpr double limit = 5;

 private:
  std::vector<int> odds_;
  std::vector<std::uint32_t> counts_;
};

/// The copies of each of the first `kinds` kinds in a Pool.
template <class Pool>
std::vector<int> odds_of(const Pool& pool, int kinds) {
  std::vector<int> odds(kinds);
  for (int i = 0; i < kinds; ++i) odds[i] = pool.count(static_cast<decltype(pool[0])>(i));
  return odds;
}

}  // namespace cardgolf::test
