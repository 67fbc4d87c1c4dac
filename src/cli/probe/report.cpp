#include "cli/probe/report.hpp"

#include <cstddef>
#include <cstdint>

#include "base/format.hpp"
#include "cli/terminal/text.hpp"
#include "cli/verify/referee.hpp"
#include "cli/verify/report.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli::probe {
namespace {

std::string finding_text(const Finding& fault, std::size_t number) {
  std::string text = format("Fault {}: {}", number, inert(fault.message));
  const bool is_about_moves = fault.cause.kind < Kind::wrong_state;
  if (is_about_moves && fault.cause.marks.size() > 1) {
    text += format(" The same goes for each of {}.", join(fault.cause.marks));
  }
  text += '\n';
  const json::Value verdict = Referee(0).judge(fault.record);
  if (json::Node(verdict).find("index")) text += fault_text("  ", json::Node(verdict));
  return text + format("  Record: {}\n\n", inert(fault.record));
}

std::string finding_json(const Finding& fault) {
  const json::Value verdict = Referee(0).judge(fault.record);
  json::Writer out;
  out.object([&] {
    out.key("fault").word(name_of(fault.cause.kind));
    out.key("message").text(fault.message);
    out.key("verdict").value(verdict);
    out.key("record").raw(fault.record);
    out.key("requests").array(fault.requests, [&](const std::string& line) { out.raw(line); });
  });
  return out.finish() + '\n';
}

}  // namespace

std::string report_text(const Survey& survey) {
  std::string text;
  for (std::size_t i = 0; i < survey.faults.size(); ++i)
    text += finding_text(survey.faults[i], i + 1);
  text +=
      format("Played {} games: {} legal moves and {} illegal ones, in {} rules and situations.\n",
             survey.games, survey.moves, survey.illegal_moves, survey.reached.size());
  text += survey.keys.empty() ? "The adapter showed no table, so only its yes or no was checked.\n"
                              : format("Checked on the table: {}.\n", join(survey.keys));
  if (survey.games_left > 0)
    text += format("Stopped early, with {} games to go.\n", survey.games_left);
  if (survey.faults.empty()) return text + "No faults found.\n";
  return text + format("{} {} found. One fault can hide another, so probe again after a fix.\n",
                       survey.faults.size(), survey.faults.size() == 1 ? "fault" : "faults");
}

std::string report_json(const Survey& survey) {
  std::string lines;
  for (const Finding& fault : survey.faults) lines += finding_json(fault);
  json::Writer out;
  const auto write_name = [&](const std::string& name) { out.text(name); };
  out.object([&] {
    out.key("probe").object([&] {
      out.key("faults").number(std::ssize(survey.faults));
      out.key("games").number(static_cast<std::int64_t>(survey.games));
      out.key("games_left").number(static_cast<std::int64_t>(survey.games_left));
      out.key("moves").number(survey.moves);
      out.key("illegal_moves").number(survey.illegal_moves);
      out.key("reached").array(survey.reached, write_name);
      out.key("checked").array(survey.keys, write_name);
    });
  });
  return lines + out.finish() + '\n';
}

}  // namespace cardgolf::cli::probe
