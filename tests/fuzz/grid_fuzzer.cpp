#include <numeric>

#include "checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, std::size_t size) {
  using namespace api;
  static const std::array games{rules(R"({"game": "play_nine"})"),
                                rules(R"({"game": "six_card_golf"})")};
  const std::string_view typed = fuzz::as_text(data, size);
  for (const Rules& game : games) {
    std::array<int32_t, 8> cards{};
    std::array<char, 512> message{};
    const int32_t count = cardgolf_rules_parse_grid(game, typed.data(), length(typed), cards.data(),
                                                    length(cards), message.data(), length(message));
    fuzz::check_message(count, message.data());
    if (is_error(count)) continue;
    cardgolf_grid_score parts{};
    parts.size = sizeof parts;
    check(cardgolf_rules_explain_grid(game, cards.data(), count, &parts, nullptr, 0));
    const int32_t sum = std::reduce(parts.column_scores, parts.column_scores + parts.column_count) +
                        std::reduce(parts.bonus_scores, parts.bonus_scores + parts.bonus_count);
    fuzz::require(get<int32_t>(cardgolf_rules_score_grid, game, cards.data(), count) == sum,
                  "a score is the sum of its parts");
  }
  return 0;
}
