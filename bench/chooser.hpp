#pragma once

#include <cstdint>

namespace bench {

/// The random player of every benchmark, the baseline included. It is as cheap as a generator can
/// be, so that the figures are about the engine.
class Chooser {
 public:
  int below(int count) noexcept {
    state_ = (state_ * 6364136223846793005) + 1442695040888963407;
    return static_cast<int>(((state_ >> 32) * static_cast<std::uint32_t>(count)) >> 32);
  }

 private:
  std::uint64_t state_ = 1;
};

}  // namespace bench
