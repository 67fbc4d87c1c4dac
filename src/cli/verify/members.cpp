#include "cli/verify/members.hpp"

#include <algorithm>
#include <limits>

#include "base/words.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli {

std::string object_text(const Members& members) {
  json::Writer out;
  out.object([&] {
    for (const auto& [key, value] : members) out.key(key).raw(value);
  });
  return out.finish();
}

std::string merged(const json::Node& object, Members changes) {
  json::Writer out;
  const auto write = [&](const Members::value_type& change) {
    if (!change.second.empty()) out.key(change.first).raw(change.second);
  };
  out.object([&] {
    for (const json::Member& member : object.object()) {
      const auto change = std::ranges::find_if(
          changes, [&](const auto& other) { return same_word(other.first, member.key); });
      if (change == changes.end()) {
        out.member(member);
      } else {
        write(*change);
        changes.erase(change);
      }
    }
    std::ranges::for_each(changes, write);
  });
  return out.finish();
}

std::vector<std::string> texts_in(const json::Node& list) {
  std::vector<std::string> texts;
  for (const json::Node& item : items_in(list)) texts.push_back(item.text());
  return texts;
}

std::vector<json::Node> items_in(const json::Node& list) {
  return list.items(0, std::numeric_limits<int>::max());
}

std::string list_text(const std::vector<int>& numbers) {
  json::Writer out;
  out.numbers(numbers);
  return out.finish();
}

}  // namespace cardgolf::cli
