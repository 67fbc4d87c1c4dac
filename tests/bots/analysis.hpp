// Analyses and games between bots, through the C ABI.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "library/support.hpp"

namespace api {

inline constexpr int32_t expert = CARDGOLF_LEVEL_EXPERT;
inline constexpr int32_t master = CARDGOLF_LEVEL_MASTER;

inline cardgolf_analysis analyze(cardgolf_bot* adviser, const cardgolf_game* game, int32_t level) {
  return get<cardgolf_analysis>(cardgolf_bot_analyze, adviser, game, level);
}

/// The analysis of a view, by move text.
class Analysis {
 public:
  explicit Analysis(std::string_view view, int32_t level = expert)
      : game_(try_view(view).value()), all_(analyze(bot(rules_of(game_), level), game_, level)) {}

  [[nodiscard]] std::string best() const {
    return text(cardgolf_rules_move_text, rules_of(game_), all_.moves[0]);
  }
  [[nodiscard]] double win(std::string_view move) const { return all_.wins[place(move)]; }
  [[nodiscard]] double strokes(std::string_view move) const { return all_.strokes[place(move)]; }
  [[nodiscard]] double loss(std::string_view move) const { return all_.losses[place(move)]; }

  /// Their names, with spaces between.
  [[nodiscard]] std::string reasons(std::string_view move) const {
    std::string names;
    for (int reason = 0; reason < 31; ++reason) {
      if (((all_.reasons[place(move)] >> reason) & 1) == 0) continue;
      names += (names.empty() ? "" : " ") + std::string(cardgolf_reason_name(reason));
    }
    return names;
  }

 private:
  [[nodiscard]] std::ptrdiff_t place(std::string_view move) const {
    const auto found = std::find(all_.moves, all_.moves + all_.count, move_id(game_, move));
    if (found == all_.moves + all_.count) throw std::logic_error("that move is not legal");
    return found - all_.moves;
  }

  Game game_;
  cardgolf_analysis all_;
};

/// The share of two-player games that `first` wins against `second`, each deal from both seats.
inline double win_rate(const cardgolf_rules* rules, cardgolf_bot* first, cardgolf_bot* second,
                       int games) {
  double wins = 0;
  for (int number = 0; number < games; ++number) {
    const int32_t seat = number % 2;
    const Game game = start(rules, number / 2, no_history);
    while (!is_over(game)) {
      cardgolf_bot* mover = cardgolf_game_to_move(game) == seat ? first : second;
      apply(game, check(cardgolf_bot_choose(mover, game)));
    }
    const cardgolf_view end = view(game);
    if (end.places[seat] == 1) wins += 1.0 / end.winner_count;
  }
  return wins / games;
}

}  // namespace api
