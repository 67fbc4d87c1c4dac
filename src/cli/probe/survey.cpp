#include "cli/probe/survey.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

#include "base/format.hpp"
#include "cli/probe/shorten.hpp"
#include "cli/probe/trial.hpp"
#include "cli/system/system.hpp"
#include "cli/terminal/text.hpp"
#include "cli/verify/referee.hpp"

namespace cardgolf::cli::probe {
namespace {

/// The probe gives up after this many games in a row that hang or do not start,
constexpr int most_strikes = 3;
/// or this many that break down in any way.
constexpr int most_breakdowns = 10;

class Surveyor {
 public:
  Surveyor(const Rules& rules, Adapter& adapter) : rules_(rules), adapter_(adapter) {}

  Survey run(const std::vector<Script>& scripts) {
    try {
      for (; survey_.games < scripts.size() && !gives_up(); ++survey_.games) {
        while (try_once(scripts[survey_.games]) && !gives_up()) continue;
      }
      if (!adapter_.has_answered()) {
        throw Failure("the adapter never answered. " + inert(findings_.front().message));
      }
      survey_.faults = distinct(findings_);
      for (Finding& fault : survey_.faults) fault = shortened(rules_, fault, adapter_);
    } catch (const Interrupted&) {
      if (survey_.faults.empty()) survey_.faults = distinct(findings_);
    }
    survey_.games_left = scripts.size() - survey_.games;
    note_coverage();
    return std::move(survey_);
  }

 private:
  [[nodiscard]] bool gives_up() const {
    return strikes_ >= most_strikes || breakdowns_ >= most_breakdowns;
  }

  /// Says whether the script will get further a second time, without the attempt that stopped it.
  bool try_once(const Script& script) {
    check_interruption();
    Trial trial = try_script(rules_, script, adapter_, attempts_);
    survey_.moves += trial.moves;
    survey_.illegal_moves += trial.illegal_moves;
    survey_.reached.merge(trial.refusals);
    survey_.keys.merge(trial.keys);
    coverage_.judge(rules_.record(std::span(script).first(trial.steps)));

    const Finding* const last = trial.findings.empty() ? nullptr : &trial.findings.back();
    const bool broke_down = last != nullptr && last->cause.is_breakdown();
    const bool is_strike =
        broke_down && (last->cause.kind == Kind::hang || last->cause.where == "start");
    breakdowns_ = broke_down ? breakdowns_ + 1 : 0;
    strikes_ = is_strike ? strikes_ + 1 : 0;
    const bool settles = last != nullptr && !last->tried.empty();
    if (settles) attempts_.settle(last->tried);
    std::ranges::move(trial.findings, std::back_inserter(findings_));
    return settles;
  }

  void note_coverage() {
    const json::Value coverage = json::parse(coverage_.coverage());
    for (const json::Member& game : json::Node(coverage).object()) {
      for (const json::Member& situation : json::Node(game.value).at("reached").object()) {
        survey_.reached.insert(situation.key);
      }
    }
  }

  const Rules& rules_;
  Adapter& adapter_;
  Attempts attempts_;
  Referee coverage_{CARDGOLF_TRACK_COVERAGE};
  std::vector<Finding> findings_;
  int strikes_ = 0;
  int breakdowns_ = 0;
  Survey survey_;
};

}  // namespace

Survey survey(const Rules& rules, const std::vector<Script>& scripts, Adapter& adapter) {
  return Surveyor(rules, adapter).run(scripts);
}

}  // namespace cardgolf::cli::probe
