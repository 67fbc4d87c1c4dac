#include "history/event_log.hpp"

#include "base/error.hpp"

namespace cardgolf {
namespace {

/// More than the end of a hole at six players can cause.
constexpr std::size_t most_events_per_move = 128;
/// Keeps sequence numbers, and the length of all events as JSON, within 31 bits.
constexpr std::size_t most_events = 16'000'000;

struct Append {
  std::vector<Event>* events;
  void operator()(const Event& event) const { events->push_back(event); }
};

}  // namespace

/// Afterwards one move's events cannot fail half way.
template <GameState State>
void EventLog<State>::make_room() {
  const std::size_t needed = events_.size() + most_events_per_move;
  if (needed > most_events) throw Error(Status::too_large, "the game has too many events");
  if (needed > events_.capacity()) events_.reserve(needed + (needed / 2));
}

template <GameState State>
void EventLog<State>::announce_turn(const Rules& rules) {
  if (!is_decision(state_->phase())) return;
  events_.push_back({.kind = EventKind::turn,
                     .seat = state_->to_move(),
                     .value = to_int(state_->phase()),
                     .detail = static_cast<int>(state_->legal_moves(rules).bits())});
}

template <GameState State>
void EventLog<State>::catch_up(const Rules& rules, const Origin<State>& origin,
                               std::span<const Move> moves) {
  using detail::Access;
  if (!state_) {
    make_room();
    state_ = origin.position.value_or(Access::state<State>(detail::TableOf<State>()));
    if (!origin.position) Access::flow(rules, *state_, Append{&events_}).start();
    announce_turn(rules);
  }
  for (const Move move : moves.subspan(first_event_.size())) {
    make_room();
    first_event_.push_back(static_cast<int>(events_.size()));
    Access::flow(rules, *state_, Append{&events_}).play(move);
    announce_turn(rules);
  }
}

template <GameState State>
void EventLog<State>::undo(const Rules& rules, const State& state, std::size_t moves) {
  make_room();
  events_.push_back({.kind = EventKind::undo, .value = first_event_[moves]});
  first_event_.resize(moves);
  state_ = state;
  announce_turn(rules);
}

template class EventLog<grid::State>;
template class EventLog<golf_go::State>;

}  // namespace cardgolf
