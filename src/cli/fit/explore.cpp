#include "cli/fit/explore.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "cli/fit/neighbours.hpp"

namespace cardgolf::cli::fit {
namespace {

std::vector<Changes> shortlist(std::vector<Lead> leads) {
  constexpr std::size_t longest = 10;
  std::ranges::sort(leads, is_ahead);
  std::vector<Changes> best;
  for (Lead& lead : leads) {
    if (best.size() < longest) best.push_back(std::move(lead.changes));
  }
  return best;
}

/// The untried neighbours of a lead that make a difference to its fault. Most do not, which the
/// record's start is enough to show.
std::vector<Lead> leads_from(const Lead& from, const Record& record, Judge& judge,
                             std::set<Changes>& tried) {
  const std::size_t horizon = focus_of(record, from.standing) + few_moves;
  const std::string symptom = judge.standing(record, from.changes, horizon).symptom;
  std::vector<Lead> leads;
  for (const Changes& changes : neighbours(record, from.changes, from.standing.rounds)) {
    if (!tried.insert(changes).second) continue;
    Standing standing = judge.standing(record, changes, horizon);
    if (standing.symptom == symptom) continue;
    if (standing.reach + 1 >= horizon) standing = judge.standing(record, changes);
    leads.push_back({changes, standing, tried.size()});
  }
  return leads;
}

bool is_clear_gain(const Standing& standing, const Standing& start) {
  return standing.passed || standing.wrong_scores < start.wrong_scores ||
         standing.reach >= start.reach + few_moves;
}

}  // namespace

bool is_ahead(const Lead& lead, const Lead& other) {
  if (lead.standing.merit != other.standing.merit)
    return lead.standing.merit > other.standing.merit;
  if (lead.changes.size() != other.changes.size())
    return lead.changes.size() < other.changes.size();
  return lead.order < other.order;
}

std::size_t focus_of(const Record& record, const Standing& standing) {
  return standing.reach + 1 < record.moves() ? standing.reach : standing.first_fault;
}

bool explore(const Record& record, const Lead& start, Judge& judge, int most_leads,
             const Adopt& adopt) {
  std::vector<Lead> leads{start};
  std::vector<Lead> slight_gains;
  std::set<Changes> tried{start.changes};
  std::set<std::string> symptoms{start.standing.symptom};
  for (int followed = 0; followed < most_leads && !leads.empty(); ++followed) {
    const auto best = std::ranges::min_element(leads, is_ahead);
    const Lead from = std::move(*best);
    leads.erase(best);
    std::vector<Lead> gains;
    for (const Lead& lead : leads_from(from, record, judge, tried)) {
      if (lead.standing.merit > start.standing.merit + hair) {
        (is_clear_gain(lead.standing, start.standing) ? gains : slight_gains).push_back(lead);
      }
      if (!lead.standing.passed && symptoms.insert(lead.standing.symptom).second)
        leads.push_back(lead);
    }
    if (adopt(shortlist(std::move(gains)))) return true;
  }
  return adopt(shortlist(std::move(slight_gains)));
}

}  // namespace cardgolf::cli::fit
