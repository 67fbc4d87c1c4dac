#include "cli/rules/typed_value.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "base/format.hpp"
#include "base/words.hpp"
#include "cli/failure.hpp"
#include "cli/numbers.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli {
namespace {

/// Brackets and quotes only part the items, so that JSON reads the same after a shell has eaten
/// its quotes.
constexpr std::string_view item_separators = R"(,;[]{}"')";

bool has_type(const json::Node& schema, std::string_view type) {
  const auto given = schema.find("type");
  return given && given->text() == type;
}

std::string word_as_json(std::string_view word) {
  const auto number = signed_number(word);
  return number ? std::to_string(*number) : json::escape(word);
}

/// A flag with no value says yes.
std::string boolean_as_json(std::string_view word) {
  using Words = std::array<std::string_view, 3>;
  if (word.empty() || find_word(Words{"true", "yes", "on"}, word)) return "true";
  return find_word(Words{"false", "no", "off"}, word) ? "false" : word_as_json(word);
}

std::string list_as_json(std::string_view text) {
  json::Writer out;
  out.array(split(text, item_separators),
            [&](std::string_view item) { out.raw(word_as_json(item)); });
  return out.finish();
}

std::string object_as_json(std::string_view text) {
  std::string spaced;
  for (const char c : text) spaced += c == '=' || c == ':' ? " = " : std::string(1, c);
  const std::vector<std::string_view> words = split(spaced, item_separators);
  std::vector<std::string> members;
  for (std::size_t i = 0; i < words.size(); i += 3) {
    if (i + 2 >= words.size() || words[i + 1] != "=") {
      throw Failure(format(R"(expected pairs such as "2=2,K=0", found {})", json::quote(text)));
    }
    members.push_back(json::escape(words[i]) + ':' + word_as_json(words[i + 2]));
  }
  return '{' + join(members, ",") + '}';
}

}  // namespace

std::string typed_value_as_json(const json::Node& schema, std::string_view typed) {
  const std::string text(trimmed(plain(typed)));
  const std::string_view items = same_word(text, "none") ? "" : std::string_view(text);
  if (has_type(schema, "array")) return list_as_json(items);
  if (has_type(schema, "object")) return object_as_json(items);
  return has_type(schema, "boolean") ? boolean_as_json(text) : word_as_json(text);
}

std::string allowed_values(const json::Node& schema) {
  if (has_type(schema, "boolean")) return "true or false";
  if (has_type(schema, "object")) {
    return format("pairs such as 2=2,10=0, each {}",
                  allowed_values(schema.at("additionalProperties")));
  }
  if (has_type(schema, "array")) {
    const json::Node item = schema.at("items");
    return item.find("enum") ? "a list of cards" : "a list, each " + allowed_values(item);
  }
  if (const auto choices = schema.find("enum")) {
    std::vector<std::string> names;
    for (const json::Value& choice : choices->array())
      names.push_back(as_typed(json::Node(choice)));
    const std::string last = names.back();
    names.pop_back();
    return format("{} or {}", join(names), last);
  }
  return format("{} to {}", as_typed(schema.at("minimum")), as_typed(schema.at("maximum")));
}

std::string as_typed(const json::Node& value) {
  std::string text = json::to_text(value.value());
  std::erase_if(text,
                [](char c) { return c != ',' && item_separators.find(c) != std::string::npos; });
  std::ranges::replace(text, ':', '=');
  return text.empty() ? "none" : text;
}

}  // namespace cardgolf::cli
