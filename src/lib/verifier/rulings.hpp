// Faults that rest on one of our rulings, where the published rules are silent.
#pragma once

#include <optional>
#include <string_view>

#include "records/replay.hpp"

namespace cardgolf::verifier {

struct Ruling {
  std::string_view option;
  std::string_view what;  ///< A clause that says what we rule.
};

[[nodiscard]] std::optional<Ruling> ruling_behind(const Record& record,
                                                  const Finding<grid::State>& finding);
[[nodiscard]] std::optional<Ruling> ruling_behind(const Record& record,
                                                  const Finding<golf_go::State>& finding);

}  // namespace cardgolf::verifier
