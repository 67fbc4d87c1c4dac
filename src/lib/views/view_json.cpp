#include "views/view_json.hpp"

#include "history/event_log.hpp"
#include "text/move_text.hpp"
#include "text/names.hpp"

namespace cardgolf {

void write_or_null(json::Writer& out, int value) {
  if (value == detail::no_value || value == detail::hidden_value) {
    out.null();
  } else {
    out.number(value);
  }
}

template <GameState State>
void write_view(json::Writer& out, const Ruleset& ruleset, const Knowledge<State>& known) {
  const auto& rules = known.rules();
  const State& state = known.state();
  out.object([&] {
    out.key("format").number(1);
    out.key("rules").raw(ruleset.json);
    out.key("seat").number(to_int(known.viewer()));
    out.key("to_move").number(to_int(state.to_move()));
    out.key("phase").word(text::phases[to_int(state.phase())]);
    out.key("hole").number(state.hole());
    write_scores(out.key("scores"), rules, state);
    out.key("totals").numbers(rules.seats(), [&](Seat seat) { return state.total(seat); });
    out.key("places").numbers(rules.seats(), [&](Seat seat) { return state.place(rules, seat); });
    out.key("winners").numbers(state.winners(rules));
    if (!state.retired().empty()) out.key("retired").numbers(state.retirements());
    out.key("legal").array(known.legal_moves(),
                           [&](Move move) { out.word(text::move_text(rules, move)); });
    write_or_null(out.key("active"), to_int(known.table().seat));
    write_table(out, known);
  });
}

template <GameState State>
std::string view_json(const Ruleset& ruleset, const Knowledge<State>& known) {
  json::Writer out;
  write_view(out, ruleset, known);
  return out.finish();
}

template void write_view(json::Writer&, const Ruleset&, const GridKnowledge&);
template void write_view(json::Writer&, const Ruleset&, const GolfGoKnowledge&);
template std::string view_json(const Ruleset&, const GridKnowledge&);
template std::string view_json(const Ruleset&, const GolfGoKnowledge&);

std::string events_json(std::span<const Event> events, int first, Seat viewer) {
  json::Writer out;
  const auto write_field = [&](std::string_view key, int value) {
    if (value != detail::no_value) write_or_null(out.key(key), value);
  };
  out.array(events, [&](const Event& secret) {
    const Event event = redact(secret, viewer);
    out.object([&] {
      out.key("sequence").number(first++);
      out.key("kind").word(text::events[to_int(event.kind)]);
      write_field("seat", to_int(event.seat));
      write_field("from", event.from);
      write_field("to", event.to);
      write_field("slot", event.slot);
      write_field("card", event.card);
      write_field("value", event.value);
      write_field("detail", event.detail);
    });
  });
  return out.finish();
}

}  // namespace cardgolf
