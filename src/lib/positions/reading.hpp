// The parts of a view that all games read alike.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/format.hpp"
#include "cardgolf/detail/scorecard.hpp"
#include "cardgolf/types.hpp"
#include "json/node.hpp"

namespace cardgolf::positions {

/// Refuses the position, with the reason, unless `possible`.
template <class... Args>
void require(bool possible, fmt::format_string<Args...> reason, Args&&... arguments) {
  if (possible) return;
  throw Error(Status::impossible_position,
              "impossible position: " + format(reason, std::forward<Args>(arguments)...));
}

/// A view with no `format` was typed by hand, so a key that no view of its game has is a slip.
void check_typed_keys(const json::Node& view, std::initializer_list<std::string_view> table_keys);

/// Seat::none if the key is absent or null.
[[nodiscard]] Seat read_seat(const json::Node& view, std::string_view key, int players);

/// Whose view it is and whose turn. Each defaults to the other, and both to the first seat.
struct Seating {
  Seat viewer;
  Seat to_move;  ///< May be Seat::chance or Seat::over.
  Seat active;   ///< A player or Seat::none.
  std::optional<Phase> phase;
};
[[nodiscard]] Seating read_seating(const json::Node& view, int players);

/// Refuses a `to_move` that `phase` contradicts.
void check_seating(const Seating& seating, Phase phase);

struct ScoreRange {
  int least;
  int most;
};

/// A row for each finished hole. A view with only `hole` and `totals` gets rows that add up to
/// them.
[[nodiscard]] std::vector<std::vector<int>> read_score_rows(const json::Node& view, int players,
                                                            int holes, ScoreRange range);

template <std::size_t Seats, class Rules>
void read_scorecard(const json::Node& view, const Rules& rules, ScoreRange range,
                    detail::Scorecard<Seats>& scorecard) {
  for (const auto& scores : read_score_rows(view, rules.players(), rules.holes(), range)) {
    typename detail::Scorecard<Seats>::Row row{};
    for (const Seat seat : rules.seats())
      row[seat] = static_cast<std::int8_t>(scores[to_int(seat)]);
    scorecard.add(row);
  }
}

/// Refuses a view whose `key` is there with another value than the rest of the view implies.
void check_implied(const json::Node& view, std::string_view key, int implied);

/// Calls `read(seat, node)` for each item of a list that has one per player.
template <class Read>
void for_each_seat(const json::Node& list, int players, Read read) {
  int seat = 0;
  for (const json::Node& item : list.items(players)) read(static_cast<Seat>(seat++), item);
}

}  // namespace cardgolf::positions
