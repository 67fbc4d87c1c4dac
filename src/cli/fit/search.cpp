#include "cli/fit/search.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "cli/fit/explore.hpp"
#include "cli/fit/grids.hpp"
#include "cli/fit/scoring.hpp"
#include "cli/fit/totals.hpp"
#include "cli/rules/games.hpp"

namespace cardgolf::cli::fit {
namespace {

constexpr int most_rounds = 60;
/// Once this many records with one cause of failure have led nowhere, that is taken for a bug.
constexpr int dead_ends_per_cause = 3;
/// How many leads are followed from one record: more while no record passes.
constexpr int few_leads = 3;
constexpr int many_leads = 30;
/// A long log is fitted on about this many records first.
constexpr std::size_t first_records = 16;
constexpr int sample_of_each = 5;

class Search {
 public:
  explicit Search(bool complete) : complete_(complete) {}

  /// Goes on from the changes that earlier calls found.
  Changes run(const Records& records, Detail detail) {
    records_ = records;
    judge_.emplace(complete_, detail);
    standings_ = judge_->standings(records, changes_);
    rejected_.clear();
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
    const auto doubts_scoring = [](const Standing& standing) {
      return standing.wrong_scores > 0 || standing.cause == "wrong_state (showing)";
    };
    if (!has_grids() || std::ranges::none_of(standings_, doubts_scoring)) return false;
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
    std::multimap<std::size_t, std::size_t> by_focus;
    for (std::size_t i = 0; i < records_.size(); ++i) {
      if (!standings_[i].passed) by_focus.emplace(focus_of(*records_[i], standings_[i]), i);
    }
    return std::ranges::any_of(by_focus, [&](const auto& entry) {
      const Record& record = *records_[entry.second];
      const Standing standing = standings_[entry.second];
      const int depth = passes() == 0 && dead_ends_.empty() ? many_leads : few_leads;
      if (++dead_ends_[standing.cause] > dead_ends_per_cause) return false;
      if (!explored_.emplace(&record, standing.symptom).second) return false;
      return explore(
          record, {changes_, standing}, *judge_, depth,
          [&](const std::vector<Changes>& candidates) { return adopt_best(candidates); });
    });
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
      ranked.push_back({changes, {.merit = merit_of(judge_->standings(sample(), changes))}});
    }
    if (ranked.empty()) return false;
    const Changes& best = std::ranges::min_element(ranked, is_ahead)->changes;
    Standings standings = judge_->standings(records_, best);
    if (merit_of(standings) <= merit_of(standings_) + hair) {
      rejected_.insert(best);
      return false;
    }
    changes_ = best;
    dead_ends_.clear();
    standings_ = std::move(standings);
    return true;
  }

  bool complete_;
  Records records_;
  std::optional<Judge> judge_;
  Changes changes_;
  Standings standings_;  ///< Under `changes_`.
  std::set<Changes> rejected_;
  std::map<std::string, int> dead_ends_;                      ///< By cause, since the last change.
  std::set<std::pair<const Record*, std::string>> explored_;  ///< Records, each with its symptom.
  std::vector<ScoredGrid> solved_grids_;
};

}  // namespace

Changes search(const Records& records, bool complete) {
  Records few;
  const std::size_t stride = std::max<std::size_t>(records.size() / first_records, 1);
  for (std::size_t i = 0; i < records.size(); i += stride) few.push_back(records[i]);
  Search search(complete);
  if (std::ranges::any_of(few, &Record::claims_after)) search.run(few, Detail::without_after);
  if (stride > 1) search.run(few, Detail::whole);
  return search.run(records, Detail::whole);
}

}  // namespace cardgolf::cli::fit
