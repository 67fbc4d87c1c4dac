#include "views/events_json.hpp"

#include <cstdint>
#include <string_view>
#include <type_traits>

#include "json/writer.hpp"
#include "text/event_fields.hpp"
#include "text/move_text.hpp"
#include "text/names.hpp"
#include "views/view_json.hpp"

namespace cardgolf {
namespace {

/// `write_fields(out, event)` adds the members after `sequence` and `kind`.
template <class WriteFields>
std::string write_events(std::span<const detail::Event> events, int sequence,
                         WriteFields write_fields) {
  json::Writer out;
  out.array(events, [&](const detail::Event& event) {
    out.object([&] {
      out.key("sequence").number(sequence++);
      out.key("kind").word(text::events[to_int(event.kind)]);
      write_fields(out, event);
    });
  });
  return out.finish();
}

template <class Rules>
void write_event_field(json::Writer& out, const Rules& rules, const text::EventField& field,
                       int value) {
  using enum text::FieldType;
  const auto bits = static_cast<std::uint32_t>(value);
  if (value == detail::no_value || value == detail::hidden_value) {
    out.null();
  } else if (field.type == boolean) {
    out.boolean(value == 1);
  } else if (field.type == name || (field.type == card && std::is_same_v<Rules, golf_go::Rules>)) {
    out.word(field.names[value]);
  } else if (field.type == numbers) {
    out.numbers(Set<int, std::uint32_t>(bits));
  } else if (field.type == moves) {
    out.array(MoveSet(bits), [&](Move move) { out.word(text::move_text(rules, move)); });
  } else {
    out.number(value);
  }
}

}  // namespace

std::string events_json(std::span<const detail::Event> events, int first) {
  return write_events(events, first, [](json::Writer& out, const detail::Event& event) {
    const auto write_field = [&](std::string_view key, int value) {
      if (value != detail::no_value) write_or_null(out.key(key), value);
    };
    write_field("seat", to_int(event.seat));
    write_field("from", event.from);
    write_field("to", event.to);
    write_field("slot", event.slot);
    write_field("card", event.card);
    write_field("value", event.value);
    write_field("detail", event.detail);
  });
}

template <class Rules>
std::string named_events_json(const Rules& rules, std::span<const detail::Event> events,
                              int first) {
  return write_events(events, first, [&](json::Writer& out, const detail::Event& event) {
    for (const text::EventField& field : text::event_fields[to_int(event.kind)]) {
      write_event_field(out.key(field.name), rules, field, field.read(event));
    }
  });
}

template std::string named_events_json(const grid::Rules&, std::span<const detail::Event>, int);
template std::string named_events_json(const golf_go::Rules&, std::span<const detail::Event>, int);

}  // namespace cardgolf
