// Anyone's bytes as JSON strings.
#pragma once

#include <string>
#include <string_view>

namespace cardgolf::json {

/// `text` as a JSON string. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string escape(std::string_view text);

/// Someone's text for use in a message: in quotes, cut short, and safe to print on a terminal.
[[nodiscard]] std::string quote(std::string_view text);

[[nodiscard]] bool is_utf8(std::string_view text) noexcept;

}  // namespace cardgolf::json
