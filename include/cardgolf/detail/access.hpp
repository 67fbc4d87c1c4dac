#pragma once

#include <type_traits>
#include <utility>

#include "cardgolf/detail/event.hpp"

namespace cardgolf::detail {

/// The library's own way to the private parts of the core's classes.
struct Access {
  template <class State>
  [[nodiscard]] static constexpr auto& table(State& state) noexcept {
    return state.table_;
  }
  template <class State, class Table>
  [[nodiscard]] static constexpr State state(const Table& table) noexcept {
    return State(table);
  }
  /// Plays moves on `state` without checking them.
  template <class State, class Listener = Silent>
  [[nodiscard]] static constexpr auto flow(const typename State::Rules& rules, State& state,
                                           Listener listener = {}) noexcept {
    return typename State::template FlowFor<Listener>(rules, state.table_, listener);
  }
  /// What a grid game's `dealer` has laid under the slots of `seat`.
  [[nodiscard]] static constexpr auto under(const auto& dealer, Seat seat) noexcept
      -> decltype(dealer.under_[seat]) {
    return dealer.under_[seat];
  }
};

/// The plain data inside a `State`.
template <class State>
using TableOf = std::remove_cvref_t<decltype(Access::table(std::declval<State&>()))>;

}  // namespace cardgolf::detail
