// How the last finished hole was scored, beside what a record says of it.
#pragma once

#include <optional>
#include <string>

#include "json/writer.hpp"
#include "records/record.hpp"

namespace cardgolf::verifier {

/// The score that the record gives `seat` on `hole`, if it gives one.
template <GameState State>
[[nodiscard]] std::optional<int> claimed_score(const Record& record, const State& state, int hole,
                                               Seat seat);

// For these two, `state` must know how its last hole ended.

/// A heading, and a line for each seat.
template <GameState State>
[[nodiscard]] std::string scored_text(const Record& record, const State& state);

/// docs/verifying.md lists the keys.
template <GameState State>
void write_scored(json::Writer& out, const Record& record, const State& state);

}  // namespace cardgolf::verifier
