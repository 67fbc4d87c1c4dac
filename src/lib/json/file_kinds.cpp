#include "json/file_kinds.hpp"

#include <algorithm>
#include <array>

#include "base/words.hpp"
#include "json/strings.hpp"

namespace cardgolf::json {
namespace {

struct Signature {
  std::size_t offset;
  std::string_view bytes;
  std::string_view problem;
};

constexpr auto packed_files = std::to_array<Signature>({
    {0, "\x1F\x8B", "the input is compressed with gzip; decompress it first"},
    {4, "1AY&SY", "the input is compressed with bzip2; decompress it first"},
    {0, "\xFD\x37zXZ", "the input is compressed with xz; decompress it first"},
    {0, "\x28\xB5\x2F\xFD", "the input is compressed with zstd; decompress it first"},
    {0, "\x04\x22\x4D\x18", "the input is compressed with lz4; decompress it first"},
    {0, "PK\x03\x04", "the input is a compressed zip archive; unpack it first"},
    {0, "7z\xBC\xAF", "the input is a compressed 7z archive; unpack it first"},
    {256, {"\0ustar", 6}, "the input is a binary tar archive; unpack it first"},
    {0, "SQLite format 3", "the input is a binary SQLite database, not JSON text"},
    {0, "%PDF-", "the input is a binary PDF file, not JSON text"},
});

/// Logs have tabs, line ends and colour codes.
constexpr bool is_binary(char c) noexcept {
  return static_cast<unsigned char>(c) < ' ' && (c < '\a' || c > '\r') && c != '\x1B';
}

/// By a byte-order mark, or by an ASCII character with a zero byte beside it.
bool is_wide(std::string_view start) noexcept {
  using namespace std::string_view_literals;
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) return true;
  if (start.starts_with("\0\0\xFE"sv)) return true;
  if (start.size() < 3) return false;
  if (start[0] == 0) return !is_binary(start[1]) && start[2] == 0;
  return !is_binary(start[0]) && start[1] == 0;
}

}  // namespace

std::optional<NotText> not_text(std::string_view start) noexcept {
  if (is_wide(start)) return NotText{"the text is not UTF-8; if it is UTF-16, save it as UTF-8"};
  start = start.substr(0, bytes_to_tell_text);
  std::string_view line = start.substr(0, start.find('\n'));
  const bool whole_line = line.size() < bytes_to_tell_text;
  if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
  // What opens like JSON is judged as JSON, which names the place of a stray byte.
  if (trimmed(line).find_first_of("{[\"/") == 0) return std::nullopt;
  for (const auto& [offset, bytes, problem] : packed_files) {
    if (line.substr(std::min(offset, line.size())).starts_with(bytes)) {
      return NotText{problem, true};
    }
  }
  if (std::ranges::none_of(line, is_binary) && (!whole_line || is_utf8(line))) return std::nullopt;
  return NotText{"the input is binary data, not UTF-8 text; if it is compressed, decompress it"};
}

}  // namespace cardgolf::json
