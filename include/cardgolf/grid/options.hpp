// What a table may choose about a grid game. docs/play-nine.md and docs/house-rules.md describe
// each option under the same name.
#pragma once

#include <cstdint>
#include <optional>

#include "cardgolf/grid/grid.hpp"
#include "cardgolf/handicaps.hpp"
#include "cardgolf/list.hpp"
#include "cardgolf/types.hpp"

namespace cardgolf::grid {

inline constexpr int max_turn_limit = 10000;
inline constexpr int max_decks = 2;
inline constexpr int max_jokers = 8;
inline constexpr int min_card_strokes = -5;
inline constexpr int max_card_strokes = 15;
inline constexpr int min_bonus = -40;
inline constexpr int max_target = 999;

/// When a player may discard the drawn card without turning one up.
enum class Skip : std::uint8_t { one_down, always, never };
enum class Ties : std::uint8_t { shared, playoff };
/// Whether every bonus in a grid counts, or only the best.
enum class BonusStacking : std::uint8_t { each, largest };
/// When the players turn up their first cards.
enum class TeeOff : std::uint8_t { in_turn, first_turn, any_order };

/// The card with this number counts these strokes.
struct CardValue {
  int card = 0;
  int strokes = 0;

  constexpr bool operator==(const CardValue&) const = default;
};
using CardValues = List<CardValue, max_ranks>;
using CardNumbers = List<int, max_ranks>;
/// What two, three and four matched columns of one rank add, as far as the grid has columns.
using Bonuses = List<int, max_columns - 1>;

/// The table's choices. Name them, as in `{.players = 4}`: later releases may add more at the end.
struct Options {
  int players = 2;
  int holes = 9;
  std::optional<Seat> first_dealer = std::nullopt;  ///< By default the players cut for the deal.
  std::optional<bool> last_shot = std::nullopt;     ///< Play Nine: true. Six-card Golf: false.
  std::optional<Skip> skip = std::nullopt;          ///< Play Nine: one_down. Six-card Golf: always.
  Ties ties = Ties::shared;
  int turn_limit = 100;  ///< Turns per player per hole; 0 for no limit.

  std::optional<int> decks = std::nullopt;  ///< Six-card Golf only: 2 for five or six players.
  int jokers = 0;                           ///< Six-card Golf only. A joker's number is 14.
  CardValues strokes{};                     ///< Only the cards that count otherwise than printed.
  /// Play Nine: -5. For none at all, write `CardNumbers()`.
  std::optional<CardNumbers> never_cancel = std::nullopt;
  Bonuses bonuses{};  ///< Empty for the printed ones.
  BonusStacking bonus_stacking = BonusStacking::each;
  int tee_off_cards = 2;
  TeeOff tee_off = TeeOff::in_turn;
  bool opening_discard = true;
  bool rotate_deal = true;
  bool flip_after_discard = true;  ///< With false, `skip` is always.
  bool flip_as_turn = false;
  bool skip_as_turn = false;
  bool replace_face_up = true;
  bool restock = true;
  int target = 0;  ///< The total that ends the regular holes early; 0 for none.
  Handicaps handicaps{};

  constexpr bool operator==(const Options&) const = default;
};

}  // namespace cardgolf::grid
