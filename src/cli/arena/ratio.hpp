#pragma once

#include <cstdint>
#include <optional>

namespace cardgolf::cli::arena {

struct Interval {
  double low;
  double high;
};

/// A sum per unit, such as strokes per hole. The games of one deal share their luck, so a whole
/// deal is one observation.
class Ratio {
 public:
  /// Adds a game to the current deal.
  void add(std::int64_t amount, std::int64_t units);
  void end_deal();

  [[nodiscard]] std::int64_t amount() const { return amount_; }
  [[nodiscard]] std::int64_t units() const { return units_; }
  [[nodiscard]] std::optional<double> value() const;
  /// The 95% confidence interval over the ended deals, of which it takes three.
  [[nodiscard]] std::optional<Interval> interval() const;
  /// The same for a share between 0 and 1. It has width even if every deal went the same way.
  [[nodiscard]] std::optional<Interval> share_interval() const;

 private:
  std::int64_t amount_ = 0;
  std::int64_t units_ = 0;
  double deal_amount_ = 0;
  double deal_units_ = 0;
  std::int64_t deals_ = 0;
  double amount_squares_ = 0;
  double products_ = 0;
  double unit_squares_ = 0;
};

}  // namespace cardgolf::cli::arena
