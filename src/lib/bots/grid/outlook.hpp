#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "bots/grid/scene.hpp"
#include "bots/odds.hpp"

namespace cardgolf::bots {

/// What a seat can expect of this hole and of the match.
struct Outlook {
  Forecast hole;
  int win = 0;    ///< In the fixed point of `certain`.
  int delay = 0;  ///< The price that impatience puts on the cards left face down, as a chance.

  /// What moves are ranked by: lower is better.
  [[nodiscard]] constexpr int cost() const noexcept {
    return (hole.margin * (certain / strokes_per_match / one_stroke)) - win + delay;
  }
};

/// A sixteenth of a stroke of impatience, as a chance. At its height it outweighs the match.
inline constexpr int price_of_impatience = certain / 1024;

/// By move id.
using Outlooks = std::array<Outlook, grid::max_decisions>;

/// The first of the cheapest of `moves`.
[[nodiscard]] inline Move cheapest(MoveSet moves, const Outlooks& outlooks) noexcept {
  return std::ranges::min(moves, {}, [&](Move move) { return outlooks[to_int(move)].cost(); });
}

/// The forecast before a card is seen, from the forecasts after it.
class Mixture {
 public:
  constexpr void add(std::int64_t copies, const Forecast& forecast) noexcept {
    const std::int64_t margin = copies * forecast.margin;
    copies_ += copies;
    strokes_ += copies * forecast.strokes;
    margin_ += margin;
    margin_squared_ += margin * forecast.margin;
    variance_ += copies * forecast.variance;
  }

  constexpr void add(std::int64_t copies, const Outlook& outlook) noexcept {
    add(copies, outlook.hole);
    win_ += copies * outlook.win;
    delay_ += copies * outlook.delay;
  }

  [[nodiscard]] constexpr Forecast forecast() const noexcept {
    // The square of margin_ over copies_, in two parts, since the square itself can pass 64 bits.
    const std::int64_t square = (mean(margin_) * margin_) + (margin_ % copies_ * margin_ / copies_);
    const std::int64_t spread = (margin_squared_ - square) / one_stroke;
    return {mean(strokes_), mean(margin_), mean(variance_ + spread)};
  }
  [[nodiscard]] constexpr Outlook outlook() const noexcept {
    return {forecast(), mean(win_), mean(delay_)};
  }

 private:
  [[nodiscard]] constexpr int mean(std::int64_t sum) const noexcept {
    return static_cast<int>(sum / copies_);
  }

  std::int64_t copies_ = 0;
  std::int64_t strokes_ = 0;
  std::int64_t margin_ = 0;
  std::int64_t margin_squared_ = 0;
  std::int64_t variance_ = 0;
  std::int64_t win_ = 0;
  std::int64_t delay_ = 0;
};

}  // namespace cardgolf::bots
