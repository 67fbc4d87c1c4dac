#pragma once

#include <cstdint>
#include <optional>

#include "cardgolf/grid/grid.hpp"
#include "cardgolf/grid/variant.hpp"
#include "cardgolf/types.hpp"

namespace cardgolf::grid {

inline constexpr int max_turn_limit = 10000;
inline constexpr int max_playoff_holes = 9;

/// When a player may discard the drawn card without turning one up.
enum class Skip : std::uint8_t { one_down, always, never };
enum class Ties : std::uint8_t { shared, playoff };

/// The table's choices. Name them, as in `{.players = 4}`: later releases may add more at the end.
struct Options {
  int players = 2;
  int holes = 9;
  std::optional<Seat> first_dealer = std::nullopt;  ///< By default the players cut for the deal.
  std::optional<bool> last_shot = std::nullopt;     ///< Play Nine: true. Six-card Golf: false.
  std::optional<Skip> skip = std::nullopt;          ///< Play Nine: one_down. Six-card Golf: always.
  Ties ties = Ties::shared;
  int turn_limit = 100;  ///< Turns per player per hole; 0 for no limit.

  constexpr bool operator==(const Options&) const = default;
};

/// In the order of their ids.
enum class MoveKind : std::uint8_t { take, swap, flip, draw, skip, card };

/// A grid game with its options, and the numbering of its moves.
class Rules {
 public:
  /// Empty if an option is out of range.
  [[nodiscard]] static constexpr std::optional<Rules> play_nine(Options options = {}) noexcept {
    return make(Variant::play_nine(), options, true, Skip::one_down);
  }
  /// Empty if an option is out of range.
  [[nodiscard]] static constexpr std::optional<Rules> six_card_golf(Options options = {}) noexcept {
    return make(Variant::six_card_golf(options.players), options, false, Skip::always);
  }

  [[nodiscard]] constexpr const Variant& variant() const noexcept { return variant_; }
  [[nodiscard]] constexpr int players() const noexcept { return options_.players; }
  [[nodiscard]] constexpr SeatSet seats() const noexcept { return SeatSet::first(players()); }
  [[nodiscard]] constexpr int holes() const noexcept { return options_.holes; }
  [[nodiscard]] constexpr std::optional<Seat> first_dealer() const noexcept {
    return options_.first_dealer;
  }
  [[nodiscard]] constexpr bool last_shot() const noexcept { return last_shot_; }
  [[nodiscard]] constexpr Skip skip_rule() const noexcept { return skip_; }
  [[nodiscard]] constexpr Ties ties() const noexcept { return options_.ties; }
  [[nodiscard]] constexpr int turn_limit() const noexcept { return options_.turn_limit; }

  [[nodiscard]] static constexpr Move take(Slot slot) noexcept { return id(to_int(slot)); }
  [[nodiscard]] constexpr Move swap(Slot slot) const noexcept { return id(slots_ + to_int(slot)); }
  [[nodiscard]] constexpr Move flip(Slot slot) const noexcept {
    return id((2 * slots_) + to_int(slot));
  }
  [[nodiscard]] constexpr Move draw() const noexcept { return id(3 * slots_); }
  [[nodiscard]] constexpr Move skip() const noexcept { return id((3 * slots_) + 1); }
  [[nodiscard]] constexpr Move card(Card card) const noexcept {
    return id(decision_count() + to_int(card));
  }

  [[nodiscard]] constexpr int decision_count() const noexcept { return (3 * slots_) + 2; }
  [[nodiscard]] constexpr int move_count() const noexcept {
    return decision_count() + variant_.ranks();
  }
  [[nodiscard]] constexpr bool is_chance(Move move) const noexcept {
    return to_int(move) >= decision_count() && to_int(move) < move_count();
  }

  /// `move` must be one of this game's.
  [[nodiscard]] constexpr MoveKind kind_of(Move move) const noexcept {
    if (move < draw()) return static_cast<MoveKind>(to_int(move) / slots_);
    if (move == draw()) return MoveKind::draw;
    return move == skip() ? MoveKind::skip : MoveKind::card;
  }
  /// `move` must be a take, swap or flip.
  [[nodiscard]] constexpr Slot slot_of(Move move) const noexcept {
    const int n = to_int(move);
    return static_cast<Slot>(n - (n >= slots_ ? slots_ : 0) - (n >= 2 * slots_ ? slots_ : 0));
  }
  /// `move` must be a chance move.
  [[nodiscard]] constexpr Card card_of(Move move) const noexcept {
    return static_cast<Card>(to_int(move) - decision_count());
  }

  constexpr bool operator==(const Rules&) const = default;

 private:
  constexpr Rules(const Variant& variant, Options options, bool last_shot, Skip skip) noexcept
      : variant_(variant),
        options_(options),
        slots_(variant.slots()),
        last_shot_(last_shot),
        skip_(skip) {
    options_.last_shot = last_shot;  // So that a default equals the same choice spelled out.
    options_.skip = skip;
  }

  static constexpr std::optional<Rules> make(const Variant& variant, Options options,
                                             bool last_shot, Skip skip) noexcept {
    const bool valid =
        options.players >= min_players && options.players <= max_players && options.holes >= 1 &&
        options.holes <= max_holes && options.turn_limit >= 0 &&
        options.turn_limit <= max_turn_limit && options.ties <= Ties::playoff &&
        options.skip.value_or(skip) <= Skip::never &&
        SeatSet::first(options.players).contains(options.first_dealer.value_or(Seat{0}));
    if (!valid) return std::nullopt;
    return Rules(variant, options, options.last_shot.value_or(last_shot),
                 options.skip.value_or(skip));
  }

  static constexpr Move id(int number) noexcept { return static_cast<Move>(number); }

  Variant variant_;
  Options options_;
  int slots_;
  bool last_shot_;
  Skip skip_;
};

}  // namespace cardgolf::grid
