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

/// The ranges of the options.
inline constexpr int max_turn_limit = 10000;
inline constexpr int max_decks = 2;
inline constexpr int max_jokers = 8;
inline constexpr int min_card_strokes = -5;
inline constexpr int max_card_strokes = 15;
inline constexpr int min_bonus = -40;
inline constexpr int max_target = 999;

/// When a player may discard the drawn card without turning one up.
enum class Skip : std::uint8_t { one_down, always, never };
/// Whether tied leaders share the win, or play further holes.
enum class Ties : std::uint8_t { shared, playoff };
/// Whether every bonus in a grid counts, or only the best.
enum class BonusStacking : std::uint8_t { each, largest };
/// When the players turn up their first cards.
enum class TeeOff : std::uint8_t { in_turn, first_turn, any_order };

/// What one card counts, in place of its printed value.
struct CardValue {
  int card = 0;     ///< The card's number, such as 13 for a king.
  int strokes = 0;  ///< What it counts.

  constexpr bool operator==(const CardValue&) const = default;
};
using CardValues = List<CardValue, max_ranks>;
using CardNumbers = List<int, max_ranks>;
/// What two, three and four matched columns of one rank add, as far as the grid has columns.
using Bonuses = List<int, max_columns - 1>;

/// The options of a grid game. Name the ones that you set, as in `{.players = 4}`, because later
/// releases may add more at the end. An empty optional takes the game's own default.
struct Options {
  int players = 2;  ///< From 2 to 6.
  int holes = 9;    ///< From 1 to 18, not counting playoffs.
  /// The seat that deals first. By default the players cut for the deal.
  std::optional<Seat> first_dealer = std::nullopt;
  /// Whether the others get a turn after someone puts out. By default, only in Play Nine.
  std::optional<bool> last_shot = std::nullopt;
  /// By default it is `one_down` in Play Nine, and `always` in six-card Golf.
  std::optional<Skip> skip = std::nullopt;
  Ties ties = Ties::shared;  ///< What happens if the leaders are tied.
  int turn_limit = 100;      ///< Turns per player per hole, or 0 for no limit.

  /// Six-card Golf only: 1 or 2. By default five or six players use 2.
  std::optional<int> decks = std::nullopt;
  int jokers = 0;        ///< Six-card Golf only: how many jokers are added. A joker's number is 14.
  CardValues strokes{};  ///< The cards that do not count their printed value.
  /// The cards whose matched columns keep their value. By default that is the -5 in Play Nine. For
  /// none at all, write `CardNumbers()`.
  std::optional<CardNumbers> never_cancel = std::nullopt;
  Bonuses bonuses{};                                   ///< Empty for the printed bonuses.
  BonusStacking bonus_stacking = BonusStacking::each;  ///< Which of a grid's bonuses count.
  int tee_off_cards = 2;             ///< How many cards each player turns up to start.
  TeeOff tee_off = TeeOff::in_turn;  ///< When they turn them up.
  bool opening_discard = true;       ///< Whether a card starts the discard pile.
  bool rotate_deal = true;           ///< Whether the next seat deals each new hole.
  bool flip_after_discard = true;    ///< With false, no card is turned up after a discard.
  bool flip_as_turn = false;         ///< Whether a player may flip without drawing.
  bool skip_as_turn = false;         ///< Whether a player may pass without drawing.
  bool replace_face_up = true;       ///< Whether a face-up card may be replaced.
  bool restock = true;               ///< With false, an empty stock ends the hole.
  int target = 0;                    ///< The total that ends the game early, or 0 for none.
  Handicaps handicaps{};             ///< The total that each seat starts with.

  constexpr bool operator==(const Options&) const = default;
};

}  // namespace cardgolf::grid
