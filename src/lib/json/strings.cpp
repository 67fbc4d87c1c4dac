#include "json/strings.hpp"

#include <cstddef>
#include <utility>

#include "json/rapidjson.hpp"

namespace cardgolf::json {
namespace {

/// How many bytes at the start of `text` are whole UTF-8 characters.
std::size_t utf8_prefix(std::string_view text) noexcept {
  rapid::MemoryStream bytes(text.data(), text.size());
  std::size_t good = 0;
  unsigned character = 0;
  while (good < text.size() && rapid::UTF8<>::Decode(bytes, &character)) good = bytes.Tell();
  return good;
}

std::string as_utf8(std::string_view text) {
  std::string mended;
  for (std::size_t good = utf8_prefix(text); good < text.size(); good = utf8_prefix(text)) {
    mended.append(text.substr(0, good)).append("\xEF\xBF\xBD");
    text.remove_prefix(good + 1);
  }
  return mended.append(text);
}

/// A RapidJSON output stream. Unlike the library's own, it throws when memory runs out.
struct StringOutput {
  using Ch = char;
  // NOLINTBEGIN(readability-identifier-naming): RapidJSON calls these.
  void Put(char c) { text += c; }
  static void Flush() {}
  friend void PutUnsafe(StringOutput& out, char c) { out.Put(c); }
  // NOLINTEND(readability-identifier-naming)

  std::string text;
};

/// Records spell an escape's hexadecimal digits in lower case, and RapidJSON in upper.
std::string with_lower_case_escapes(std::string json) {
  for (auto at = json.find('\\'); at != std::string::npos; at = json.find('\\', at + 2)) {
    if (json[at + 1] != 'u') continue;
    for (std::size_t digit = at + 2; digit < at + 6; ++digit) json[digit] |= 'a' - 'A';
  }
  return json;
}

template <class Encoding>
std::string json_string(std::string_view bytes) {
  const std::string text = as_utf8(bytes);
  StringOutput out;
  rapid::Writer<StringOutput, rapid::UTF8<>, Encoding> writer(out);
  writer.String(text.c_str(), static_cast<rapid::SizeType>(text.size()));
  return with_lower_case_escapes(std::move(out.text));
}

}  // namespace

std::string escape(std::string_view text) { return json_string<rapid::UTF8<>>(text); }

std::string quote(std::string_view text) {
  constexpr std::size_t shown = 40;
  std::string quoted;
  for (const char c : json_string<rapid::ASCII<>>(text.substr(0, shown))) {
    quoted += c == '\x7F' ? "\\u007f" : std::string_view(&c, 1);
  }
  return text.size() > shown ? quoted + "..." : quoted;
}

bool is_utf8(std::string_view text) noexcept { return utf8_prefix(text) == text.size(); }

}  // namespace cardgolf::json
