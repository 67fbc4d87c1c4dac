#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "cardgolf/core.hpp"
#include "history/origin.hpp"

namespace cardgolf {

using detail::Event;
using detail::EventKind;

/// `event` without what `viewer` may not see.
[[nodiscard]] constexpr Event redact(Event event, Seat viewer) noexcept {
  if (viewer == event.seat || viewer == Seat::referee) return event;
  if (event.kind == EventKind::turn) event.detail = 0;
  if (event.kind == EventKind::card_moved && event.to == to_int(detail::Zone::hand)) {
    event.card = detail::hidden_value;
  }
  return event;
}

/// A game's events, as the referee sees them. They are made by replaying its moves when someone
/// asks, so a game that nobody watches pays nothing for them.
template <GameState State>
class EventLog {
 public:
  using Rules = typename State::Rules;

  [[nodiscard]] std::span<const Event> events() const noexcept { return events_; }

  /// Adds the events of those `moves` that the log has not seen yet.
  void catch_up(const Rules& rules, const Origin<State>& origin, std::span<const Move> moves);

  /// Notes that the game is back at `state`, after its first `moves`. The log must be caught up.
  void undo(const Rules& rules, const State& state, std::size_t moves);

 private:
  void make_room();
  void announce_turn(const Rules& rules);

  std::optional<State> state_;
  std::vector<Event> events_;
  std::vector<int> first_event_;  ///< For each move seen.
};

}  // namespace cardgolf
