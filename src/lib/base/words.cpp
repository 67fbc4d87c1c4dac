#include "base/words.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace cardgolf {
namespace {

constexpr bool is_space(char c) noexcept { return c == ' ' || (c >= '\t' && c <= '\r'); }

constexpr bool is_lower(char c) noexcept { return c >= 'a' && c <= 'z'; }

constexpr char lower(char c) noexcept {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Walks over the characters that make a word what it is.
class Letters {
 public:
  explicit Letters(std::string_view text) noexcept : text_(text) {}

  /// -1 at the end.
  int next() noexcept {
    while (!text_.empty()) {
      const char c = lower(text_.front());
      text_.remove_prefix(1);
      if (is_space(c) || (in_word_ && (c == '_' || c == '-'))) continue;
      in_word_ = in_word_ || is_lower(c);
      return static_cast<unsigned char>(c);
    }
    return -1;
  }

 private:
  std::string_view text_;
  bool in_word_ = false;
};

}  // namespace

std::string_view trimmed(std::string_view text) noexcept {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

bool same_word(std::string_view left, std::string_view right) noexcept {
  if (left.empty() || right.empty()) return trimmed(left) == trimmed(right);
  // The usual cases, quickly: a different first letter, or the very same text.
  if (left.front() != right.front() && is_lower(left.front()) && is_lower(right.front())) {
    return false;
  }
  if (left == right) return true;
  Letters a(left);
  Letters b(right);
  for (int letter = a.next(); letter == b.next(); letter = a.next()) {
    if (letter < 0) return true;
  }
  return false;
}

std::optional<int> find_word(Names names, std::string_view word) noexcept {
  auto found = std::ranges::find(names, word);
  if (found == names.end()) {
    found = std::ranges::find_if(names, [&](auto name) { return same_word(name, word); });
  }
  if (found == names.end()) return std::nullopt;
  return static_cast<int>(found - names.begin());
}

std::string plain(std::string_view text) {
  static constexpr std::array<std::pair<std::string_view, char>, 5> stand_ins{{
      {"\xE2\x88\x92", '-'},  // minus sign
      {"\xE2\x80\x93", '-'},  // en dash
      {"\xE2\x80\x94", '-'},  // em dash
      {"\xC2\xA0", ' '},      // no-break space
      {"\xEF\xBB\xBF", ' '},  // byte-order mark
  }};
  std::string result;
  while (!text.empty()) {
    // NOLINTNEXTLINE(readability-qualified-auto): not every library's iterator is a pointer.
    const auto found = std::ranges::find_if(
        stand_ins, [&](const auto& stand_in) { return text.starts_with(stand_in.first); });
    const bool replaced = found != stand_ins.end();
    result += replaced ? found->second : text.front();
    text.remove_prefix(replaced ? found->first.size() : 1);
  }
  return result;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  const std::string gaps = std::string(white_space).append(separators);
  std::vector<std::string_view> pieces;
  for (auto start = text.find_first_not_of(gaps); start != std::string_view::npos;) {
    const auto end = text.find_first_of(gaps, start);
    pieces.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(gaps, end);
  }
  return pieces;
}

std::optional<int> parse_int(std::string_view text) noexcept {
  int value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

}  // namespace cardgolf
