#include "checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, std::size_t size) {
  std::string json = R"({"game": "golf_go", "holes": 3, "players": )";
  json.append(std::to_string(1 + (size % 4))).append(R"(, "cards": )");
  fuzz::check_rules(json.append(fuzz::as_text(data, size)).append("\n}"));
  return 0;
}
