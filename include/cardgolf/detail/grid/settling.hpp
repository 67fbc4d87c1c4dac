// From the options that a table gives to those that it plays by.
#pragma once

#include <algorithm>
#include <string_view>

#include "cardgolf/detail/grid/editions.hpp"
#include "cardgolf/grid/options.hpp"
#include "cardgolf/grid/variant.hpp"

namespace cardgolf::grid::detail {

[[nodiscard]] constexpr bool in_range(const Edition& edition, const Options& options) noexcept {
  const auto within = [](int value, int least, int most) {
    return value >= least && value <= most;
  };
  const auto value_fits = [&](CardValue value) {
    return within(value.strokes, min_card_strokes, max_card_strokes);
  };
  const auto bonus_fits = [&](int strokes) { return within(strokes, min_bonus, 0); };
  return within(options.players, min_players, max_players) && within(options.holes, 1, max_holes) &&
         within(to_int(options.first_dealer.value_or(Seat{0})), 0, options.players - 1) &&
         options.skip.value_or(edition.skip) <= Skip::never && options.ties <= Ties::playoff &&
         within(options.turn_limit, 0, max_turn_limit) &&
         within(options.decks.value_or(1), 1, max_decks) && within(options.jokers, 0, max_jokers) &&
         !options.strokes.overflowed() && std::ranges::all_of(options.strokes, value_fits) &&
         !options.never_cancel.value_or(CardNumbers()).overflowed() &&
         !options.bonuses.overflowed() && std::ranges::all_of(options.bonuses, bonus_fits) &&
         options.bonus_stacking <= BonusStacking::largest &&
         within(options.tee_off_cards, 0, (2 * edition.columns) - 1) &&
         options.tee_off <= TeeOff::any_order && within(options.target, 0, max_target);
}

[[nodiscard]] constexpr std::string_view problem_with_cards(const Variant& variant,
                                                            const Options& options) noexcept {
  for (const CardValue value : options.strokes) {
    if (!variant.card(value.card)) return "strokes names a card that is not in the deck";
    if (std::ranges::count(options.strokes, value.card, &CardValue::card) > 1) {
      return "strokes names a card twice";
    }
  }
  for (const int number : options.never_cancel.value_or(CardNumbers())) {
    if (!variant.card(number)) return "never_cancel names a card that is not in the deck";
  }
  for (const Card rank : variant.all_ranks()) {
    if (variant.strokes(rank) != variant.strokes(Card{0})) return "";
  }
  return "strokes makes every card count the same, so nobody could win the cut for the deal";
}

/// Why no game can be played with these options; empty if one can.
[[nodiscard]] constexpr std::string_view problem_with(const Edition& edition,
                                                      const Options& options) noexcept {
  if (!in_range(edition, options)) return "an option is out of its range";
  if (!edition.standard_cards && (options.decks || options.jokers > 0)) {
    return "decks and jokers are only for a game of standard playing cards";
  }
  if (!options.bonuses.empty() && options.bonuses.size() != edition.bonuses.size()) {
    return "bonuses needs a number for two matched columns, and one for each further column";
  }
  if (!options.flip_after_discard && options.skip.value_or(Skip::always) != Skip::always) {
    return "with flip_after_discard off, skip is the only way to throw a drawn card away, so skip "
           "must be always";
  }
  const std::string_view problem = problem_with_cards(Variant(edition, options), options);
  return problem.empty() ? cardgolf::detail::problem_with(options.handicaps, options.players)
                         : problem;
}

/// The same options with every default spelled out and every list in the order of the deck, so
/// that equal rules compare equal. They must have no problem.
[[nodiscard]] constexpr Options spelled_out(const Edition& edition, Options options) noexcept {
  const Variant variant(edition, options);
  const Variant printed(edition, {.jokers = options.jokers});
  options.last_shot = options.last_shot.value_or(edition.last_shot);
  options.skip = options.skip.value_or(options.flip_after_discard ? edition.skip : Skip::always);
  if (edition.standard_cards) options.decks = decks_for(edition, options);
  options.strokes = CardValues();
  options.never_cancel = CardNumbers();
  for (const Card rank : variant.all_ranks()) {
    if (variant.strokes(rank) != printed.strokes(rank)) {
      options.strokes.push_back({variant.number(rank), variant.strokes(rank)});
    }
    if (!variant.cancels(rank)) options.never_cancel->push_back(variant.number(rank));
  }
  if (options.bonuses.empty()) options.bonuses = edition.bonuses;
  options.handicaps = cardgolf::detail::spelled_out(options.handicaps, options.players);
  return options;
}

}  // namespace cardgolf::grid::detail
