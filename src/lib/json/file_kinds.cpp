#include "json/file_kinds.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "base/words.hpp"

namespace cardgolf::json {

std::string_view why_not_text(std::string_view start) noexcept {
  using namespace std::string_view_literals;
  static constexpr auto wide = "the text is not UTF-8; if it is UTF-16, save it as UTF-8"sv;
  static constexpr auto signatures = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"\x1F\x8B", "the input is compressed with gzip; decompress it first"},
      {"BZh", "the input is compressed with bzip2; decompress it first"},
      {"\xFD\x37zXZ", "the input is compressed with xz; decompress it first"},
      {"\x28\xB5\x2F\xFD", "the input is compressed with zstd; decompress it first"},
      {"\x04\x22\x4D\x18", "the input is compressed with lz4; decompress it first"},
      {"PK\x03\x04", "the input is a compressed zip archive; unpack it first"},
      {"7z\xBC\xAF", "the input is a compressed 7z archive; unpack it first"},
      {"%PDF-", "the input is a PDF file, not JSON text"},
      {"\xFF\xFE", wide},
      {"\xFE\xFF", wide},
      {"\0\0\xFE\xFF"sv, wide},
  });
  for (const auto& [signature, problem] : signatures) {
    if (start.starts_with(signature)) return problem;
  }
  if (start.size() >= 4 && (start[0] == 0) != (start[1] == 0) &&
      start[start[0] == 0 ? 2 : 3] == 0) {
    return wide;
  }

  // What opens like JSON is judged as JSON, which names the place of a stray byte.
  if (start.starts_with(byte_order_mark)) start.remove_prefix(byte_order_mark.size());
  start = trimmed(start.substr(0, bytes_to_tell_text - byte_order_mark.size()));
  if (start.find_first_of("{[\"/") == 0) return "";
  const bool binary = std::ranges::any_of(start, [](unsigned char c) { return c < '\b'; });
  return binary ? "the input is binary data, not JSON text; if it is compressed, decompress it"
                : "";
}

}  // namespace cardgolf::json
