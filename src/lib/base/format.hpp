#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace cardgolf {

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments);

struct Formatter {
  template <class... Args>
  [[nodiscard]] std::string operator()(fmt::format_string<Args...> pattern,
                                       Args&&... arguments) const {
#if FMT_VERSION >= 100000
    return format_arguments(pattern.get(), fmt::make_format_args(arguments...));
#else
    return format_arguments(pattern, fmt::make_format_args(arguments...));
#endif
  }
};

/// fmt::format, with fmt's implementation compiled into one file only. It is an object so that
/// argument-dependent lookup cannot bring in std::format.
inline constexpr Formatter format;

/// The items with `separator` between them.
template <class Texts>
[[nodiscard]] std::string join(const Texts& items, std::string_view separator = ", ") {
  std::string joined;
  std::string_view before;
  for (const auto& item : items) {
    joined.append(before).append(item);
    before = separator;
  }
  return joined;
}

}  // namespace cardgolf
