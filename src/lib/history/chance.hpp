#pragma once

#include <optional>
#include <type_traits>
#include <utility>
#include <variant>

#include "cardgolf/core.hpp"
#include "history/stack.hpp"

namespace cardgolf {

/// Only the grid games have a deck that can be stacked.
template <GameState State>
inline constexpr bool has_stack = std::is_same_v<State, grid::State>;

/// What decides a game's cards: the caller, a seeded or a keyed dealer, or a stacked deck.
template <GameState State>
class Chance {
 public:
  using Rules = typename State::Rules;
  using Dealer = typename State::Dealer;
  using KeyedDealer = typename State::KeyedDealer;

  /// The caller names every card.
  Chance() = default;
  template <class Kind, class... Arguments>
  explicit Chance(std::in_place_type_t<Kind> type, const Arguments&... arguments) noexcept
      : source_(type, arguments...) {}

  // Each is null unless it is what decides the cards.
  [[nodiscard]] Dealer* seeded() noexcept { return std::get_if<Dealer>(&source_); }
  [[nodiscard]] KeyedDealer* keyed() noexcept { return std::get_if<KeyedDealer>(&source_); }
  [[nodiscard]] const Stack* stack() const noexcept { return std::get_if<Stack>(&source_); }

  [[nodiscard]] bool has_dealer() const noexcept {
    if (const Stack* const stacked = stack()) return stacked->has_dealer();
    return !std::holds_alternative<std::monostate>(source_);
  }

  /// The caller takes over, and is held to the cards that a stacked deck names.
  void dismiss_dealer() noexcept {
    if (Stack* const stacked = std::get_if<Stack>(&source_)) {
      stacked->dismiss_dealer();
    } else {
      source_ = Source();
    }
  }

  /// The chance move that `state` is waiting for, or none if it is the caller's to choose. Ask once
  /// for each, whoever chooses.
  [[nodiscard]] std::optional<Move> ask(const Rules& rules, const State& state) noexcept {
    if (Dealer* const dealer = seeded()) return dealer->next(rules, state);
    if (KeyedDealer* const dealer = keyed()) return dealer->next(rules, state);
    if constexpr (has_stack<State>) {
      if (Stack* const stacked = std::get_if<Stack>(&source_)) return stacked->ask(rules, state);
    }
    return std::nullopt;
  }

  /// Keeps up with a game whose next move, if it is a chance move, is known already.
  void pass(const Rules& rules, const State& state) noexcept {
    if (is_chance(state.phase())) static_cast<void>(ask(rules, state));
  }

  /// ask(), where there is a dealer.
  [[nodiscard]] Move next(const Rules& rules, const State& state) noexcept {
    return ask(rules, state).value_or(Move());
  }

  /// Throws if a stacked deck has had to pass over a deal or a restock.
  void refuse_misfit() const {
    if (const Stack* const stacked = stack()) stacked->refuse_misfit();
  }

  /// State::chance_weight(), less what a stacked deck rules out. Call it before ask().
  [[nodiscard]] int weight(const Rules& rules, const State& state, Move move) const noexcept {
    const int copies = state.chance_weight(rules, move);
    if constexpr (has_stack<State>) {
      const Stack* const stacked = stack();
      if (stacked != nullptr && copies > 0) {
        return stacked->possible(rules, state).count(rules.card_of(move));
      }
    }
    return copies;
  }

 private:
  using Source = std::variant<std::monostate, Dealer, KeyedDealer, Stack>;

  Source source_;
};

}  // namespace cardgolf
