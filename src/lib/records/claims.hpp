// What a record says is true, held against the game. A false claim throws Error with its own
// status; a malformed one, with Status::bad_input.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "records/move_reader.hpp"
#include "records/record.hpp"

namespace cardgolf::claims {

/// `claim` is the seat that makes the next move. For chance it is -1 or the seat concerned.
template <GameState State>
void check_seat(const json::Node& claim, const State& state);

/// `claim` lists the legal moves in any order.
template <GameState State>
void check_legal(const json::Node& claim, const typename State::Rules& rules, const State& state,
                 MoveReader& reader, Status if_false = Status::wrong_legal_moves);

/// The members of the referee's view whose keys are among those of `keys`.
template <GameState State>
[[nodiscard]] std::string referee_view(json::Object keys, const Ruleset& ruleset,
                                       const State& state);

/// `claim` is any part of the referee's view. Without `with_scores`, whatever follows from scores
/// is passed over, since a wrong score makes that wrong too.
template <GameState State>
void check_after(const json::Node& claim, const Ruleset& ruleset, const State& state,
                 bool with_scores);

/// Whether such a claim has the right value under `key`, or none.
template <GameState State>
[[nodiscard]] bool is_true_of(std::string_view key, const json::Node& claim, const Ruleset& ruleset,
                              const State& state);

/// Empty for a seat that did not finish the hole. Here and below, playoff holes count on.
template <GameState State>
[[nodiscard]] std::optional<int> true_score(const State& state, int hole, Seat seat);

/// Whether `state` still holds the cards or strokes that a hole was scored for.
template <GameState State>
[[nodiscard]] bool shows_hole(const State& state, int hole);

/// The claimed row for one finished hole. Of the rows that are missing, only the first is false.
template <GameState State>
void check_hole(const Record& record, const State& state, int hole);

// What can be judged only at the end of the record.

template <GameState State>
void check_row_counts(const Record& record, const State& state);
template <GameState State>
void check_winners(const Record& record, const State& state);

}  // namespace cardgolf::claims
