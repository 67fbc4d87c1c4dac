#include "history/event_log.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/error.hpp"
#include "base/limits.hpp"

namespace cardgolf {
namespace {

/// Afterwards `more` items can be added without failing.
template <class Item>
void reserve_more(std::vector<Item>& items, std::size_t more) {
  if (items.capacity() - items.size() < more)
    items.reserve(items.size() + (items.size() / 2) + more);
}

}  // namespace

template <GameState State>
void EventLog<State>::check_room() const {
  if (count() <= limits::events - RecentEvents::capacity) return;
  throw Error(Status::too_large, "the game has too many events");
}

template <GameState State>
void EventLog<State>::catch_up(const Rules& rules, const Line<State>& line) {
  for (const Step step : line.steps().subspan(steps_seen_)) {
    check_room();
    narrator_.play(rules, step);
    ++steps_seen_;
  }
}

template <GameState State>
void EventLog<State>::undo(const Rules& rules, const Line<State>& line, std::size_t kept,
                           const State& state) {
  const std::span<const Step> dropped = line.steps().subspan(kept);
  Narrator<State> again(state, 0);
  for (const Step step : dropped) again.play(rules, step);
  check_room();
  reserve_more(undos_, 1);
  reserve_more(forks_, 1);
  reserve_more(dropped_, dropped.size());

  const auto forks_at = [&](std::size_t steps) {
    return !forks_.empty() && forks_.back().steps == static_cast<int>(steps);
  };
  int end = count();
  if (forks_at(steps_seen_)) {
    end = forks_.back().sequence;
    forks_.pop_back();
  }
  const int back_to = end - again.events().count();
  if (!forks_at(kept)) forks_.push_back({static_cast<int>(kept), back_to});
  undos_.push_back({count(), back_to, static_cast<int>(kept), static_cast<int>(dropped.size())});
  dropped_.insert(dropped_.end(), dropped.begin(), dropped.end());
  narrator_.undo(rules, state, back_to);
  steps_seen_ = kept;
}

/// Works back from undo to undo, each time putting `line` as it was before that one.
template <GameState State>
std::vector<Event> EventLog<State>::recall(const Rules& rules, Line<State> line, int since) const {
  std::vector<Event> events(count() - since);
  // Keeps the events from `next` on: those that `narrator` has, and those of the rest of the line.
  const auto retell = [&](Narrator<State> narrator, int next, std::size_t played) {
    const auto keep = [&] {
      const RecentEvents& told = narrator.events();
      for (next = std::max(next, since); next < told.count(); ++next) {
        events[next - since] = told[next];
      }
    };
    keep();
    for (const Step step : line.steps().subspan(played)) {
      narrator.play(rules, step);
      keep();
    }
  };
  std::span<const Step> dropped = dropped_;
  for (auto undo = undos_.rbegin(); undo != undos_.rend(); ++undo) {
    const State state = line.after(rules, undo->kept).state;
    Narrator<State> narrator(state, undo->sequence);
    narrator.undo(rules, state, undo->back_to);
    retell(std::move(narrator), undo->sequence, undo->kept);
    if (undo->sequence <= since) return events;
    line.truncate(undo->kept);
    for (const Step step : dropped.last(undo->dropped)) line.add(step);
    dropped = dropped.first(dropped.size() - undo->dropped);
  }
  retell(Narrator<State>(rules, line.origin()), 0, 0);
  return events;
}

template class EventLog<grid::State>;
template class EventLog<golf_go::State>;

}  // namespace cardgolf
