#include "cli/arena/ratio.hpp"

#include <algorithm>
#include <cmath>

namespace cardgolf::cli::arena {
namespace {

constexpr int fewest_deals = 3;

/// The 97.5th percentile of Student's t, by the Cornish-Fisher series: within 1% from 2 degrees on.
double student_t(double degrees) {
  const double x = 1 / degrees;
  return 1.95996 + (x * (2.37227 + (x * (2.82250 + (x * (2.55585 + (x * 1.58953)))))));
}

}  // namespace

void Ratio::add(std::int64_t amount, std::int64_t units) {
  amount_ += amount;
  units_ += units;
  deal_amount_ += static_cast<double>(amount);
  deal_units_ += static_cast<double>(units);
}

void Ratio::end_deal() {
  deals_ += deal_units_ > 0;
  amount_squares_ += deal_amount_ * deal_amount_;
  products_ += deal_amount_ * deal_units_;
  unit_squares_ += deal_units_ * deal_units_;
  deal_amount_ = deal_units_ = 0;
}

std::optional<double> Ratio::value() const {
  if (units_ == 0) return std::nullopt;
  return static_cast<double>(amount_) / static_cast<double>(units_);
}

std::optional<Interval> Ratio::interval() const {
  if (deals_ < fewest_deals) return std::nullopt;
  const double ratio = *value();
  const auto deals = static_cast<double>(deals_);
  const double residual_squares =
      std::max(0.0, amount_squares_ - (2 * ratio * products_) + (ratio * ratio * unit_squares_));
  const double error =
      std::sqrt(residual_squares * deals / (deals - 1)) / static_cast<double>(units_);
  const double reach = student_t(deals - 1) * error;
  return Interval{ratio - reach, ratio + reach};
}

std::optional<Interval> Ratio::share_interval() const {
  if (deals_ < fewest_deals) return std::nullopt;
  // Agresti and Coull's rule: as if two more deals were won outright and two more lost.
  Ratio padded = *this;
  const std::int64_t size = units_ / deals_;
  for (const int won : {0, 0, 1, 1}) {
    padded.add(won * size, size);
    padded.end_deal();
  }
  const Interval wide = *padded.interval();
  return Interval{std::max(wide.low, 0.0), std::min(wide.high, 1.0)};
}

}  // namespace cardgolf::cli::arena
