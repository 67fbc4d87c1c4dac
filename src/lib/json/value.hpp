// Parsed JSON. nlohmann-json does the parsing and escaping, but its own tree is not used: that
// allocates in its destructor, which would end the host's process when memory runs out.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/limits.hpp"

namespace cardgolf::json {

struct Value;
struct Member;
using Array = std::vector<Value>;
using Object = std::vector<Member>;

/// A number that is no 64-bit signed integer, as it was written.
struct Number {
  std::string text;
};

struct Value {
  std::variant<std::monostate, bool, std::int64_t, Number, std::string, Array, Object> data;

  /// Null if this is not a `Type`.
  template <class Type>
  [[nodiscard]] const Type* get() const noexcept {
    return std::get_if<Type>(&data);
  }
};

struct Member {
  std::string key;
  Value value;
};

/// Reads one JSON value; comments and a byte-order mark are allowed. Throws Error.
[[nodiscard]] Value parse(std::string_view text, std::size_t max_nesting = limits::nesting);

/// `text` as a JSON string. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string escape(std::string_view text);

/// Someone's text for use in a message: in quotes, cut short, and safe to print on a terminal.
[[nodiscard]] std::string quote(std::string_view text);

[[nodiscard]] bool is_utf8(std::string_view text);

}  // namespace cardgolf::json
