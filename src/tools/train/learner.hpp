#pragma once

#include <array>
#include <span>
#include <vector>

#include "bots/grid/network.hpp"
#include "cardgolf/random.hpp"
#include "sample.hpp"

namespace cardgolf::train {

/// The network in floating point, fitted by Adam.
class Learner {
 public:
  explicit Learner(Random& random);

  /// Adds the sample to the current batch and returns the weighted squared error of its margin.
  float study(const Sample& sample);
  /// Ends the batch.
  void step(float rate);

  /// The weights as the bot reads them.
  [[nodiscard]] std::vector<bots::Row> rounded() const;

 private:
  using Units = std::array<float, bots::network_width>;

  std::vector<Units> weights_;
  std::vector<Units> gradient_;
  std::vector<Units> mean_gradient_;
  std::vector<Units> mean_square_;
};

}  // namespace cardgolf::train
