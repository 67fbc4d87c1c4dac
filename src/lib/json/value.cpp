#include "json/value.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/error.hpp"
#include "base/format.hpp"
#include "base/words.hpp"

namespace cardgolf::json {
namespace {

using Library = nlohmann::json;

/// What people most often do wrong, if that is why the parser stopped at byte `at`.
std::string_view likely_cause(std::string_view text, std::size_t at, std::string_view problem) {
  const std::string_view here = text.substr(std::min(at, text.size()));
  const std::string_view before = trimmed(text.substr(0, at));
  if (here.starts_with("\xE2\x80\x9C") || here.starts_with("\xE2\x80\x9D") ||
      here.starts_with('\'')) {
    return "write straight double quotes, as in \"game\": ";
  }
  if (here.starts_with("\xC2\xA0")) return "write an ordinary space for the no-break space: ";
  if (here.starts_with("\xE2\x88\x92")) return "write a hyphen for the minus sign: ";
  if ((here.starts_with('}') || here.starts_with(']')) && before.ends_with(',')) {
    return "remove the comma before the closing bracket: ";
  }
  if (here.starts_with('{') && problem.ends_with("expected end of input")) {
    return "there are several records or objects, so give only one: ";
  }
  return "";
}

/// Builds a Value from the parser's calls, within the limits.
class Builder {
 public:
  Builder(Value& root, std::string_view text, std::size_t max_nesting)
      : root_(root), text_(text), max_nesting_(max_nesting) {}

  bool null() { return add_literal(std::monostate()); }
  bool boolean(bool value) { return add_literal(value); }
  bool number_integer(std::int64_t value) { return add(value); }
  bool number_unsigned(std::uint64_t value) {
    if (!std::in_range<std::int64_t>(value)) return add(Number{std::to_string(value)});
    return add(static_cast<std::int64_t>(value));
  }
  /// Some languages can write a whole number only as 2.0.
  bool number_float(double value, std::string text) {
    if (std::abs(value) < 1e15 && std::trunc(value) == value) {
      return add(static_cast<std::int64_t>(value));
    }
    // The parser has put in the decimal point of the host's locale.
    std::ranges::replace(text, ',', '.');
    return add(Number{std::move(text)});
  }
  bool string(const std::string& text) { return add(text); }
  static bool binary(const Library::binary_t& /*bytes*/) { return false; }

  bool start_array(std::size_t /*size*/) { return open(Array()); }
  bool start_object(std::size_t /*size*/) { return open(Object()); }
  bool end_array() { return close<Array>(); }
  bool end_object() { return close<Object>(); }

  bool key(const std::string& name) {
    breaks_ = 0;
    auto& members = std::get<Object>(open_.back()->data);
    require(members.size() < limits::object_keys, limits::object_keys, "keys in one object");
    members.push_back({name, {}});
    return true;
  }

  /// `bytes_read` includes the one that is wrong.
  [[noreturn]] bool parse_error(std::size_t bytes_read, const std::string& token,
                                const Library::exception& error) const {
    constexpr std::size_t shown = 24;
    std::string_view rest = error.what();
    rest.remove_prefix(rest.find("] ") + 2);
    std::string message = "not valid JSON: ";
    message += likely_cause(text_, bytes_read - 1, rest);
    // The parser cites the token whole and raw, in single quotes.
    for (const std::string_view before : {"last read: ", "overflow parsing "}) {
      if (rest.find(before) == std::string_view::npos) continue;
      const std::size_t start = rest.find(before) + before.size();
      message.append(rest.substr(0, start));
      message += quote(token.substr(token.size() - std::min(token.size(), shown)));
      rest.remove_prefix(std::min(rest.size(), start + token.size() + 2));
    }
    throw Error(Status::bad_input, message.append(rest));
  }

  /// The parser keeps all text since the last string or number, and its error spells out each
  /// line break of that in eight bytes, several times over.
  void count_break() {
    require(++breaks_ <= limits::breaks_in_a_gap, limits::breaks_in_a_gap,
            "line breaks and tabs with no string or number between them");
  }

 private:
  static void require(bool within, std::size_t limit, std::string_view what) {
    if (!within) throw Error(Status::too_large, format("the limit is {} {}", limit, what));
  }

  Value& next_place() {
    require(++values_ <= limits::json_values, limits::json_values, "JSON values");
    if (open_.empty()) return root_;
    if (auto* items = std::get_if<Array>(&open_.back()->data)) return items->emplace_back();
    return std::get<Object>(open_.back()->data).back().value;
  }

  template <class Type>
  bool add_literal(Type&& value) {
    next_place().data = std::forward<Type>(value);
    return true;
  }

  template <class Type>
  bool add(Type&& value) {
    breaks_ = 0;
    return add_literal(std::forward<Type>(value));
  }

  template <class Container>
  bool open(Container empty) {
    require(open_.size() < max_nesting_, max_nesting_, "levels of nesting");
    open_.push_back(&next_place());
    open_.back()->data = std::move(empty);
    return true;
  }

  /// In a long text, spare capacity could double the memory that the tree takes.
  template <class Container>
  bool close() {
    constexpr std::size_t roomy_values = 50'000;
    auto& items = std::get<Container>(open_.back()->data);
    if (values_ > roomy_values) items.shrink_to_fit();
    open_.pop_back();
    return true;
  }

  Value& root_;
  std::string_view text_;
  std::size_t max_nesting_;
  std::vector<Value*> open_;
  std::size_t values_ = 0;
  std::size_t breaks_ = 0;
};

/// The parser's place in the text, which shows the builder each control character.
struct Cursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  reference operator*() const noexcept { return *at; }
  Cursor& operator++() {
    if (static_cast<unsigned char>(*at++) < ' ') builder->count_break();
    return *this;
  }
  bool operator==(const Cursor& other) const noexcept { return at == other.at; }

  const char* at;
  Builder* builder;
};

std::string dump(std::string_view text, bool ascii, Library::error_handler_t on_bad_bytes) {
  return Library(text).dump(-1, ' ', ascii, on_bad_bytes);
}

}  // namespace

Value parse(std::string_view text, std::size_t max_nesting) {
  if (text.size() > limits::text_bytes) {
    throw Error(Status::too_large, format("the limit is {} bytes of text", limits::text_bytes));
  }
  if (trimmed(text).empty()) throw Error(Status::bad_input, "the text is empty");
  // The parser would take a NUL for the end of the text.
  if (text.find('\0') != std::string_view::npos) {
    throw Error(Status::bad_input, "the text has a NUL byte; if it is UTF-16, save it as UTF-8");
  }
  Value root;
  Builder builder(root, text, max_nesting);
  Library::sax_parse(Cursor{text.data(), &builder}, Cursor{text.data() + text.size(), &builder},
                     &builder, Library::input_format_t::json, /*strict=*/true,
                     /*ignore_comments=*/true);
  return root;
}

std::string escape(std::string_view text) {
  return dump(text, false, Library::error_handler_t::replace);
}

std::string quote(std::string_view text) {
  constexpr std::size_t shown = 40;
  return dump(text.substr(0, shown), true, Library::error_handler_t::replace) +
         (text.size() > shown ? "..." : "");
}

bool is_utf8(std::string_view text) {
  return escape(text) == dump(text, false, Library::error_handler_t::ignore);
}

}  // namespace cardgolf::json
