// The conventions at the top of cardgolf.h, each in one place.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "base/error.hpp"
#include "cardgolf.h"
#include "cardgolf/types.hpp"

namespace cardgolf::capi {

[[noreturn]] void throw_invalid(const char* problem);

inline void require(bool valid, const char* problem = "an argument is NULL or out of range") {
  if (!valid) throw_invalid(problem);
}

/// What a pointer that may not be NULL points to.
template <class Type>
Type& required(Type* pointer) {
  require(pointer != nullptr, "an argument is NULL");
  return *pointer;
}

[[nodiscard]] inline bool is_buffer(const void* buffer, std::int32_t capacity) noexcept {
  return capacity == 0 || (capacity > 0 && buffer != nullptr);
}

[[nodiscard]] std::string_view input(const char* text, std::int32_t length);

[[nodiscard]] std::int32_t output(std::string_view text, char* buffer, std::int32_t capacity);

/// Lists `convert(item)` for each of `items`.
template <class Items, class Out, class Convert>
[[nodiscard]] std::int32_t output(const Items& items, Out* list, std::int32_t capacity,
                                  Convert convert) {
  require(is_buffer(list, capacity));
  const auto count = static_cast<std::int32_t>(items.size());
  if (count <= capacity) std::transform(items.begin(), items.end(), list, convert);
  return count;
}

/// Lists moves or seats by their numbers.
template <class Items>
[[nodiscard]] std::int32_t output_ids(const Items& items, std::int32_t* list,
                                      std::int32_t capacity) {
  return output(items, list, capacity, [](auto item) { return to_int(item); });
}

/// Any number as a Move; one that does not fit becomes an id that no game has.
[[nodiscard]] inline Move to_move(std::int32_t id) noexcept {
  return static_cast<Move>(std::min<std::uint32_t>(id, 0xff));
}

/// The caller's optional buffer for the reason of a failure.
struct Message {
  char* buffer = nullptr;
  std::int32_t capacity = 0;

  void set(std::string_view text) const noexcept;
};

/// The status of the exception being handled.
[[nodiscard]] std::int32_t current_failure(Message message) noexcept;

template <class Body>
[[nodiscard]] std::int32_t result_of(Body& body) {
  if constexpr (std::is_void_v<decltype(body())>) {
    body();
    return CARDGOLF_OK;
  } else {
    return body();
  }
}

/// Runs the body of a C function, which returns its result, or nothing for CARDGOLF_OK.
template <class Body>
[[nodiscard]] std::int32_t guard(Message message, Body body) noexcept {
  try {
    require(message.capacity >= 0, "the message's capacity is negative");
    const std::int32_t result = result_of(body);
    if (message.buffer != nullptr) message.set("");
    return result;
  } catch (...) {
    return current_failure(message);
  }
}

template <class Body>
[[nodiscard]] std::int32_t guard(Body body) noexcept {
  return guard(Message(), body);
}

}  // namespace cardgolf::capi
