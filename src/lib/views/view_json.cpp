#include "views/view_json.hpp"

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
void write_view(json::Writer& out, const Ruleset& ruleset, const Knowledge<State>& known,
                ViewRules with) {
  const auto& rules = known.rules();
  const State& state = known.state();
  out.object([&] {
    out.key("format").number(1);
    if (with == ViewRules::written) out.key("rules").raw(ruleset.json);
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
std::string view_json(const Ruleset& ruleset, const Knowledge<State>& known, ViewRules with) {
  json::Writer out;
  write_view(out, ruleset, known, with);
  return out.finish();
}

template void write_view(json::Writer&, const Ruleset&, const GridKnowledge&, ViewRules);
template void write_view(json::Writer&, const Ruleset&, const GolfGoKnowledge&, ViewRules);
template std::string view_json(const Ruleset&, const GridKnowledge&, ViewRules);
template std::string view_json(const Ruleset&, const GolfGoKnowledge&, ViewRules);

}  // namespace cardgolf
