#include "json/writer.hpp"

namespace cardgolf::json {

void Writer::raw(std::string_view json) {
  if (needs_comma_) text_ += ',';
  text_ += json;
  needs_comma_ = true;
}

void Writer::open(std::string_view bracket) {
  raw(bracket);
  needs_comma_ = false;
}

void Writer::close(char bracket) {
  text_ += bracket;
  needs_comma_ = true;
}

void Writer::word(std::string_view text) {
  raw("\"");
  text_.append(text) += '"';
}

Writer& Writer::key(std::string_view name) {
  word(name);
  text_ += ':';
  needs_comma_ = false;
  return *this;
}

void Writer::value(const Value& value) {
  if (const auto* members = value.get<Object>()) {
    object([&] {
      for (const Member& member : *members) {
        open(escape(member.key) + ':');
        this->value(member.value);
      }
    });
  } else if (const auto* items = value.get<Array>()) {
    array(*items, [&](const Value& item) { this->value(item); });
  } else if (const auto* string = value.get<std::string>()) {
    text(*string);
  } else if (const auto* integer = value.get<std::int64_t>()) {
    number(*integer);
  } else if (const auto* other_number = value.get<Number>()) {
    raw(other_number->text);
  } else if (const auto* flag = value.get<bool>()) {
    boolean(*flag);
  } else {
    null();
  }
}

std::string to_text(const Value& value) {
  Writer writer;
  writer.value(value);
  return writer.finish();
}

}  // namespace cardgolf::json
