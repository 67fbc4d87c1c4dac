#include "verifier/alternatives.hpp"

#include <memory>
#include <optional>
#include <utility>

#include "base/format.hpp"
#include "records/replay.hpp"

namespace cardgolf::verifier {
namespace {

/// Replays one record under other rules, and keeps the changes with which it passes.
template <GameState State>
class Trials {
 public:
  Trials(const Record& record, bool complete)
      : original_(record.rules), record_(record), complete_(complete) {}

  /// House rules are tried only if no printed option explains the record.
  std::vector<std::string> run() {
    for (const std::string& change : single_changes(*original_, false)) attempt(change);
    if constexpr (std::is_same_v<State, grid::State>) try_turn_limits();
    if (!passing_.empty()) return std::move(passing_);
    for (const std::string& change : single_changes(*original_, true)) attempt(change);
    return std::move(passing_);
  }

 private:
  /// With no limit, a record that has one fails just where its hole was cut short.
  void try_turn_limits() {
    const std::optional<State> stop = attempt(R"({"turn_limit":0})");
    const int limit = stop ? stop->turns() / stop->playing().size() : 0;
    if (limit > 0 && limit <= grid::max_turn_limit) {
      attempt(format(R"({{"turn_limit":{}}})", limit));
    }
  }

  /// Gives the state where the record fails, if it does.
  std::optional<State> attempt(const std::string& change) {
    const SharedRules changed = changed_rules(*original_, change);
    if (!changed) return std::nullopt;
    // The record's claims about its own rules are held against the rules that it gives.
    record_.rules =
        std::make_shared<const Ruleset>(Ruleset{changed->game, changed->rules, original_->json});
    try {
      Replay<State> replay(record_);
      if (replay.run() || (complete_ && !replay.game().state.is_over())) return replay.game().state;
      passing_.push_back(change);
    } catch (const Error&) {
      return std::nullopt;  // Its start cannot be under these rules, or it is malformed further on.
    }
    return std::nullopt;
  }

  SharedRules original_;
  Record record_;
  bool complete_;
  std::vector<std::string> passing_;
};

}  // namespace

std::vector<std::string> passing_options(const Record& record, bool complete) {
  if (record.rules->game == GameKind::golf_go)
    return Trials<golf_go::State>(record, complete).run();
  return Trials<grid::State>(record, complete).run();
}

}  // namespace cardgolf::verifier
