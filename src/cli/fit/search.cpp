#include "cli/fit/search.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "cli/fit/grids.hpp"
#include "cli/fit/neighbours.hpp"
#include "cli/fit/scoring.hpp"
#include "cli/fit/totals.hpp"
#include "cli/rules/games.hpp"

namespace cardgolf::cli::fit {
namespace {

constexpr int most_rounds = 60;
/// Once this many records with one cause of failure have led nowhere, that is taken for a bug.
constexpr int dead_ends_per_cause = 3;
/// How many leads are followed from one record: more while no record passes.
constexpr int few_leads = 4;
constexpr int many_leads = 30;
constexpr std::size_t shortlist = 10;
constexpr int sample_of_each = 5;

struct Lead {
  Changes changes;
  Standing standing;
  std::size_t order = 0;  ///< Among equals, the first to be thought of is the plainest.
};

bool is_ahead(const Lead& lead, const Lead& other) {
  if (lead.standing.merit != other.standing.merit)
    return lead.standing.merit > other.standing.merit;
  if (lead.changes.size() != other.changes.size())
    return lead.changes.size() < other.changes.size();
  return lead.order < other.order;
}

class Search {
 public:
  Search(const Records& records, Judge& judge, Changes changes)
      : records_(records),
        judge_(judge),
        changes_(std::move(changes)),
        standings_(judge.standings(records, changes_)) {}

  Changes run() {
    for (int round = 0; round < most_rounds && passes() < std::ssize(records_); ++round) {
      const bool improved = try_scoring() || adopt_best(solve_totals(records_, changes_)) ||
                            try_options() || try_other_cuts();
      if (!improved) break;
    }
    return changes_;
  }

 private:
  [[nodiscard]] std::ptrdiff_t passes() const {
    return std::ranges::count_if(standings_, &Standing::passed);
  }

  [[nodiscard]] bool has_grids() const {
    return option_schemas(records_.front()->game()).find("strokes").has_value();
  }

  bool try_scoring() {
    if (!has_grids() || std::ranges::none_of(standings_, &Standing::wrong_scores)) return false;
    std::vector<ScoredGrid> grids = scored_grids(records_, changes_);
    if (grids == solved_grids_) return false;
    solved_grids_ = std::move(grids);
    return adopt_best({solve_scoring(*records_.front(), changes_, solved_grids_)});
  }

  /// In a longer log, some records have a cut that the card values leave as it is.
  bool try_other_cuts() {
    if (!has_grids() || passes() > 0) return false;
    const Record& record = *records_.front();
    std::vector<std::vector<ScoredGrid>> seen{{}, scored_grids({&record}, changes_)};
    std::vector<Changes> candidates;
    for (const Changes& cut : other_cuts(record, changes_)) {
      std::vector<ScoredGrid> grids = scored_grids({&record}, cut);
      if (std::ranges::count(seen, grids) > 0) continue;
      candidates.push_back(solve_scoring(record, changes_, grids));
      seen.push_back(std::move(grids));
    }
    return adopt_best(candidates);
  }

  /// Looks for what one failing record needs, from the record that fails soonest on.
  bool try_options() {
    std::multimap<std::size_t, std::size_t> by_reach;
    for (std::size_t i = 0; i < records_.size(); ++i) {
      if (!standings_[i].passed) by_reach.emplace(standings_[i].reach, i);
    }
    std::map<std::string, int> dead_ends;
    for (const auto& [reach, i] : by_reach) {
      const int leads = passes() == 0 && dead_ends.empty() ? many_leads : few_leads;
      if (++dead_ends[standings_[i].cause] > dead_ends_per_cause) continue;
      if (!explored_.emplace(i, standings_[i].symptom).second) continue;
      if (explore(*records_[i], standings_[i], leads)) return true;
    }
    return false;
  }

  /// Where several options are wrong at one move, no one change gets further. So any change that
  /// makes the record fail in a new way is a lead, and the best leads are changed again.
  bool explore(const Record& record, const Standing& start, int most_leads) {
    std::vector<Lead> leads{{changes_, start}};
    std::set<Changes> tried{changes_};
    std::set<std::string> symptoms{start.symptom};
    for (int followed = 0; followed < most_leads && !leads.empty(); ++followed) {
      const auto best = std::ranges::min_element(leads, is_ahead);
      const Lead from = std::move(*best);
      leads.erase(best);
      std::vector<Lead> better;
      for (Changes& changes : neighbours(record, from.changes, from.standing.rounds)) {
        if (!tried.insert(changes).second) continue;
        const Lead lead{changes, judge_.standing(record, changes, from.standing.reach),
                        tried.size()};
        if (lead.standing.merit > start.merit + hair) better.push_back(lead);
        if (!lead.standing.passed && symptoms.insert(lead.standing.symptom).second) {
          leads.push_back(lead);
        }
      }
      if (adopt_best(best_of(std::move(better)))) return true;
    }
    return false;
  }

  static std::vector<Changes> best_of(std::vector<Lead> leads) {
    std::ranges::sort(leads, is_ahead);
    std::vector<Changes> best;
    for (Lead& lead : leads) {
      if (best.size() < shortlist) best.push_back(std::move(lead.changes));
    }
    return best;
  }

  /// Some records that pass and some that fail.
  [[nodiscard]] Records sample() const {
    Records some;
    std::map<bool, int> taken;
    for (std::size_t i = 0; i < records_.size(); ++i) {
      if (++taken[standings_[i].passed] <= sample_of_each) some.push_back(records_[i]);
    }
    return some;
  }

  /// Ranks the candidates on a sample, and takes the first if all the records together gain by it.
  bool adopt_best(const std::vector<Changes>& candidates) {
    std::vector<Lead> ranked;
    for (const Changes& changes : candidates) {
      if (changes == changes_ || rejected_.contains(changes)) continue;
      if (std::ranges::count(ranked, changes, &Lead::changes) > 0) continue;
      ranked.push_back({changes, {.merit = merit_of(judge_.standings(sample(), changes))}});
    }
    if (ranked.empty()) return false;
    const Changes& best = std::ranges::min_element(ranked, is_ahead)->changes;
    Standings standings = judge_.standings(records_, best);
    if (merit_of(standings) <= merit_of(standings_) + hair) {
      rejected_.insert(best);
      return false;
    }
    changes_ = best;
    standings_ = std::move(standings);
    return true;
  }

  const Records& records_;
  Judge& judge_;
  Changes changes_;
  Standings standings_;  ///< Under `changes_`.
  std::set<Changes> rejected_;
  std::set<std::pair<std::size_t, std::string>> explored_;  ///< Records, each with its symptom.
  std::vector<ScoredGrid> solved_grids_;
};

}  // namespace

Changes search(const Records& records, Judge& judge, Changes changes) {
  return Search(records, judge, std::move(changes)).run();
}

}  // namespace cardgolf::cli::fit
