#include "cli/probe/attempts.hpp"

#include <algorithm>
#include <iterator>

#include "base/format.hpp"

namespace cardgolf::cli::probe {
namespace {

/// What an engine's checks are likely to depend on.
std::vector<int> situation_at(const Rules& rules, const Table& table) {
  const cardgolf_view view = table.view();
  std::vector<int> facts{view.phase, view.to_move, std::min(view.hole, 1)};
  if (view.to_move < 0) return facts;
  if (rules.has_grids()) {
    const cardgolf_grid_view grid = table.grid_view();
    const auto face_down = std::ranges::count(grid.grids[view.to_move], CARDGOLF_HIDDEN);
    facts.insert(facts.end(),
                 {static_cast<int>(face_down), grid.out != CARDGOLF_NONE, grid.stock_size == 0});
    return facts;
  }
  const cardgolf_golf_go_view golf = table.golf_go_view();
  facts.insert(facts.end(),
               {golf.lies[view.to_move], golf.ruled_out, golf.reshufflers, golf.discard_count});
  facts.insert(facts.end(), std::begin(golf.hands[view.to_move]),
               std::end(golf.hands[view.to_move]));
  return facts;
}

/// The mover's illegal moves, and with `by_any_seat` the mover's legal ones from the wrong seat.
std::vector<Step> illegal_steps(const Rules& rules, const Table& table, bool by_any_seat) {
  std::vector<Step> steps;
  for (std::int32_t move = 0; move < rules.info().decision_count; ++move) {
    if (table.refusal({move}) != CARDGOLF_OK) {
      steps.push_back({move});
      continue;
    }
    for (std::int32_t seat = 0; by_any_seat && seat < rules.info().players; ++seat) {
      if (table.refusal({move, seat}) == CARDGOLF_NOT_YOUR_TURN) steps.push_back({move, seat});
    }
  }
  return steps;
}

}  // namespace

Attempt attempt_at(const Rules& rules, const Table& table, Step step) {
  const std::int32_t refusal = table.refusal(step);
  std::string where = refusal == CARDGOLF_OK ? "legal" : cardgolf_status_name(refusal);
  if (refusal != CARDGOLF_NOT_YOUR_TURN) {
    where += format(" in the phase {}", cardgolf_name(CARDGOLF_NAMES_PHASE, table.view().phase));
  }
  return {step, refusal, where, cardgolf_name(CARDGOLF_NAMES_MOVE, rules.parts(step.move).kind)};
}

std::vector<Attempt> Attempts::choose(const Rules& rules, const Table& table, bool by_any_seat) {
  const std::vector<Step> steps = illegal_steps(rules, table, by_any_seat);
  const std::vector<int> situation = situation_at(rules, table);
  std::vector<Attempt> chosen;
  ++turn_;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Step step = steps[i];
    const bool is_due = is_narrow_ || i == turn_ % steps.size() ||
                        tried_.insert({situation, {step.move, table.refusal(step)}}).second;
    if (!is_due) continue;
    Attempt attempt = attempt_at(rules, table, step);
    if (wants(attempt)) chosen.push_back(std::move(attempt));
  }
  return chosen;
}

}  // namespace cardgolf::cli::probe
