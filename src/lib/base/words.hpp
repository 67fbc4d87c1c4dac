// Reading words as people type them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cardgolf {

using Names = std::span<const std::string_view>;

inline constexpr std::string_view white_space = " \t\r\n\v\f";

[[nodiscard]] std::string_view trimmed(std::string_view text) noexcept;

/// Equal apart from letter case, white space, underscores and hyphens after the first letter.
[[nodiscard]] bool same_word(std::string_view left, std::string_view right) noexcept;

/// The position in `names` of the one that is the same word.
[[nodiscard]] std::optional<int> find_word(Names names, std::string_view word) noexcept;

/// `text` with typographic minus signs, no-break spaces and byte-order marks made plain.
[[nodiscard]] std::string plain(std::string_view text);

/// The pieces of `text` between white space and `separators`.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text,
                                                  std::string_view separators);

/// The whole of `text` as a decimal number.
[[nodiscard]] std::optional<int> parse_int(std::string_view text) noexcept;

}  // namespace cardgolf
