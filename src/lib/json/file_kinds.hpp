// Telling UTF-8 text from the other files that people hand over by mistake.
#pragma once

#include <cstddef>
#include <string_view>

namespace cardgolf::json {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// why_not_text() looks no further than this.
inline constexpr std::size_t bytes_to_tell_text = 512;

/// What a file that starts with these bytes is, and what to do about it. Empty if it may be text.
[[nodiscard]] std::string_view why_not_text(std::string_view start) noexcept;

}  // namespace cardgolf::json
