// The scoring table on a sheet. Its figures for the grid games are the library's.
#include "base/format.hpp"
#include "cli/library.hpp"
#include "cli/scorecard/games.hpp"
#include "cli/scorecard/sheet.hpp"

namespace cardgolf::cli {
namespace {

/// How a typed grid is scored.
cardgolf_grid_score explained(const cardgolf_rules* rules, const char* grid) {
  return explain_grid(rules, parse_grid(rules, grid));
}

std::vector<ScoringLine> play_nine_table() {
  const auto rules = read_rules(R"({"game": "play_nine"})");
  const cardgolf_rules_info info = describe(rules.get());
  const cardgolf_grid_score aces = explained(rules.get(), "-5 -5 1 2 / -5 -5 1 2");
  std::vector<ScoringLine> lines{
      {"A column of two equal cards", std::to_string(aces.column_scores[2])}};
  for (int columns = 2; columns <= info.slots / 2; ++columns) {
    lines.push_back({format("Bonus for {} such columns of one number", columns),
                     std::to_string(info.bonuses[columns])});
  }
  lines.push_back({"A column of two Hole-in-Ones", std::to_string(aces.column_scores[0])});
  lines.push_back({"Two such columns, with their bonus", std::to_string(aces.score)});
  lines.push_back({"Any other card, also a pair in a row", "its number"});
  return lines;
}

std::vector<ScoringLine> six_card_table() {
  const auto rules = read_rules(R"({"game": "six_card_golf"})");
  const cardgolf_rules_info info = describe(rules.get());
  std::vector<ScoringLine> lines{
      {"A column of two cards of one rank",
       std::to_string(explained(rules.get(), "7 8 9 / 7 8 9").column_scores[0])}};
  for (int rank = 0; rank < info.rank_count; ++rank) {
    const std::string card = card_text(rules.get(), info.rank_numbers[rank]);
    const std::string strokes = std::to_string(info.rank_strokes[rank]);
    if (card != strokes) lines.push_back({format("Each {}", card), strokes});
  }
  lines.push_back({"Any other card", "its number"});
  return lines;
}

}  // namespace

std::vector<ScoringLine> scoring_table(int game) {
  if (game == CARDGOLF_GAME_PLAY_NINE) return play_nine_table();
  if (game == CARDGOLF_GAME_SIX_CARD_GOLF) return six_card_table();
  return {{"Each landing", "1 stroke"},
          {"A landing out of bounds or in water", "2 strokes"},
          {"A hole, where E is level", "strokes - par"},
          {"The most that a hole can cost", "+3"}};
}

}  // namespace cardgolf::cli
