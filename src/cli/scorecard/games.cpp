#include "cli/scorecard/games.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "json/value.hpp"

namespace cardgolf::cli {
namespace {

std::string options(int game, int players, int holes) {
  return format(R"({{"game": "{}", "players": {}, "holes": {}}})",
                cardgolf_name(CARDGOLF_NAMES_GAME, game), players, holes);
}

}  // namespace

int game_named(std::string_view name) {
  return describe(read_rules(format(R"({{"game": {}}})", json::escape(name))).get()).game;
}

Owned<cardgolf_rules> card_rules(int game, int players, int holes) {
  return read_rules(options(game, players, holes));
}

SeatRange seat_range(int game) {
  SeatRange range{CARDGOLF_MAX_PLAYERS, 0};
  for (int players = 1; players <= CARDGOLF_MAX_PLAYERS; ++players) {
    cardgolf_rules* rules = nullptr;
    if (cardgolf_rules_new(options(game, players, 1).c_str(), -1, &rules, nullptr, 0) < 0) continue;
    cardgolf_rules_free(rules);
    range = {std::min(range.least, players), players};
  }
  return range;
}

std::vector<std::int32_t> parse_grid(const cardgolf_rules* rules, std::string_view text) {
  std::vector<std::int32_t> cards(describe(rules).slots);
  with_message("", [&](char* message, std::int32_t capacity) {
    return cardgolf_rules_parse_grid(rules, text.data(), static_cast<std::int32_t>(text.size()),
                                     cards.data(), static_cast<std::int32_t>(cards.size()), message,
                                     capacity);
  });
  return cards;
}

cardgolf_grid_score explain_grid(const cardgolf_rules* rules, std::span<const std::int32_t> cards) {
  cardgolf_grid_score score{};
  score.size = sizeof(score);
  with_message("", [&](char* message, std::int32_t capacity) {
    return cardgolf_rules_explain_grid(rules, cards.data(), static_cast<std::int32_t>(cards.size()),
                                       &score, message, capacity);
  });
  return score;
}

}  // namespace cardgolf::cli
