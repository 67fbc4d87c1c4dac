#include "json/writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/words.hpp"

namespace cardgolf::json {

void Writer::raw(std::string_view json) {
  if (skipping_) return;
  if (needs_comma_) text_ += ',';
  text_ += json;
  needs_comma_ = true;
}

void Writer::open(char bracket) {
  if (needs_comma_) text_ += ',';
  text_ += bracket;
  needs_comma_ = false;
  ++depth_;
}

void Writer::close(char bracket) {
  text_ += bracket;
  needs_comma_ = true;
  skipping_ = false;
  --depth_;
}

void Writer::word(std::string_view text) {
  if (skipping_) return;
  raw("\"");
  text_.append(text) += '"';
}

void Writer::number(std::int64_t value) {
  if (skipping_) return;
  std::array<char, 20> digits{};
  const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
  raw({digits.data(), static_cast<std::size_t>(end - digits.data())});
}

Writer& Writer::key(std::string_view name) {
  if (only_ && depth_ == 1) {
    skipping_ = std::ranges::none_of(
        *only_, [&](const Member& wanted) { return same_word(wanted.key, name); });
    if (skipping_) return *this;
  }
  word(name);
  text_ += ':';
  needs_comma_ = false;
  return *this;
}

void Writer::member(const Member& member) {
  if (skipping_) return;
  raw(escape(member.key) + ':');
  needs_comma_ = false;
  value(member.value);
}

void Writer::value(const Value& value) {
  const Value& part = value.part();
  switch (part.kind()) {
    case Kind::null:
      null();
      break;
    case Kind::boolean:
      boolean(part.size() != 0);
      break;
    case Kind::number:
      raw(part.characters());
      break;
    case Kind::string:
      text(part.characters());
      break;
    case Kind::array:
      array(Array(part.first<Value>(), part.size()), [&](const Value& item) { this->value(item); });
      break;
    case Kind::object:
      object([&] {
        for (const Member& each : Object(part.first<Member>(), part.size())) member(each);
      });
      break;
  }
}

std::string to_text(const Value& value) {
  Writer writer;
  writer.value(value);
  return writer.finish();
}

}  // namespace cardgolf::json
