// What a record says is true, held against the game. A false claim throws Error with its own
// status; a malformed one, with Status::bad_input.
#pragma once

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

/// `claim` is any part of the referee's view.
template <GameState State>
void check_after(const json::Node& claim, const Ruleset& ruleset, const State& state);

/// The claimed row for one finished hole; playoff holes count on.
template <GameState State>
void check_hole(const Record& record, const State& state, int hole);

/// What can be judged only at the end of the record: rows left over, and the winners.
template <GameState State>
void check_result(const Record& record, const State& state);

}  // namespace cardgolf::claims
