#include "learner.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "bots/grid/rows.hpp"

namespace cardgolf::train {
namespace {

using bots::network_width;

/// What a weight of 1 is rounded to. The two multiply to the network's fixed point.
constexpr float feature_scale = 64;
constexpr float output_scale = bots::one_stroke / feature_scale;
constexpr float largest_weight = 127;

/// Moves are chosen by the margin, so it has the first claim on the network.
constexpr Outputs importance = {0.2F, 1.0F, 0.03F};

float scale_of(int row) { return bots::rows::is_output(row) ? output_scale : feature_scale; }

/// Adds in a fixed order that still lets the compiler use vectors.
float dot(std::span<const float, network_width> left, std::span<const float, network_width> right) {
  constexpr int lane_count = 8;
  std::array<float, lane_count> lanes{};
  for (int i = 0; i < network_width; i += lane_count) {
    for (int lane = 0; lane < lane_count; ++lane) lanes[lane] += left[i + lane] * right[i + lane];
  }
  float sum = 0;
  for (const float lane : lanes) sum += lane;
  return sum;
}

void add(std::span<float, network_width> to, std::span<const float, network_width> units,
         float factor = 1) {
  for (int i = 0; i < network_width; ++i) to[i] += factor * units[i];
}

}  // namespace

Learner::Learner(Random& random) : first_(0), last_(bots::rows::printed_count) {
  const auto noise = [&] { return static_cast<float>(random.below(2001) - 1000) / 1000; };
  for (int row = first_; row < last_; ++row) {
    // Every stage starts with the same outputs, so that a unit comes to mean the same in all.
    if (row >= bots::rows::output + bots::output_count) {
      weights_[row] = weights_[row - bots::output_count];
      continue;
    }
    for (float& weight : weights_[row])
      weight = noise() * (row < bots::rows::output ? 0.05F : 0.4F);
  }
}

Learner::Learner(bots::Network printed)
    : first_(bots::rows::printed_count), last_(bots::rows::count) {
  namespace rows = bots::rows;
  for (int row = 0; row < first_; ++row) {
    const bots::Layer layer =
        combine(printed, bots::Layer(), std::array{static_cast<std::uint16_t>(row)});
    for (int i = 0; i < network_width; ++i) {
      weights_[row][i] = static_cast<float>(layer.units[i]) / scale_of(row);
    }
  }
  // A row that takes another's place starts as a copy of it, and the rest start at 0.
  const auto start_from = [&](int from, int count, int to) {
    std::copy_n(weights_.begin() + from, count, weights_.begin() + to);
  };
  start_from(rows::own_grid + rows::column, rows::columns, rows::own_house + rows::fixed_column);
  start_from(rows::next_grid + rows::column, rows::columns, rows::next_house + rows::fixed_column);
  start_from(rows::output, rows::outputs, rows::fixed_output);
  start_from(rows::output, rows::outputs, rows::output_without_flips);
}

float Learner::study(const Sample& sample) {
  Units active{};
  for (const int row : sample.features) add(active, weights_[row]);
  for (float& unit : active) unit = unit > 0 ? unit : 0;

  Outputs errors{};
  Units blame{};
  for (int i = 0; i < bots::output_count; ++i) {
    const int row = sample.output_row + i;
    errors[i] = dot(active, weights_[row]) - sample.target[i];
    const float slope = sample.weight * importance[i] * errors[i];
    add(gradient_[row], active, slope);
    add(blame, weights_[row], slope);
  }
  for (int i = 0; i < network_width; ++i) blame[i] = active[i] > 0 ? blame[i] : 0;
  for (const int row : sample.features) add(gradient_[row], blame);
  return sample.weight * errors[1] * errors[1];
}

void Learner::step(float rate) {
  // Keeps the averages of a row that is never used out of the slow subnormal range.
  constexpr float tiny = 1e-12F;
  for (int row = first_; row < last_; ++row) {
    const float limit = largest_weight / scale_of(row);
    Units& weights = weights_[row];
    Units& mean = mean_gradient_[row];
    Units& square = mean_square_[row];
    const Units gradient = std::exchange(gradient_[row], {});
    for (int i = 0; i < network_width; ++i) {
      mean[i] += 0.1F * (gradient[i] + tiny - mean[i]);
      square[i] += 0.002F * ((gradient[i] * gradient[i]) + tiny - square[i]);
      const float moved = weights[i] - (rate * mean[i] / (std::sqrt(square[i]) + 0.01F));
      weights[i] = std::min(std::max(moved, -limit), limit);
    }
  }
}

std::vector<bots::Row> Learner::rounded() const {
  std::vector<bots::Row> rows(bots::rows::count);
  for (int row = 0; row < bots::rows::count; ++row) {
    for (int i = 0; i < network_width; ++i) {
      const auto weight = std::lround(weights_[row][i] * scale_of(row));
      rows[row][i] = static_cast<char>(weight + bots::weight_offset);
    }
  }
  return rows;
}

}  // namespace cardgolf::train
