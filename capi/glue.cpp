#include "glue.hpp"

#include <limits>
#include <new>

namespace cardgolf::capi {

void throw_invalid(const char* problem) { throw Error(Status::invalid_argument, problem); }

std::string_view input(const char* text, std::int32_t length) {
  require(text != nullptr && length >= -1, "the text is NULL, or its length is below -1");
  return length < 0 ? std::string_view(text) : std::string_view(text, length);
}

std::int32_t output(std::string_view text, char* buffer, std::int32_t capacity) {
  require(is_buffer(buffer, capacity));
  if (text.size() >= std::numeric_limits<std::int32_t>::max()) {
    throw Error(Status::too_large, "the text is too long for its length to be returned");
  }
  const auto length = static_cast<std::int32_t>(text.size());
  if (length < capacity) *std::ranges::copy(text, buffer).out = '\0';
  return length;
}

void Message::set(std::string_view text) const noexcept {
  if (buffer == nullptr || capacity <= 0) return;
  // Messages are ASCII, so they can be cut anywhere.
  *std::ranges::copy(text.substr(0, capacity - 1), buffer).out = '\0';
}

std::int32_t current_failure(Message message) noexcept {
  try {
    throw;
  } catch (const Error& error) {
    message.set(error.what());
    return to_int(error.status());
  } catch (const std::bad_alloc&) {
    message.set("out of memory");
    return CARDGOLF_OUT_OF_MEMORY;
  } catch (const std::exception& error) {
    message.set(error.what());
    return CARDGOLF_SYSTEM_FAILURE;
  }
}

}  // namespace cardgolf::capi
