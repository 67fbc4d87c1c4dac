#include "cli/fit/words.hpp"

#include <array>
#include <cctype>
#include <map>
#include <string_view>
#include <vector>

#include "base/format.hpp"
#include "base/words.hpp"
#include "cli/rules/games.hpp"

namespace cardgolf::cli::fit {
namespace {

std::string uncapitalised(std::string text) {
  text.front() = static_cast<char>(std::tolower(static_cast<unsigned char>(text.front())));
  return text;
}

std::string a_card(std::string_view name) {
  static constexpr std::array<std::string_view, 13> numbers{
      "a zero",  "a one",    "a two",  "a three", "a four",    "a five",  "a six",
      "a seven", "an eight", "a nine", "a ten",   "an eleven", "a twelve"};
  static const std::map<std::string_view, std::string_view> faces{
      {"A", "an ace"}, {"J", "a jack"}, {"Q", "a queen"}, {"K", "a king"}};
  const int number = parse_int(name).value_or(-1);
  if (number >= 0 && number < std::ssize(numbers)) return std::string(numbers[number]);
  return faces.contains(name) ? std::string(faces.at(name)) : format("a {}", name);
}

std::string card_values_in_words(const json::Node& values) {
  std::vector<std::string> phrases;
  for (const json::Member& card : values.object()) {
    phrases.push_back(format("{} counts {}", a_card(card.key), values.child(card).describe()));
  }
  return phrases.empty() ? "cards count as printed" : join(phrases, "; ");
}

std::string value_in_words(const json::Node& value) {
  if (value.is<std::string>()) return join(split(value.text(), "_"), " ");
  if (!value.is<json::Array>()) return value.describe();
  std::vector<std::string> items;
  for (const json::Node& item : items_in(value)) items.push_back(value_in_words(item));
  return items.empty() ? "none" : join(items);
}

std::string change_in_words(const json::Member& option, const std::string& json) {
  // Only those that read badly as a title and a value.
  static const std::map<std::string, std::string_view> phrases{
      {"rotate_deal false", "the deal does not rotate"},
      {"replace_face_up false", "face-up cards are never replaced"},
      {"turn_limit 0", "no turn limit"},
      {"never_cancel []", "every matched column cancels"}};
  const auto phrase = phrases.find(format("{} {}", option.key, json));
  if (phrase != phrases.end()) return std::string(phrase->second);

  const json::Value parsed = json::parse(json);
  const json::Node value(parsed);
  if (option.key == "strokes") return card_values_in_words(value);
  const std::string title = uncapitalised(json::Node(option.value).at("title").text());
  if (value.is<bool>()) return (value.boolean() ? "" : "no ") + title;
  const bool is_seat = option.key == "first_dealer" && value.whole();
  return format("{}: {}{}", title, is_seat ? "seat " : "", value_in_words(value));
}

}  // namespace

std::string game_in_words(int game) {
  return game_title(game).starts_with("Six-card") ? uncapitalised(game_title(game))
                                                  : game_title(game);
}

std::string in_words(int game, const Changes& changes) {
  std::vector<std::string> phrases;
  for (const json::Member& option : option_schemas(game).object()) {
    const auto change = changes.find(option.key);
    if (change != changes.end()) phrases.push_back(change_in_words(option, change->second));
  }
  return join(phrases, "; ");
}

}  // namespace cardgolf::cli::fit
