#include "text/names.hpp"

#include "base/words.hpp"

namespace cardgolf::text {

std::optional<golf_go::Lie> parse_lie(std::string_view text) noexcept {
  static constexpr auto out_of_bounds =
      names("OOB", "Water", "OOB/OW", "OOB/Water", "Out of Bounds/Water");
  if (find_word(out_of_bounds, text)) return golf_go::Lie::out_of_bounds;
  std::optional<int> found = find_word(lies, text);
  if (!found) found = find_word(full_lies, text);
  return found ? std::optional(static_cast<golf_go::Lie>(*found)) : std::nullopt;
}

std::optional<golf_go::Shot> parse_shot(std::string_view text) noexcept {
  if (const auto found = find_word(shots, text)) return static_cast<golf_go::Shot>(*found);
  return same_word(text, "conservative") ? std::optional(golf_go::Shot::defensive) : std::nullopt;
}

}  // namespace cardgolf::text
