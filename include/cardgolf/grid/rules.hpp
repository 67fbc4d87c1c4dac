#pragma once

#include <cassert>
#include <cstdint>
#include <optional>

#include "cardgolf/detail/grid/settling.hpp"
#include "cardgolf/grid/grid.hpp"
#include "cardgolf/grid/options.hpp"
#include "cardgolf/grid/variant.hpp"
#include "cardgolf/types.hpp"

namespace cardgolf::grid {

inline constexpr int max_playoff_holes = 9;

/// In the order of their ids.
enum class MoveKind : std::uint8_t { take, swap, flip, draw, skip, card };

/// A grid game with its options, and the numbering of its moves.
class Rules {
 public:
  /// Empty if an option is out of range, or makes no sense with the game or with the others.
  [[nodiscard]] static constexpr std::optional<Rules> play_nine(Options options = {}) noexcept {
    return make(detail::play_nine, options);
  }
  [[nodiscard]] static constexpr std::optional<Rules> six_card_golf(Options options = {}) noexcept {
    return make(detail::six_card_golf, options);
  }
  [[nodiscard]] static constexpr std::optional<Rules> make(const detail::Edition& edition,
                                                           const Options& options) noexcept {
    if (!problem_with(edition, options).empty()) return std::nullopt;
    return Rules(edition, spelled_out(edition, options));
  }

  /// The cards and their scoring, with the house rules in force.
  [[nodiscard]] constexpr const Variant& variant() const noexcept { return variant_; }
  /// Every option, with its default spelled out. They make these rules again.
  [[nodiscard]] constexpr const Options& options() const noexcept { return options_; }
  [[nodiscard]] constexpr int players() const noexcept { return options_.players; }
  [[nodiscard]] constexpr SeatSet seats() const noexcept { return SeatSet::first(players()); }
  [[nodiscard]] constexpr int holes() const noexcept { return options_.holes; }
  [[nodiscard]] constexpr std::optional<Seat> first_dealer() const noexcept {
    return options_.first_dealer;
  }
  [[nodiscard]] constexpr bool last_shot() const noexcept { return *options_.last_shot; }
  [[nodiscard]] constexpr Skip skip_rule() const noexcept { return *options_.skip; }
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
    assert(to_int(move) < move_count());
    if (move < draw()) return static_cast<MoveKind>(to_int(move) / slots_);
    if (move == draw()) return MoveKind::draw;
    return move == skip() ? MoveKind::skip : MoveKind::card;
  }
  /// `move` must be a take, swap or flip.
  [[nodiscard]] constexpr Slot slot_of(Move move) const noexcept {
    assert(move < draw());
    const int n = to_int(move);
    return static_cast<Slot>(n - (n >= slots_ ? slots_ : 0) - (n >= 2 * slots_ ? slots_ : 0));
  }
  /// `move` must be a chance move.
  [[nodiscard]] constexpr Card card_of(Move move) const noexcept {
    assert(is_chance(move));
    return static_cast<Card>(to_int(move) - decision_count());
  }

  /// Every take and the draw, if each turn starts with just those. It is empty under house rules
  /// that make the first move of a turn depend on the table.
  [[nodiscard]] constexpr MoveSet usual_turn() const noexcept { return usual_turn_; }

  constexpr bool operator==(const Rules&) const = default;

 private:
  constexpr Rules(const detail::Edition& edition, const Options& options) noexcept
      : slots_(2 * edition.columns), options_(options), variant_(edition, options) {
    const bool usual = options.opening_discard && options.replace_face_up &&
                       !options.flip_as_turn && !options.skip_as_turn;
    usual_turn_ = (MoveSet::first(slots_) | MoveSet::of(draw())).only_if(usual);
  }

  static constexpr Move id(int number) noexcept { return static_cast<Move>(number); }

  int slots_;
  MoveSet usual_turn_;
  Options options_;
  Variant variant_;
};

}  // namespace cardgolf::grid
