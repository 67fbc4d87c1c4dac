#include "cli/fit/neighbours.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "cli/rules/games.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli::fit {
namespace {

/// Each value of a number is tried if it has no more than this many.
constexpr int few_values = 20;

/// The values of a boolean or a choice, as JSON.
std::vector<std::string> choices_of(const json::Node& option) {
  if (option.at("default").is<bool>()) return {"false", "true"};
  std::vector<std::string> values;
  if (const auto choices = option.find("enum")) {
    for (const json::Value& choice : choices->array()) values.push_back(json::to_text(choice));
  }
  return values;
}

/// Lists, tables and wide ranges have too many values to try, and are solved for instead.
std::vector<std::string> values_to_try(std::string_view key, const json::Node& option, int rounds) {
  if (!option.find("maximum")) return choices_of(option);
  auto [least, most] = range_of(option);
  std::vector<std::string> values;
  if (most - least > few_values) most = least;
  if (key == "turn_limit") {
    // A hole that was cut short may seem to go on for a few rounds.
    most = std::min(rounds, few_values);
    for (int limit = std::max(most + 1, rounds - 3); limit <= rounds; ++limit) {
      values.push_back(std::to_string(limit));
    }
  }
  for (int value = least; value <= most; ++value) values.push_back(std::to_string(value));
  return values;
}

std::optional<Changes> with_forced_option(const Record& record, const Changes& changes,
                                          std::string_view chosen) {
  if (record.allows(changes)) return changes;
  for (const json::Member& option : option_schemas(record.game()).object()) {
    if (option.key == chosen) continue;
    Changes next = changes;
    for (const std::string& value : choices_of(json::Node(option.value))) {
      next[option.key] = value;
      if (record.allows(next)) return next;
    }
  }
  return std::nullopt;
}

}  // namespace

Range range_of(const json::Node& number) {
  constexpr int any = std::numeric_limits<int>::max();
  return {number.at("minimum").integer(-any, any), number.at("maximum").integer(-any, any)};
}

std::vector<Changes> neighbours(const Record& record, const Changes& changes, int rounds) {
  std::vector<Changes> all;
  for (const json::Member& option : option_schemas(record.game()).object()) {
    Changes next = changes;
    if (next.erase(option.key) > 0 && record.allows(next)) all.push_back(next);
    for (const std::string& value : values_to_try(option.key, json::Node(option.value), rounds)) {
      next[option.key] = value;
      if (auto whole = with_forced_option(record, next, option.key))
        all.push_back(std::move(*whole));
    }
  }
  return all;
}

}  // namespace cardgolf::cli::fit
