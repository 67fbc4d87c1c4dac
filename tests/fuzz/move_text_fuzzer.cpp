#include "checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, std::size_t size) {
  using namespace api;
  static const std::array games{rules(R"({"game": "play_nine"})"),
                                rules(R"({"game": "six_card_golf"})"),
                                rules(R"({"game": "golf_go"})")};
  const std::string_view typed = fuzz::as_text(data, size);
  for (const Rules& game : games) {
    const int32_t move = cardgolf_rules_parse_move(game, typed.data(), length(typed));
    if (move == CARDGOLF_UNKNOWN_MOVE) continue;
    const std::string clean = text(cardgolf_rules_move_text, game, move);
    fuzz::require(cardgolf_rules_parse_move(game, clean.c_str(), -1) == move,
                  "a move's text reads as that move");
  }
  return 0;
}
