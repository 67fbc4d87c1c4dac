#include "verifier/rulings.hpp"

#include <algorithm>
#include <memory>

#include "records/claims.hpp"
#include "text/move_parts.hpp"
#include "text/move_text.hpp"
#include "verifier/scored_hole.hpp"

namespace cardgolf::verifier {
namespace {

using detail::Access;

/// Whether the fault is gone, and the record gets at least as far, with this change of options.
template <GameState State>
bool cured_by(std::string_view change, Record record, const Finding<State>& finding) {
  const SharedRules changed = changed_rules(*record.rules, change);
  if (!changed || changed->rules == record.rules->rules) return false;
  record.rules =
      std::make_shared<const Ruleset>(Ruleset{changed->game, changed->rules, record.rules->json});
  try {
    Replay<State> replay(record);
    const std::optional<Fault> stop = replay.run({.past_wrong_scores = true});
    const auto is_here = [&](const auto& other) {
      return other.fault.index == finding.fault.index;
    };
    return (!stop || stop->index > finding.fault.index) &&
           std::ranges::none_of(replay.wrong_scores(), is_here) &&
           (!stop || holes_finished(Access::table(replay.game().state)) >=
                         holes_finished(Access::table(finding.state)));
  } catch (const Error&) {
    return false;  // Its start cannot be under these rules, or it is malformed further on.
  }
}

std::optional<json::Node> given_in(const std::optional<json::Node>& node, std::string_view key) {
  return node && node->is<json::Object>() ? node->given(key) : std::nullopt;
}

std::optional<json::Node> blamed_entry(const Record& record, const Fault& fault) {
  if (fault.index >= record.moves.array().size()) return std::nullopt;
  return record.moves.item(fault.index);
}

/// Whether the fault is a false `after` claim that is wrong about `key`.
template <GameState State>
bool misstates(std::string_view key, const Record& record, const Finding<State>& finding) {
  if (finding.fault.status != Status::wrong_state) return false;
  const auto after = given_in(blamed_entry(record, finding.fault), "after");
  return after && !claims::is_true_of(key, *after, *record.rules, finding.state);
}

// The grid games

bool rests_on_turn_limit(const Record& record, const grid::Rules& rules,
                         const Finding<grid::State>& finding) {
  const auto& table = Access::table(finding.state);
  return (table.last_cut_short || turns_used_up(rules, table)) &&
         cured_by(R"({"turn_limit":0})", record, finding);
}

bool rests_on_restock(const Record& record, const grid::Rules& rules,
                      const Finding<grid::State>& finding) {
  const grid::State& state = finding.state;
  if (!rules.options().restock || (state.stock_size() > 0 && !state.restocked())) return false;
  const Status status = finding.fault.status;
  const bool draws_other_card =
      state.phase() == Phase::drawn_card &&
      (status == Status::wrong_deck || status == to_status(Refusal::card_unavailable));
  const bool at_restock = state.stock_size() == 0 || state.discards().empty();
  return draws_other_card || (at_restock && misstates("stock_size", record, finding)) ||
         cured_by(R"({"restock":false})", record, finding);
}

/// Whether each wrong score is for a grid with two bonuses, and does count some bonus.
bool rests_on_stacking(const Record& record, const grid::Rules& rules,
                       const Finding<grid::State>& finding) {
  if (!finding.shows_scores) return false;
  const grid::State& state = finding.state;
  const int hole = holes_finished(Access::table(state)) - 1;
  const SeatSet wrong = rules.seats().where([&](Seat seat) {
    return claimed_score(record, state, hole, seat) != claims::true_score(state, hole, seat);
  });
  const auto differs_on_second_bonus = [&](Seat seat) {
    int bonuses = 0;
    int without_bonuses = score(rules.variant(), state.last_grid(seat));
    for_each_bonus(rules.variant(), state.last_grid(seat), [&](grid::Card, int, int strokes) {
      ++bonuses;
      without_bonuses -= strokes;
    });
    const std::optional<int> claimed = claimed_score(record, state, hole, seat);
    return bonuses > 1 && claimed && *claimed < without_bonuses;
  };
  return !wrong.empty() && std::ranges::all_of(wrong, differs_on_second_bonus);
}

/// Whether the record differs on who plays or deals a playoff hole, or on how the playoff ends.
bool rests_on_playoff(const Record& record, const grid::Rules& rules,
                      const Finding<grid::State>& finding) {
  const grid::State& state = finding.state;
  const Status status = finding.fault.status;
  const bool under_way = !state.is_over() && state.holes_left(rules) == 0;
  if (!under_way && state.playoff_holes() == 0) return false;
  if (status == Status::wrong_winners) return under_way || state.winners(rules).size() > 1;
  if (status == Status::wrong_score) return !finding.shows_scores;
  if (state.is_over()) return status == to_status(Refusal::game_over);
  return state.turns() == 0 &&
         (status == Status::wrong_seat || status == Status::wrong_deck ||
          status == Status::incomplete || misstates("dealer", record, finding) ||
          misstates("playing", record, finding) || misstates("to_move", record, finding) ||
          misstates("stock_size", record, finding));
}

// Golf-Go

bool rests_on_impact_draw(const Record& record, const Finding<golf_go::State>& finding) {
  const auto cures = [&](std::string_view change) { return cured_by(change, record, finding); };
  return finding.state.hole() > 0 && !finding.shows_scores &&
         (cures(R"({"impact_draw":"refill"})") || cures(R"({"impact_draw":"one"})") ||
          cures(R"({"impact_draw":"none"})"));
}

/// Whether a ball lands elsewhere, or a deck holds more cards, than in the embedded set.
bool rests_on_card_set(const Record& record, const golf_go::Rules& rules,
                       const Finding<golf_go::State>& finding) {
  if (rules.cards() != golf_go::embedded_set()) return false;
  if (misstates("lies", record, finding)) return true;
  const golf_go::State& state = finding.state;
  if (finding.fault.status != to_status(Refusal::card_unavailable)) return false;
  const auto entry = blamed_entry(record, finding.fault);
  const auto words = entry && entry->is<json::Object>() ? entry->given("move") : entry;
  const auto move = words ? text::parse_move(rules, words->text()) : std::nullopt;
  return move && !text::awaits_other_deck(rules, state, *move) && state.ruled_out() == 0 &&
         (state.phase() == Phase::grade_card || state.phase() == Phase::impact_card);
}

}  // namespace

std::optional<Ruling> ruling_behind(const Record& record, const Finding<grid::State>& finding) {
  const auto& rules = std::get<grid::Rules>(record.rules->rules);
  if (rests_on_playoff(record, rules, finding)) {
    return Ruling{"ties",
                  "only the tied leaders play a playoff hole, the next of them deals, and after "
                  "nine such holes they share the win"};
  }
  if (rests_on_stacking(record, rules, finding)) {
    return Ruling{"bonus_stacking", "each value in a grid earns its own bonus"};
  }
  if (finding.fault.status == Status::incomplete) return std::nullopt;
  if (rests_on_turn_limit(record, rules, finding)) {
    return Ruling{"turn_limit", "a hole in which nobody goes out ends at a limit of turns"};
  }
  if (rests_on_restock(record, rules, finding)) {
    return Ruling{
        "restock",
        "a draw from an empty stock first makes a new one of all discards but the top one"};
  }
  return std::nullopt;
}

std::optional<Ruling> ruling_behind(const Record& record, const Finding<golf_go::State>& finding) {
  if (finding.fault.status == Status::incomplete) return std::nullopt;
  if (rests_on_impact_draw(record, finding)) {
    return Ruling{"impact_draw",
                  "before each later hole, the players draw Impact cards as the option says"};
  }
  if (rests_on_card_set(record, std::get<golf_go::Rules>(record.rules->rules), finding)) {
    return Ruling{"cards",
                  "the outcome tables and the sizes of the decks are those of our own card set"};
  }
  return std::nullopt;
}

}  // namespace cardgolf::verifier
