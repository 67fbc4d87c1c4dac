#include "cli/probe/shorten.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "cli/probe/trial.hpp"

namespace cardgolf::cli::probe {
namespace {

/// The effort for one finding, and what each thing costs of it.
constexpr std::int64_t effort = 30000;
constexpr std::int64_t cost_of_game = 50;
constexpr std::int64_t cost_of_restart = effort / 8;
constexpr std::int64_t cost_of_hang = effort / 2;

enum class Unit : std::uint8_t { hole, turn };

/// The places in the script where a hole or a turn begins.
std::vector<std::ptrdiff_t> starts_in(const Rules& rules, const Script& script, Unit unit) {
  std::vector<std::ptrdiff_t> starts;
  Table table(rules);
  for (std::ptrdiff_t place = 0; place < std::ssize(script); table.play(script[place++])) {
    const cardgolf_view view = table.view();
    const bool is_set_up =
        view.phase == CARDGOLF_PHASE_CUT || view.phase == CARDGOLF_PHASE_OUTCOMES_CARD;
    const bool begins =
        unit == Unit::hole ? !is_set_up && view.hole == std::ssize(starts)
                           : view.phase == CARDGOLF_PHASE_TURN || view.phase == CARDGOLF_PHASE_SHOT;
    if (begins) starts.push_back(place);
  }
  return starts;
}

class Shortener {
 public:
  Shortener(const Rules& rules, Finding finding, Adapter& adapter)
      : rules_(rules), best_(std::move(finding)), cause_(best_.cause), adapter_(adapter) {}

  Finding run() {
    for (std::size_t before = SIZE_MAX; best_.script.size() < before;) {
      before = best_.script.size();
      take_out(Unit::hole, 1);
      take_out(Unit::turn, rules_.info().players);  // Whole rounds leave each turn with its seat.
      take_out(Unit::turn, 1);
    }
    best_.cause = cause_;
    return std::move(best_);
  }

 private:
  /// Tries long runs of units first, and in the end runs of `least`.
  void take_out(Unit unit, std::ptrdiff_t least) {
    std::vector<std::ptrdiff_t> starts = starts_in(rules_, best_.script, unit);
    for (auto count = (std::ssize(starts) - 1) / least * least; count > 0;
         count = count / least / 2 * least) {
      for (std::ptrdiff_t first = 0; first + count < std::ssize(starts) && effort_left_ > 0;) {
        if (fails_without(starts[first], starts[first + count])) {
          starts = starts_in(rules_, best_.script, unit);
        } else {
          first += count == least ? 1 : count;
        }
      }
    }
  }

  bool fails_without(std::ptrdiff_t from, std::ptrdiff_t to) {
    Script steps = best_.script;
    steps.erase(steps.begin() + from, steps.begin() + to);
    Attempts attempts(best_.tried);
    Trial trial = try_script(rules_, mended(rules_, steps), adapter_, attempts);
    effort_left_ -= cost_of_game + trial.moves + trial.illegal_moves;
    for (Finding& finding : trial.findings) {
      if (finding.cause.is_breakdown()) {
        effort_left_ -= finding.cause.kind == Kind::hang ? cost_of_hang : cost_of_restart;
      }
      if (!cause_.explains(finding.cause) || finding.script.size() >= best_.script.size()) continue;
      if (cause_.kind == Kind::wrong_score && finding.cause.marks != cause_.marks) continue;
      best_ = std::move(finding);
      return true;
    }
    return false;
  }

  const Rules& rules_;
  Finding best_;
  Cause cause_;
  Adapter& adapter_;
  std::int64_t effort_left_ = effort;
};

}  // namespace

Finding shortened(const Rules& rules, Finding finding, Adapter& adapter) {
  return Shortener(rules, std::move(finding), adapter).run();
}

}  // namespace cardgolf::cli::probe
