// Prints the host's version of fmt, after both it and cardgolf have formatted text and read JSON.
#include <cardgolf.h>
#include <fmt/format.h>
#include <rapidjson/reader.h>

#include <array>
#include <string>

int main() {
  const std::string json = fmt::format(R"({{"game": "play_nine", "players": {}}})", 77);
  rapidjson::StringStream stream(json.c_str());
  rapidjson::BaseReaderHandler<> handler;
  if (rapidjson::Reader().Parse(stream, handler).IsError()) return 1;

  std::array<char, 200> message{};
  cardgolf_rules* rules = nullptr;
  cardgolf_rules_new(json.c_str(), -1, &rules, message.data(), message.size());
  if (std::string(message.data()).find("77") == std::string::npos) return 1;
  fmt::print("fmt {}\n", FMT_VERSION / 10000);
}
