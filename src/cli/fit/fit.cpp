// The search goes by the majority. This file then keeps only the changes that the records bear out.
#include "cli/fit/fit.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "base/format.hpp"
#include "cli/fit/judge.hpp"
#include "cli/fit/search.hpp"
#include "cli/fit/words.hpp"

namespace cardgolf::cli::fit {
namespace {

/// What the records say about one change, given the others.
struct Evidence {
  std::size_t records = 0;
  std::size_t helped = 0;
  std::size_t cured = 0;          ///< Those helped that pass.
  std::size_t better_scored = 0;  ///< Those helped that have fewer wrong scores.
  Records hurt{};
  Records broken{};  ///< Those hurt that would pass without it.

  /// A record that fails either way has a bug, and may fare a little better or worse by luck.
  [[nodiscard]] bool is_needed() const {
    return cured > 0 || better_scored >= 3 || 2 * helped > records;
  }
  [[nodiscard]] bool is_contradicted() const { return !broken.empty() || 5 * hurt.size() > helped; }
};

/// Whether a change only puts the same fault off for a few moves.
bool only_delays(const Standing& with, const Standing& without) {
  return with.cause == without.cause && with.wrong_scores == without.wrong_scores &&
         with.reach < without.reach + few_moves;
}

Evidence weigh(const Records& records, const Standings& with, const Standings& without) {
  Evidence evidence{.records = records.size()};
  for (std::size_t i = 0; i < records.size(); ++i) {
    if (with[i].passed && without[i].passed) continue;
    if (with[i].merit > without[i].merit + hair) {
      evidence.helped += !only_delays(with[i], without[i]);
      evidence.cured += with[i].passed;
      evidence.better_scored += with[i].wrong_scores < without[i].wrong_scores;
    } else if (without[i].merit > with[i].merit + hair) {
      evidence.hurt.push_back(records[i]);
      if (without[i].passed) evidence.broken.push_back(records[i]);
    }
  }
  return evidence;
}

class Review {
 public:
  Review(const Records& records, Judge& judge, Changes changes)
      : records_(records),
        judge_(judge),
        changes_(std::move(changes)),
        standings_(judge.standings(records, changes_)) {}

  Fit run() {
    while (drop_one_change()) continue;
    return {changes_, sentences()};
  }

 private:
  bool drop_one_change() {
    for (const auto& change : changes_) {
      Changes others = changes_;
      others.erase(change.first);
      if (!records_.front()->allows(others)) continue;  // Another change forces this one.
      Standings without = judge_.standings(records_, others);
      const Evidence evidence = weigh(records_, standings_, without);
      if (evidence.is_needed() && !evidence.is_contradicted()) continue;
      if (evidence.cured > evidence.hurt.size()) note_dispute({change}, evidence);
      changes_ = std::move(others);
      standings_ = std::move(without);
      return true;
    }
    return false;
  }

  void note_dispute(const Changes& change, const Evidence& evidence) {
    const Records& against = evidence.broken.empty() ? evidence.hurt : evidence.broken;
    disputes_ +=
        format("Not accepted: {}. That would pass {} more of the records, but {} {} against it.\n",
               in_words(records_.front()->game(), change), evidence.cured, against.front()->place(),
               against.size() == 1 ? "is" : format("and {} more are", against.size() - 1));
  }

  [[nodiscard]] std::string sentences() const {
    const std::string game = game_in_words(records_.front()->game());
    const bool all_pass = std::ranges::all_of(standings_, &Standing::passed);
    const std::string found =
        changes_.empty()
            ? format("The log {} {} as its records give it.\n",
                     all_pass ? "follows" : "is closest to", game)
            : format("The log follows {}, except: {}.\nAs options: {}\n", game,
                     in_words(records_.front()->game(), changes_), object_text(changes_));
    return found + disputes_ + (all_pass ? "" : "No option explains the failures below.\n");
  }

  const Records& records_;
  Judge& judge_;
  Changes changes_;
  Standings standings_;  ///< Under `changes_`.
  std::string disputes_;
};

Fit fit_records(const Records& records, bool complete) {
  Judge judge(complete, Detail::whole);
  return Review(records, judge, search(records, complete)).run();
}

}  // namespace

std::map<int, Fit> fit_each_game(const Log& log, bool complete) {
  std::map<int, Records> by_game;
  for (const LogFile& file : log) {
    for (const Entry& entry : file.entries) {
      if (entry.record) by_game[entry.record->game()].push_back(&*entry.record);
    }
  }
  std::map<int, Fit> fits;
  for (const auto& [game, records] : by_game) fits[game] = fit_records(records, complete);
  return fits;
}

std::string verdict_on(const Entry& entry, const std::map<int, Fit>& fits, Referee& referee) {
  if (!entry.verdict.empty()) return entry.verdict;
  const json::Value verdict = referee.judge(
      entry.record ? entry.record->text(fits.at(entry.record->game()).changes, Detail::whole)
                   : entry.other_json);
  return merged(json::Node(verdict), {{"line", std::to_string(entry.line)}});
}

}  // namespace cardgolf::cli::fit
