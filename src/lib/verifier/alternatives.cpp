#include "verifier/alternatives.hpp"

#include "base/format.hpp"
#include "records/replay.hpp"
#include "text/names.hpp"

namespace cardgolf::verifier {
namespace {

/// Replays one record under other rules.
template <GameState State>
class Trials {
 public:
  using Rules = typename State::Rules;

  Trials(const Record& record, bool complete)
      : original_(record.rules), record_(record), complete_(complete) {}

  /// `value` is JSON. Gives the state where the record fails, if it does.
  std::optional<State> attempt(const std::optional<Rules>& rules, std::string_view option,
                               std::string_view value) {
    if (!rules) return std::nullopt;
    record_.rules =
        std::make_shared<const Ruleset>(Ruleset{original_->game, *rules, original_->json});
    try {
      Replay<State> replay(record_);
      if (replay.run() || (complete_ && !replay.game().state.is_over())) return replay.game().state;
      passing_.push_back(format(R"({{"{}":{}}})", option, value));
    } catch (const Error&) {
      return std::nullopt;  // Its start cannot be under these rules, or it is malformed further on.
    }
    return std::nullopt;
  }

  [[nodiscard]] std::vector<std::string> finish() { return std::move(passing_); }

 private:
  SharedRules original_;
  Record record_;
  bool complete_;
  std::vector<std::string> passing_;
};

std::string quoted(std::string_view word) { return format("\"{}\"", word); }

std::vector<std::string> try_options(const Record& record, const grid::Rules& rules,
                                     bool complete) {
  using grid::Options;
  const Options given{rules.players(),   rules.holes(), rules.first_dealer(), rules.last_shot(),
                      rules.skip_rule(), rules.ties(),  rules.turn_limit()};
  const auto make = record.rules->game == GameKind::play_nine ? grid::Rules::play_nine
                                                              : grid::Rules::six_card_golf;
  Trials<grid::State> trials(record, complete);
  const auto attempt = [&](auto field, auto value, std::string_view option, std::string_view json) {
    Options options = given;
    options.*field = value;
    return trials.attempt(make(options), option, json);
  };

  attempt(&Options::last_shot, !rules.last_shot(), "last_shot",
          rules.last_shot() ? "false" : "true");
  for (const auto skip : {grid::Skip::one_down, grid::Skip::always, grid::Skip::never}) {
    if (skip != given.skip)
      attempt(&Options::skip, skip, "skip", quoted(text::skip_rules[to_int(skip)]));
  }
  // With no limit, a record that has one fails just where its hole was cut short.
  if (const std::optional<grid::State> stop = attempt(&Options::turn_limit, 0, "turn_limit", "0")) {
    const int limit = stop->turns() / stop->playing().size();
    if (limit > 0) attempt(&Options::turn_limit, limit, "turn_limit", std::to_string(limit));
  }
  const auto ties = given.ties == grid::Ties::shared ? grid::Ties::playoff : grid::Ties::shared;
  attempt(&Options::ties, ties, "ties", quoted(text::tie_rules[to_int(ties)]));
  if (given.first_dealer) attempt(&Options::first_dealer, std::nullopt, "first_dealer", R"("cut")");
  for (const Seat seat : rules.seats()) {
    if (seat != given.first_dealer)
      attempt(&Options::first_dealer, seat, "first_dealer", std::to_string(to_int(seat)));
  }
  return trials.finish();
}

std::vector<std::string> try_options(const Record& record, const golf_go::Rules& rules,
                                     bool complete) {
  using golf_go::Difficulty;
  using golf_go::ImpactDraw;
  Trials<golf_go::State> trials(record, complete);
  const auto make = [&](Difficulty difficulty, ImpactDraw draw) {
    return golf_go::Rules::make({rules.players(), rules.holes(), difficulty, draw}, rules.cards());
  };
  for (const auto draw : {ImpactDraw::refill, ImpactDraw::one, ImpactDraw::none}) {
    if (draw == rules.impact_draw()) continue;
    trials.attempt(make(rules.difficulty(), draw), "impact_draw",
                   quoted(text::impact_draws[to_int(draw)]));
  }
  for (const auto difficulty : {Difficulty::normal, Difficulty::hard, Difficulty::mixed}) {
    if (difficulty == rules.difficulty()) continue;
    trials.attempt(make(difficulty, rules.impact_draw()), "difficulty",
                   quoted(text::difficulties[to_int(difficulty)]));
  }
  return trials.finish();
}

}  // namespace

std::vector<std::string> passing_options(const Record& record, bool complete) {
  return std::visit([&](const auto& rules) { return try_options(record, rules, complete); },
                    record.rules->rules);
}

}  // namespace cardgolf::verifier
