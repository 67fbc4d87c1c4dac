#include "verifier/verdict.hpp"

#include "base/format.hpp"
#include "json/writer.hpp"
#include "records/replay.hpp"
#include "text/move_text.hpp"
#include "text/names.hpp"
#include "verifier/alternatives.hpp"
#include "views/view_json.hpp"
#include "views/view_text.hpp"

namespace cardgolf::verifier {
namespace {

template <GameState State>
Situations situations(const Replay<State>& replay) {
  State state = replay.origin().state(replay.rules());
  Situations seen;
  auto claim = replay.legal_claims().begin();
  std::size_t played = 0;
  for (const Step step : replay.steps()) {
    if (claim != replay.legal_claims().end() && *claim == played) {
      note_refusals(replay.rules(), state, seen);
      ++claim;
    }
    if (step.names_seat()) {
      step.play(replay.rules(), state);
    } else {
      play_noting(replay.rules(), state, step.move(), seen);
    }
    ++played;
  }
  return seen;
}

template <GameState State>
void write_fault(json::Writer& out, const Record& record, const Replay<State>& replay,
                 const Fault& fault, Settings settings) {
  const Knowledge known(replay.rules(), replay.game().state, Seat::referee);
  out.key("index").number(static_cast<std::int64_t>(fault.index));
  out.key("rule").word(text::status_name(fault.status));
  out.key("message").text(fault.message);
  out.key("table").text(view_text(known));
  out.key("legal").array(known.legal_moves(),
                         [&](Move move) { out.word(text::move_text(replay.rules(), move)); });
  out.key("passes_with")
      .array(passing_options(record, settings.require_complete),
             [&](const std::string& option) { out.raw(option); });
  out.key("view").raw(view_json(*record.rules, known));
}

template <GameState State>
Verdict judge_as(const Record& record, std::int64_t line, Settings settings) {
  Replay<State> replay(record);
  std::optional<Fault> fault = replay.run();
  const State& state = replay.game().state;
  const std::size_t entries = record.moves.array().size();
  if (!fault && settings.require_complete && !state.is_over()) {
    fault = {Status::incomplete, entries - (entries > 0),
             format("The record ends on hole {}, before the game does.", state.hole() + 1)};
  }
  json::Writer out;
  out.object([&] {
    out.key("ok").boolean(!fault);
    out.key("line").number(line);
    if (!fault) out.key("complete").boolean(state.is_over());
    out.key("game").word(text::games[to_int(record.rules->game)]);
    out.key("moves").number(static_cast<std::int64_t>(entries));
    if (fault) return write_fault(out, record, replay, *fault, settings);
    out.key("totals").numbers(replay.rules().seats(), [&](Seat seat) { return state.total(seat); });
    out.key("winners").numbers(state.winners(replay.rules()));
  });
  Verdict verdict{.json = out.finish(), .game = record.rules->game};
  if (settings.track_coverage) verdict.reached = situations(replay);
  if (settings.track_coverage && fault) note_rule(fault->status, verdict.reached);
  return verdict;
}

}  // namespace

Verdict judge(const Record& record, std::int64_t line, Settings settings) {
  return record.rules->game == GameKind::golf_go ? judge_as<golf_go::State>(record, line, settings)
                                                 : judge_as<grid::State>(record, line, settings);
}

Verdict unreadable(const Error& error, std::int64_t line) {
  json::Writer out;
  out.object([&] {
    out.key("ok").boolean(false);
    out.key("line").number(line);
    out.key("rule").word(text::status_name(error.status()));
    out.key("message").text(error.what());
  });
  return {.json = out.finish()};
}

}  // namespace cardgolf::verifier
