// The calls that take no handle.
#include "base/words.hpp"
#include "glue.hpp"
#include "text/names.hpp"

using namespace cardgolf;

int32_t cardgolf_version(void) { return CARDGOLF_VERSION; }

const char* cardgolf_status_name(int32_t status) { return text::status_name(status); }

const char* cardgolf_name(int32_t names, int32_t value) {
  using namespace text;
  // In the order of cardgolf_names.
  static constexpr std::array<Names, CARDGOLF_NAMES_LEVEL + 1> tables{
      games,   phases,     move_kinds,
      lies,    full_lies,  shots,
      impacts, categories, Names(difficulties).first(2),
      events,  zones,      reshuffles,
      levels};
  if (names < 0 || names >= std::ssize(tables)) return "";
  return value >= 0 && value < std::ssize(tables[names]) ? tables[names][value].data() : "";
}
