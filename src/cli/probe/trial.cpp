#include "cli/probe/trial.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "base/error.hpp"
#include "base/format.hpp"
#include "cli/probe/deal.hpp"
#include "cli/probe/tables.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli::probe {
namespace {

/// Engines leave the rest of a finished table in any state.
constexpr std::array<std::string_view, 6> result_keys{"scores", "playoff_scores", "last_hole",
                                                      "totals", "places",         "winners"};

Kind kind_of(const Fault& fault) {
  if (dynamic_cast<const Timeout*>(&fault) != nullptr) return Kind::hang;
  return dynamic_cast<const BadAnswer*>(&fault) != nullptr ? Kind::bad_answer : Kind::crash;
}

class Run {
 public:
  Run(const Rules& rules, const Script& script, Adapter& adapter, Attempts& attempts)
      : rules_(rules), script_(script), adapter_(adapter), attempts_(attempts), table_(rules) {}

  Trial play() {
    try {
      start();
      while (check_legal_list() && try_illegal_moves() && play_next()) continue;
    } catch (const Fault& fault) {
      note_breakdown(fault);
    }
    const Script played = first_steps(trial_.steps);
    TableFaults faults = check_tables(rules_, played, std::move(tables_));
    trial_.findings = std::move(faults.findings);
    for (Finding& finding : trial_.findings) finding.requests = requests_for(finding.script.size());
    if (stop_ && !faults.astray) trial_.findings.push_back(std::move(*stop_));
    return std::move(trial_);
  }

 private:
  void start() {
    turn_cards();
    requests_.emplace_back(0, start_request(rules_, script_));
    const Answer answer = adapter_.ask(requests_.back().second);
    if (!answer.ok)
      throw Failure("the adapter refused to start a game; give its engine's rules as flags");
    checks_seat_ = answer.checks_seat;
    note_table(answer.table);
  }

  void turn_cards() {
    for (; table_.to_move() == CARDGOLF_CHANCE; ++trial_.steps) table_.play(script_[trial_.steps]);
  }

  /// Who is to move is a matter of convention while several may.
  [[nodiscard]] bool has_one_mover() const {
    return !rules_.tees_off_in_any_order() || table_.view().phase != CARDGOLF_PHASE_TEE_OFF;
  }

  void note_table(const Members& shown) {
    shown_ = shown;
    for (const auto& claim : shown) trial_.keys.insert(claim.first);
    if (trial_.steps == 0) return;
    Members& claims = tables_[trial_.steps - 1] = shown;
    std::erase_if(claims, [&](const auto& claim) {
      const std::string& key = claim.first;
      if (table_.to_move() == CARDGOLF_OVER) return std::ranges::count(result_keys, key) == 0;
      return key == "legal" || key == "winners" || (key == "to_move" && !has_one_mover());
    });
  }

  [[nodiscard]] std::string request_for(Step step) const {
    const int seat = step.seat != CARDGOLF_NONE ? step.seat : std::max(table_.to_move(), 0);
    return format(R"({{"move":"{}","seat":{}}})", move_text(rules_.get(), step.move), seat);
  }

  Answer ask(const Attempt& attempt) {
    asked_ = attempt;
    return adapter_.ask(request_for(attempt.step));
  }

  // Each of the next four gives false if the game cannot go on.

  bool play_next() {
    if (trial_.steps == script_.size()) return false;
    const Attempt attempt = attempt_at(rules_, table_, script_[trial_.steps]);
    const Answer answer = ask(attempt);
    if (!answer.ok) {
      std::vector<std::int32_t> others = moves_of(attempt.step.seat);
      std::erase(others, attempt.step.move);
      stop(Kind::refuses_legal_move, attempt, "It refuses {}, which is legal.",
           listing(attempt.step, others));
      stop_->tried.clear();
      return false;
    }
    ++trial_.moves;
    requests_.emplace_back(trial_.steps, request_for(attempt.step));
    table_.play(script_[trial_.steps++]);
    turn_cards();
    note_table(answer.table);
    return true;
  }

  bool try_illegal_moves() {
    return std::ranges::all_of(attempts_.choose(rules_, table_, checks_seat_),
                               [&](const Attempt& attempt) { return try_illegal(attempt); });
  }

  bool try_illegal(const Attempt& attempt) {
    ++trial_.illegal_moves;
    trial_.refusals.insert(cardgolf_status_name(attempt.refusal));
    const Answer answer = ask(attempt);
    if (answer.ok) {
      stop(Kind::allows_illegal_move, attempt, "It accepts {}, which is illegal.",
           record_ending_in(attempt.step));
      return false;
    }
    Members changed = answer.table;
    std::erase_if(changed, [&](const auto& claim) {
      return !shown_.contains(claim.first) || shown_.at(claim.first) == claim.second;
    });
    if (changed.empty()) return true;
    stop(Kind::refusal_changes_table, attempt, "It refuses {}, but its table changes.",
         rules_.record(first_steps(trial_.steps),
                       {{trial_.steps - 1, {{"after", object_text(changed)}}}}));
    return false;
  }

