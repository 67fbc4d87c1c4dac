#pragma once

#include <string>
#include <string_view>

#include "base/format.hpp"
#include "cli/terminal/text.hpp"

namespace cardgolf::cli {

/// Anyone's words, kept from being markup and from changing the direction of their neighbours.
[[nodiscard]] inline std::string as_html(std::string_view text) {
  std::string html;
  for (const char c : inert(text)) {
    const bool markup = std::string_view("<>&\"'").find(c) != std::string_view::npos;
    html += markup ? format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  return format("<bdi>{}</bdi>", html);
}

}  // namespace cardgolf::cli
