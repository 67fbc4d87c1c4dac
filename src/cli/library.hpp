// The C ABI with owning handles and exceptions. The program reaches the games only through it.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cardgolf.h"
#include "cli/failure.hpp"

namespace cardgolf::cli {

inline constexpr std::int32_t hole_in_one = -5;

struct Free {
  void operator()(cardgolf_rules* rules) const noexcept { cardgolf_rules_free(rules); }
  void operator()(cardgolf_game* game) const noexcept { cardgolf_game_free(game); }
  void operator()(cardgolf_bot* bot) const noexcept { cardgolf_bot_free(bot); }
  void operator()(cardgolf_verifier* verifier) const noexcept { cardgolf_verifier_free(verifier); }
};
template <class Handle>
using Owned = std::unique_ptr<Handle, Free>;

/// Returns `status` unless it is an error. A broken rule or claim is Exit::rule_broken.
/// The failure says `context: message`, and names the status if there is no message.
std::int32_t check(std::int32_t status, std::string_view message = "",
                   std::string_view context = "");

/// Calls `call(message, capacity)` and checks its result.
template <class Call>
std::int32_t with_message(std::string_view context, Call call) {
  std::array<char, 1024> message{};
  const std::int32_t status = call(message.data(), static_cast<std::int32_t>(message.size()));
  return check(status, message.data(), context);
}

/// The handle that `function(arguments..., &out)` makes.
template <class Handle, class Function, class... Arguments>
[[nodiscard]] Owned<Handle> make(Function function, Arguments... arguments) {
  Handle* handle = nullptr;
  check(function(arguments..., &handle));
  return Owned<Handle>(handle);
}

/// The list that `function(arguments..., list, capacity)` gives.
template <class Item, class Function, class... Arguments>
[[nodiscard]] std::vector<Item> list_of(Function function, Arguments... arguments) {
  std::vector<Item> items(CARDGOLF_MAX_MOVES);
  const std::int32_t count = check(function(arguments..., items.data(), CARDGOLF_MAX_MOVES));
  items.resize(count);
  if (count > CARDGOLF_MAX_MOVES) check(function(arguments..., items.data(), count));
  return items;
}

/// The text that `function(arguments..., buffer, capacity)` gives. A text of `usual` bytes or more
/// takes two calls.
template <std::int32_t usual = 8192, class Function, class... Arguments>
[[nodiscard]] std::string text_of(Function function, Arguments... arguments) {
  std::string text;
  text.resize(usual);
  const std::int32_t length = check(function(arguments..., text.data(), usual));
  text.resize(length);
  if (length >= usual) check(function(arguments..., text.data(), length + 1));
  return text;
}

/// The struct with a `size` that `function(arguments..., &out)` fills.
template <class Struct, class Function, class... Arguments>
[[nodiscard]] Struct filled(Function function, Arguments... arguments) {
  Struct result{};
  result.size = sizeof(Struct);
  check(function(arguments..., &result));
  return result;
}

/// In these, `source` starts any error message: usually a file's name.
[[nodiscard]] Owned<cardgolf_rules> read_rules(std::string_view json, std::string_view source = "");
[[nodiscard]] Owned<cardgolf_game> load_game(std::string_view record, std::uint32_t flags,
                                             std::string_view source);
/// The game after the first `count` entries of the record's moves.
[[nodiscard]] Owned<cardgolf_game> load_game_at(std::string_view record, int count,
                                                std::uint32_t flags);
/// The position in a view, with no dealer.
[[nodiscard]] Owned<cardgolf_game> game_at(std::string_view view);

/// Every name of one of the cardgolf_names, in the order of their values.
[[nodiscard]] std::vector<std::string_view> all_names(cardgolf_names kind);

[[nodiscard]] cardgolf_rules_info describe(const cardgolf_rules* rules);
[[nodiscard]] std::string move_text(const cardgolf_rules* rules, std::int32_t move);
/// A grid card as in move text: "-5", "7", "K".
[[nodiscard]] std::string card_text(const cardgolf_rules* rules, std::int32_t card);
/// Several of them: "7s", "jokers", "Hole-in-Ones".
[[nodiscard]] std::string cards_text(const cardgolf_rules* rules, std::int32_t card);

/// The cards of a typed grid, and how they score. Both fail unless the deck can make the grid.
[[nodiscard]] std::vector<std::int32_t> parse_grid(const cardgolf_rules* rules,
                                                   std::string_view text);
[[nodiscard]] cardgolf_grid_score explain_grid(const cardgolf_rules* rules,
                                               std::span<const std::int32_t> cards);
/// What a grid card counts when it is not cancelled.
[[nodiscard]] int strokes_of(const cardgolf_rules_info& info, std::int32_t card);

}  // namespace cardgolf::cli
