#include "checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, std::size_t size) {
  const std::string_view json = fuzz::as_text(data, size);
  const auto game = api::try_view(json, size, size % 2 == 0 ? 0 : api::manual);
  fuzz::check_message(game.status, game.message);
  if (!api::is_error(game.status)) fuzz::play_on(game.handle, json);
  return 0;
}
