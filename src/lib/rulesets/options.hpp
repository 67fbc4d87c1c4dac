// The table of rule options. Reading and writing rules, their schema, the program's flags and the
// verifier's alternatives all come from it.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "rulesets/option_kinds.hpp"

namespace cardgolf::options {

using Games = Set<GameKind, std::uint8_t>;

/// Written rules spell out every printed option, and a house rule only if it is not the default.
enum class Basis : std::uint8_t { printed, house };

struct Option {
  std::string_view key;
  Games games;
  Basis basis;
  const Kind* kind;
  std::string_view title;
  std::string_view help;
};

/// In the order in which they are read and written. An option may depend on those before it.
[[nodiscard]] std::span<const Option> table() noexcept;

}  // namespace cardgolf::options
