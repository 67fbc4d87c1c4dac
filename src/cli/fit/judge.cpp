#include "cli/fit/judge.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "cli/verify/report.hpp"

namespace cardgolf::cli::fit {
namespace {

std::size_t index_of(const json::Node& fault) {
  const auto index = fault.find("index");
  return index ? static_cast<std::size_t>(index->whole().value_or(0)) : 0;
}

void note_position(const json::Node& view, Standing& standing) {
  standing.symptom += view.at("phase").describe() + view.at("active").describe();
  if (const auto turns = view.find("turns")) {
    standing.rounds =
        static_cast<int>(turns->whole().value_or(0) / std::ssize(view.at("playing").array()));
  }
}

/// Reaching a hole's end is worth more than its scores can cost, even if all are wrong. So is
/// reaching the record's end with every move and claim on it in order.
double merit_of_failure(const Record& record, const Standing& standing) {
  std::size_t scores = 1;
  for (const std::vector<int>& row : record.result().scores) scores += row.size();
  const double reach =
      static_cast<double>(standing.reach + 1) / static_cast<double>(record.moves() + 1);
  const double wrong = std::min(1.0, standing.wrong_scores / static_cast<double>(scores));
  const double ending = standing.cause == "wrong_winners" ? 0.5 : 0.0;
  return (2 * reach) - wrong + (standing.reach == record.moves() ? 1.0 : ending);
}

Standing standing_in(const json::Value& value, const Record& record) {
  const json::Node verdict(value);
  Standing standing{.passed = verdict.at("ok").boolean(), .reach = record.moves()};
  if (standing.passed) {
    // Of two sets of rules that pass it, the one under which it is a whole game is the likelier.
    standing.merit = verdict.at("complete").boolean() ? 4.001 : 4.0;
    return standing;
  }
  for (const json::Node& fault : faults_in(verdict)) {
    standing.cause = cause_of(fault);
    standing.wrong_scores += static_cast<int>(misscored_seats(fault).size());
    if (fault.find("scored")) continue;
    standing.reach = index_of(fault);
    standing.symptom = fault.at("message").text();
  }
  standing.first_fault = index_of(verdict);
  standing.symptom += format(" {} {} ", standing.reach, standing.wrong_scores);
  if (const auto view = verdict.find("view")) {
    note_position(*view, standing);
    standing.merit = merit_of_failure(record, standing);
  }
  return standing;
}

}  // namespace

double merit_of(const Standings& standings) {
  double merit = 0;
  for (const Standing& standing : standings) merit += standing.merit;
  return merit;
}

Standing Judge::standing(const Record& record, const Changes& changes, std::size_t moves) {
  return standing_in(referee_.judge(record.text(changes, detail_, moves)), record);
}

Standings Judge::standings(const Records& records, const Changes& changes) {
  Standings all;
  all.reserve(records.size());
  for (const Record* record : records) all.push_back(standing(*record, changes));
  return all;
}

}  // namespace cardgolf::cli::fit
