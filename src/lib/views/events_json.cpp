#include "views/events_json.hpp"

#include <cstdint>
#include <string_view>
#include <type_traits>

#include "json/writer.hpp"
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

}  // namespace cardgolf
