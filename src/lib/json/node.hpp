#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/words.hpp"
#include "json/value.hpp"

namespace cardgolf::json {

/// A place in parsed JSON. Whatever is not as expected throws an Error that names the place.
/// Keys and choices are matched by same_word(). The Value must outlive the node.
class Node {
 public:
  explicit Node(const Value& value, std::string path = "") noexcept
      : value_(&value), path_(std::move(path)) {}
  explicit Node(Value&&, std::string = "") = delete;

  [[nodiscard]] const Value& value() const noexcept { return *value_; }
  [[nodiscard]] const std::string& path() const noexcept { return path_; }
  [[nodiscard]] bool is_null() const noexcept { return is<std::monostate>(); }
  template <class Type>
  [[nodiscard]] bool is() const noexcept {
    return value_->get<Type>() != nullptr;
  }

  [[nodiscard]] bool boolean() const;
  [[nodiscard]] int integer(int least, int most) const;
  [[nodiscard]] const std::string& text() const;
  /// The position of this string in `names`.
  [[nodiscard]] int choice(Names names) const;

  [[nodiscard]] const Array& array() const;
  [[nodiscard]] std::vector<Node> items(int least, int most) const;
  [[nodiscard]] std::vector<Node> items(int count) const { return items(count, count); }

  [[nodiscard]] const Object& object() const;
  /// A member of object().
  [[nodiscard]] Node child(const Member& member) const;
  [[nodiscard]] std::optional<Node> find(std::string_view key) const;
  /// Like find(), but null counts as absent.
  [[nodiscard]] std::optional<Node> given(std::string_view key) const;
  [[nodiscard]] Node at(std::string_view key) const;
  void allow_only(Names keys) const;
  void allow_only(std::initializer_list<std::string_view> keys) const {
    allow_only(Names(keys.begin(), keys.size()));
  }

  /// This value, briefly, for a message.
  [[nodiscard]] std::string describe() const;
  [[noreturn]] void fail(std::string_view problem, Status status = Status::bad_input) const;
  /// Fails with "expected ..., found ...".
  [[noreturn]] void expected(std::string_view what) const;

 private:
  template <class Type>
  const Type& as(std::string_view what) const;

  const Value* value_;
  std::string path_;
};

/// Checks the `format` of a stored file, of which there is one version so far.
void check_format(const Node& version);

}  // namespace cardgolf::json
