// From a JSON view, whole or typed by hand, back to a state.
#pragma once

#include <cassert>
#include <cstdint>

#include "cardgolf/core.hpp"
#include "json/node.hpp"
#include "positions/pinned.hpp"

namespace cardgolf {

/// A position that may still have cards hidden.
template <GameState State>
class Position {
 public:
  Position([[maybe_unused]] const typename State::Rules& rules,
           const detail::TableOf<State>& table) noexcept
      : table_(table) {
    assert(sample(0).is_valid(rules));
  }

  [[nodiscard]] bool hides_cards() const noexcept { return has_hidden(table_); }

  /// What State::sample() gives for the same viewer and seed.
  [[nodiscard]] State sample(std::uint64_t seed) const noexcept {
    return detail::Access::state<State>(table_).sample(Seat::referee, seed);
  }

 private:
  detail::TableOf<State> table_;
};

/// These throw an Error with the reason for a view that is malformed or impossible. They fill in
/// what a view leaves out, and ignore its `rules` and, if it has a `format`, unknown keys.
[[nodiscard]] Position<grid::State> read_position(const grid::Rules& rules, const json::Node& view,
                                                  Pinned pinned = {});
[[nodiscard]] Position<golf_go::State> read_position(const golf_go::Rules& rules,
                                                     const json::Node& view, Pinned pinned = {});

}  // namespace cardgolf
