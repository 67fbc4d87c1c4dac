// An option's value as it is typed after a flag.
#pragma once

#include <string>
#include <string_view>

#include "json/node.hpp"

namespace cardgolf::cli {

/// The JSON for `typed`, in the type that the option's schema asks for. The library judges the
/// value. A list is "-5 -10" or "0,5", an object is "2=2,K=0", and JSON does too.
[[nodiscard]] std::string typed_value_as_json(const json::Node& schema, std::string_view typed);

/// What may be typed, for the help: "0 to 8", "shared or playoff".
[[nodiscard]] std::string allowed_values(const json::Node& schema);

/// A JSON value as it would be typed.
[[nodiscard]] std::string as_typed(const json::Node& value);

}  // namespace cardgolf::cli
