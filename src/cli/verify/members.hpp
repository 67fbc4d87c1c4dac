// Writing a JSON object anew with some of its members changed.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "json/node.hpp"

namespace cardgolf::cli {

/// Keys, each with a value as JSON.
using Members = std::map<std::string, std::string, std::less<>>;

[[nodiscard]] std::string object_text(const Members& members);

/// `object` with `changes` in place of its own members, or after them. An empty value removes one.
[[nodiscard]] std::string merged(const json::Node& object, Members changes);

/// The strings in a list.
[[nodiscard]] std::vector<std::string> texts_in(const json::Node& list);

/// The items of a list of any length.
[[nodiscard]] std::vector<json::Node> items_in(const json::Node& list);

/// A list of whole numbers as JSON.
[[nodiscard]] std::string list_text(const std::vector<int>& numbers);

}  // namespace cardgolf::cli