  bool check_legal_list() {
    if (!shown_.contains("legal") || table_.to_move() == CARDGOLF_OVER || !has_one_mover())
      return true;
    const std::vector<std::int32_t> listed = listed_moves();
    const std::vector<std::int32_t> legal = table_.legal_moves();
    for (std::int32_t move = 0; move < rules_.info().decision_count; ++move) {
      const bool is_legal = std::ranges::count(legal, move) > 0;
      if (is_legal == (std::ranges::count(listed, move) > 0)) continue;
      const Attempt attempt = attempt_at(rules_, table_, {move});
      if (!attempts_.wants(attempt)) continue;
      const std::string record = listing({legal.front()}, listed);
      if (is_legal) {
        stop(Kind::refuses_legal_move, attempt, "It does not list {}, which is legal.", record);
      } else if (try_illegal(attempt)) {
        stop(Kind::allows_illegal_move, attempt, "It lists {}, which is illegal.", record);
      }
      return false;
    }
    return true;
  }

  [[nodiscard]] std::vector<std::int32_t> listed_moves() const {
    const json::Value value = json::parse(shown_.at("legal"));
    std::vector<std::int32_t> moves;
    try {
      for (const json::Node& item : items_in(json::Node(value, "legal"))) {
        moves.push_back(rules_.parse(item.text()));
        if (moves.back() < 0) item.expected("a move of this game");
      }
    } catch (const Error& error) {
      throw Failure(format("the adapter's table cannot be checked: {}", error.what()));
    }
    return moves;
  }

  [[nodiscard]] std::vector<std::int32_t> moves_of(std::int32_t seat) const {
    std::vector<std::int32_t> moves;
    for (std::int32_t move = 0; move < rules_.info().decision_count; ++move) {
      if (table_.refusal({move, seat}) == CARDGOLF_OK) moves.push_back(move);
    }
    return moves;
  }

  // Findings

  [[nodiscard]] Script first_steps(std::size_t count) const {
    return {script_.begin(), script_.begin() + static_cast<std::ptrdiff_t>(count)};
  }

  [[nodiscard]] std::vector<std::string> requests_for(std::size_t steps) const {
    std::vector<std::string> lines;
    for (const auto& [place, line] : requests_) {
      if (place < steps || lines.empty()) lines.push_back(line);
    }
    return lines;
  }

  [[nodiscard]] std::string record_ending_in(Step last, const Members& claims = {}) const {
    Script steps = first_steps(trial_.steps);
    steps.push_back(last);
    if (claims.empty()) return rules_.record(steps);
    return rules_.record(steps, {{trial_.steps, claims}});
  }

  /// A record in which `step` comes with the claim that `moves` are the legal ones.
  [[nodiscard]] std::string listing(Step step, const std::vector<std::int32_t>& moves) const {
    json::Writer out;
    out.array(moves, [&](std::int32_t move) { out.word(move_text(rules_.get(), move)); });
    return record_ending_in(step, {{"legal", out.finish()}});
  }

  [[nodiscard]] std::string quoted(Step step) const {
    const std::string move = json::quote(move_text(rules_.get(), step.move));
    return step.seat == CARDGOLF_NONE ? move : format("{} from seat {}", move, step.seat);
  }

  /// `sentence` has {} for the move.
  void stop(Kind kind, const Attempt& attempt, std::string sentence, std::string record) {
    sentence.replace(sentence.find("{}"), 2, quoted(attempt.step));
    Script steps = first_steps(trial_.steps);
    if (attempt.refusal == CARDGOLF_OK) steps = legal_way_through(attempt.step);
    stop_ = {{kind, attempt.where, {attempt.verb}},
             std::move(sentence),
             std::move(steps),
             std::move(record),
             attempt.sort(),
             requests_for(trial_.steps)};
    stop_->requests.push_back(request_for(attempt.step));
  }

  /// The steps so far and then `step`, with the script's own cards if it is the script's next.
  [[nodiscard]] Script legal_way_through(Step step) const {
    Script steps = first_steps(trial_.steps);
    steps.push_back(step);
    while (steps.size() < script_.size() && rules_.is_chance(script_[steps.size()])) {
      steps.push_back(script_[steps.size()]);
    }
    return mended(rules_, steps);
  }

  void note_breakdown(const Fault& fault) {
    if (!asked_) {
      const Script steps = first_steps(trial_.steps);
      stop_ = {{kind_of(fault), "start"},
               format("Asked to start a game, it {}.", fault.what()),
               steps,
               rules_.record(steps),
               "",
               requests_for(0)};
      return;
    }
    const bool is_legal = asked_->refusal == CARDGOLF_OK;
    stop(
        kind_of(fault), *asked_,
        format("Given the {} move {{}}, it {}.", is_legal ? "legal" : "illegal", fault.what()),
        is_legal ? rules_.record(legal_way_through(asked_->step)) : record_ending_in(asked_->step));
    stop_->cause.where = is_legal ? "legal move" : "illegal move";
    if (is_legal) stop_->tried.clear();
  }

  const Rules& rules_;
  const Script& script_;
  Adapter& adapter_;
  Attempts& attempts_;
  Table table_;
  bool checks_seat_ = false;
  Members shown_;  ///< The engine's table now.
  Tables tables_;
  std::vector<std::pair<std::size_t, std::string>> requests_;  ///< The legal ones, by their steps.
  std::optional<Attempt> asked_;
  std::optional<Finding> stop_;
  Trial trial_;
};

}  // namespace

Trial try_script(const Rules& rules, const Script& script, Adapter& adapter, Attempts& attempts) {
  return Run(rules, script, adapter, attempts).play();
}

}  // namespace cardgolf::cli::probe
