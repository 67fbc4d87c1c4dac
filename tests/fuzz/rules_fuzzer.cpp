#include "checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, std::size_t size) {
  fuzz::check_rules(fuzz::as_text(data, size));
  return 0;
}
