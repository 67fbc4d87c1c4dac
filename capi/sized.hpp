// Structs that start with their size. A caller may have been built with an earlier header or a
// later one, so only the part that both sides know is read or written.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "cardgolf.h"
#include "glue.hpp"

namespace cardgolf::capi {

// Where the fields of each struct's first release end. No caller's can be smaller.
constexpr std::size_t first_size(const cardgolf_rules_info* /*type*/) noexcept {
  return offsetof(cardgolf_rules_info, lie_order) + sizeof(cardgolf_rules_info::lie_order);
}
constexpr std::size_t first_size(const cardgolf_grid_score* /*type*/) noexcept {
  return offsetof(cardgolf_grid_score, bonus_scores) + sizeof(cardgolf_grid_score::bonus_scores);
}
constexpr std::size_t first_size(const cardgolf_view* /*type*/) noexcept {
  return offsetof(cardgolf_view, legal) + sizeof(cardgolf_view::legal);
}
constexpr std::size_t first_size(const cardgolf_grid_view* /*type*/) noexcept {
  return offsetof(cardgolf_grid_view, last_cut_short) + sizeof(cardgolf_grid_view::last_cut_short);
}
constexpr std::size_t first_size(const cardgolf_golf_go_view* /*type*/) noexcept {
  return offsetof(cardgolf_golf_go_view, last_landings) +
         sizeof(cardgolf_golf_go_view::last_landings);
}
constexpr std::size_t first_size(const cardgolf_batch_buffers* /*type*/) noexcept {
  return offsetof(cardgolf_batch_buffers, seeds) + sizeof(cardgolf_batch_buffers::seeds);
}
constexpr std::size_t first_size(const cardgolf_analysis* /*type*/) noexcept {
  return offsetof(cardgolf_analysis, landings) + sizeof(cardgolf_analysis::landings);
}

/// How many bytes of the caller's struct this release may touch.
template <class Struct>
[[nodiscard]] std::size_t shared_size(const Struct* callers) {
  require(callers != nullptr, "an argument is NULL");
  std::int32_t size = 0;
  std::memcpy(&size, callers, sizeof size);
  require(size >= static_cast<std::int32_t>(first_size(callers)), "a struct's size is too small");
  return std::min(static_cast<std::size_t>(size), sizeof(Struct));
}

/// The caller's struct, with zeros in the fields that it is too old to have.
template <class Struct>
[[nodiscard]] Struct read_sized(const Struct* callers) {
  Struct whole{};
  std::memcpy(&whole, callers, shared_size(callers));
  return whole;
}

/// Has `fill(whole)` fill a struct of int32_t, whose fields start as CARDGOLF_NONE, and gives the
/// caller as much of it as theirs holds.
template <class Struct, class Fill>
void write_sized(Struct* callers, Fill fill) {
  const std::size_t size = shared_size(callers);
  std::array<std::int32_t, sizeof(Struct) / sizeof(std::int32_t)> blank{};
  blank.fill(CARDGOLF_NONE);
  std::memcpy(blank.data(), callers, sizeof(std::int32_t));
  auto whole = std::bit_cast<Struct>(blank);
  fill(whole);
  std::memcpy(callers, &whole, size);
}

}  // namespace cardgolf::capi
