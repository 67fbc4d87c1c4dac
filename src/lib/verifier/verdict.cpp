#include "verifier/verdict.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "base/format.hpp"
#include "json/writer.hpp"
#include "records/replay.hpp"
#include "text/move_text.hpp"
#include "text/names.hpp"
#include "verifier/alternatives.hpp"
#include "verifier/possible.hpp"
#include "verifier/rulings.hpp"
#include "verifier/scored_hole.hpp"
#include "verifier/situations.hpp"
#include "views/view_json.hpp"
#include "views/view_text.hpp"

namespace cardgolf::verifier {
namespace {

template <GameState State>
Situations situations(const Replay<State>& replay) {
  Watch<State> watch(replay.rules(), replay.origin().state(replay.rules()));
  auto claim = replay.legal_claims().begin();
  std::size_t played = 0;
  for (const Step step : replay.steps()) {
    if (claim != replay.legal_claims().end() && *claim == played) {
      watch.note_refusals(step);
      ++claim;
    }
    watch.play(step);
    ++played;
  }
  return watch.seen();
}

/// The wrong scores, and then the fault that stops the replay.
/// Throws Error if the record turns out to be malformed before any fault shows.
template <GameState State>
std::vector<Finding<State>> find_faults(Replay<State>& replay, Settings settings) {
  std::optional<Fault> last;
  try {
    last = replay.run({.past_wrong_scores = true});
  } catch (const Error& error) {
    if (replay.wrong_scores().empty()) throw;
    last = {error.status(), replay.entries_read(), error.what()};
  }
  const State& state = replay.game().state;
  if (!last && settings.require_complete && !state.is_over()) {
    last = {Status::incomplete, std::max<std::size_t>(replay.entries_read(), 1) - 1,
            format("The record ends on hole {}, before the game does.", state.hole() + 1)};
  }
  std::vector<Finding<State>> findings = replay.wrong_scores();
  if (last) findings.push_back({*last, state});
  return findings;
}

template <GameState State>
void write_finding(json::Writer& out, const Record& record, const Finding<State>& finding,
                   Settings settings) {
  const auto& rules = std::get<typename State::Rules>(record.rules->rules);
  out.key("index").number(static_cast<std::int64_t>(finding.fault.index));
  out.key("rule").word(text::status_name(finding.fault.status));
  out.key("message").text(finding.fault.message);
  if (finding.shows_scores) {
    out.key("table").text(scored_text(record, finding.state));
    write_scored(out.key("scored"), record, finding.state);
  } else {
    out.key("table").text(view_text(Knowledge(rules, finding.state, Seat::referee)));
  }
  if (!settings.try_alternatives) return;
  if (const std::optional<Ruling> ruling = ruling_behind(record, finding)) {
    out.key("ruling").object([&] {
      out.key("option").word(ruling->option);
      out.key("message").text(
          format("This rests on our ruling, not on the publisher's rule: {}. The option is \"{}\".",
                 ruling->what, ruling->option));
    });
  }
}

template <GameState State>
void write_faults(json::Writer& out, const Record& record, std::span<const Finding<State>> findings,
                  Settings settings) {
  const auto& rules = std::get<typename State::Rules>(record.rules->rules);
  const Knowledge known(rules, findings.front().state, Seat::referee);
  write_finding(out, record, findings.front(), settings);
  out.key("legal").array(known.legal_moves(),
                         [&](Move move) { out.word(text::move_text(rules, move)); });
  std::vector<std::string> options;
  if (settings.try_alternatives) options = passing_options(record, settings.require_complete);
  out.key("passes_with").array(options, [&](const std::string& option) { out.raw(option); });
  write_view(out.key("view"), *record.rules, known);
  if (findings.size() == 1) return;
  out.key("further").array(findings.subspan(1), [&](const Finding<State>& finding) {
    out.object([&] { write_finding(out, record, finding, settings); });
  });
}

template <GameState State>
Verdict judge_as(const Record& record, std::int64_t line, Settings settings) {
  Replay<State> replay(record);
  const std::vector<Finding<State>> findings = find_faults(replay, settings);
  const bool fault = !findings.empty();
  const State& state = replay.game().state;
  json::Writer out;
  out.object([&] {
    out.key("ok").boolean(!fault);
    out.key("line").number(line);
    if (!fault) out.key("complete").boolean(state.is_over());
    out.key("game").word(text::games[to_int(record.rules->game)]);
    out.key("moves").number(static_cast<std::int64_t>(record.moves.array().size()));
    if (fault) return write_faults<State>(out, record, findings, settings);
    out.key("totals").numbers(replay.rules().seats(), [&](Seat seat) { return state.total(seat); });
    out.key("winners").numbers(state.winners(replay.rules()));
  });
  Verdict verdict{.json = out.finish(), .game = record.rules->game};
  if (!settings.track_coverage) return verdict;
  verdict.expected = expected_under(*record.rules);
  verdict.reached = situations(replay);
  if (fault) verdict.reached.insert_named(text::status_name(findings.back().fault.status));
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
