#include "json/node.hpp"

#include <cstdint>

#include "base/format.hpp"

namespace cardgolf::json {
namespace {

std::string within(std::string path, std::string_view separator, std::string_view rest) {
  if (!path.empty()) path += separator;
  return path.append(rest);
}

}  // namespace

template <class Type>
const Type& Node::as(std::string_view what) const {
  const Type* const content = value_->get<Type>();
  if (content == nullptr) expected(what);
  return *content;
}

bool Node::boolean() const { return as<bool>("true or false"); }
const std::string& Node::text() const { return as<std::string>("text in quotes"); }
const Array& Node::array() const { return as<Array>("a list"); }
const Object& Node::object() const { return as<Object>("an object"); }

int Node::integer(int least, int most) const {
  const auto* const number = value_->get<std::int64_t>();
  if (number == nullptr || *number < least || *number > most) {
    expected(least == most ? std::to_string(least)
                           : format("a whole number from {} to {}", least, most));
  }
  return static_cast<int>(*number);
}

int Node::choice(Names names) const {
  const std::optional<int> found = is<std::string>() ? find_word(names, text()) : std::nullopt;
  if (!found) expected("one of " + join(names));
  return *found;
}

std::vector<Node> Node::items(int least, int most) const {
  const Array& values = array();
  if (std::ssize(values) < least || std::ssize(values) > most) {
    expected(least == most ? format("a list of {}", least)
                           : format("a list of {} to {}", least, most));
  }
  std::vector<Node> nodes;
  nodes.reserve(values.size());
  for (const Value& item : values) nodes.emplace_back(item, format("{}[{}]", path_, nodes.size()));
  return nodes;
}

Node Node::child(const Member& member) const {
  const std::string quoted = quote(member.key);
  const bool harmless = std::string_view(quoted).substr(1, quoted.size() - 2) == member.key;
  return Node(member.value, within(path_, ".", harmless ? member.key : quoted));
}

std::optional<Node> Node::find(std::string_view key) const {
  const Value* found = nullptr;
  for (const Member& member : object()) {
    if (!same_word(member.key, key)) continue;
    if (found != nullptr) fail(format("the key \"{}\" is given twice", key));
    found = &member.value;
  }
  if (found == nullptr) return std::nullopt;
  return Node(*found, within(path_, ".", key));
}

std::optional<Node> Node::given(std::string_view key) const {
  std::optional<Node> node = find(key);
  if (node && node->is_null()) node.reset();
  return node;
}

Node Node::at(std::string_view key) const {
  std::optional<Node> node = find(key);
  if (!node) fail(format("the key \"{}\" is missing", key));
  return std::move(*node);
}

void Node::allow_only(Names keys) const {
  for (const Member& member : object()) {
    if (find_word(keys, member.key)) continue;
    fail(format("unknown key {}; the keys allowed are {}", quote(member.key), join(keys)));
  }
}

std::string Node::describe() const {
  if (is<bool>()) return boolean() ? "true" : "false";
  if (is<std::string>()) return quote(text());
  if (is<Array>()) return format("a list of {}", array().size());
  if (is<Object>()) return "an object";
  if (const auto* number = value_->get<std::int64_t>()) return std::to_string(*number);
  if (const auto* number = value_->get<Number>()) return number->text.substr(0, 40);
  return "null";
}

void Node::fail(std::string_view problem, Status status) const {
  throw Error(status, within(path_, ": ", problem));
}

void Node::expected(std::string_view what) const {
  fail(format("expected {}, found {}", what, describe()));
}

void check_format(const Node& version) {
  const auto* const number = version.value().get<std::int64_t>();
  if (number != nullptr && *number > 1) {
    version.fail(format("version {} needs a newer cardgolf; this one reads version 1", *number));
  }
  if (number == nullptr || *number != 1) version.expected("1");
}

}  // namespace cardgolf::json
