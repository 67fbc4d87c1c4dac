#pragma once

#include <optional>
#include <string_view>

#include "base/words.hpp"

namespace cardgolf::cli {

/// The whole of `text` as a decimal number, which may start with a plus sign.
[[nodiscard]] inline std::optional<int> signed_number(std::string_view text) noexcept {
  return parse_int(text.starts_with('+') && !text.starts_with("+-") ? text.substr(1) : text);
}

}  // namespace cardgolf::cli
