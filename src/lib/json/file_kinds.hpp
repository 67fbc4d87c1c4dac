// Telling UTF-8 text from the other files that people hand over by mistake.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace cardgolf::json {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

struct NotText {
  std::string_view problem;  ///< What it is, and what to do about it.
  bool packed = false;       ///< Any JSON that shows in it is a fragment of what it holds.
};

/// not_text() goes by the first three bytes and the first line, up to this many bytes of it.
inline constexpr std::size_t bytes_to_tell_text = 512;

/// What input that starts with these bytes is. Empty if it may be UTF-8 text.
[[nodiscard]] std::optional<NotText> not_text(std::string_view start) noexcept;

}  // namespace cardgolf::json
