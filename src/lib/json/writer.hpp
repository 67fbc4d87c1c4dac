#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "json/value.hpp"

namespace cardgolf::json {

/// Writes JSON on one line, front to back, and puts in the commas.
class Writer {
 public:
  Writer() = default;
  /// Of the outermost object, writes only the members whose keys `only` has too. The lists and
  /// objects under the other keys are not even worked out.
  explicit Writer(Object only) noexcept : only_(only) {}

  /// `name` is ours and needs no escaping.
  Writer& key(std::string_view name);
  /// A string of ours, which needs no escaping.
  void word(std::string_view text);
  /// Anyone's string.
  void text(std::string_view text) { raw(escape(text)); }
  void number(std::int64_t value);
  void boolean(bool value) { raw(value ? "true" : "false"); }
  void null() { raw("null"); }
  /// Its numbers stay as they were written.
  void value(const Value& value);
  void member(const Member& member);
  /// A value that is JSON already.
  void raw(std::string_view json);

  template <class WriteMembers>
  void object(WriteMembers write_members) {
    if (skipping_) return;
    open('{');
    write_members();
    close('}');
  }

  /// Calls `write_item` for each of `items`.
  template <class Items, class WriteItem>
  void array(const Items& items, WriteItem write_item) {
    if (skipping_) return;
    open('[');
    for (const auto& item : items) write_item(item);
    close(']');
  }

  /// An array of `number_of(item)`.
  template <class Items, class NumberOf>
  void numbers(const Items& items, NumberOf number_of) {
    array(items, [&](const auto& item) { number(number_of(item)); });
  }
  /// An array of integers or enumerators.
  template <class Items>
  void numbers(const Items& items) {
    numbers(items, [](auto item) { return static_cast<std::int64_t>(item); });
  }

  [[nodiscard]] std::string finish() { return std::move(text_); }

 private:
  void open(char bracket);
  void close(char bracket);

  std::string text_;
  std::optional<Object> only_;
  int depth_ = 0;
  bool skipping_ = false;
  bool needs_comma_ = false;
};

[[nodiscard]] std::string to_text(const Value& value);

}  // namespace cardgolf::json
