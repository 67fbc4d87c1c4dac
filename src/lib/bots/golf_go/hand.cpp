#include "bots/golf_go/hand.hpp"

#include <algorithm>
#include <ranges>

namespace cardgolf::bots::golf {
namespace {

using golf_go::detail::all_impacts;
using golf_go::detail::max_of_a_kind_per_shot;

constexpr auto playable_kinds = golf_go::detail::ImpactSet::first(golf_go::impact_count - 1);

bool can_play(const Hand& hand, Impact kind) noexcept {
  return hand.cards.contains(kind) ||
         (hand.cards.contains(Impact::opportunist) && std::ranges::count(hand.discards, kind) > 0);
}

void collect(const Rules& rules, const Table& table, const Hand& start,
             std::vector<Preparation>& found) {
  const Preparation here{.hand = start.endless ? start : Hand::on(table),
                         .ruled_out = table.ruled_out,
                         .reshuffled = table.reshufflers > 0};
  if (std::ranges::find(found, here) == found.end()) found.push_back(here);
  for (const Move move : golf_go::detail::legal_decisions(rules, table)) {
    if (Rules::kind_of(move) == golf_go::MoveKind::shot) continue;
    Table after = table;
    play(rules, after, move);
    collect(rules, after, start, found);
  }
}

}  // namespace

Hand Hand::on(const Table& table) noexcept {
  Hand hand{.cards = table.hands[table.seat]};
  if (!hand.cards.contains(Impact::opportunist)) return hand;
  const int depth = std::min(table.discards.size(), golf_go::detail::reusable_discards);
  for (int i = 0; i < depth; ++i) hand.discards[i] = table.discards.from_top(i);
  return hand;
}

Hand Hand::made_endless() const noexcept {
  Hand hand{.cards = {}, .endless = true};
  for (const Impact kind : playable_kinds) {
    if (can_play(*this, kind)) hand.cards.add(kind, max_of_a_kind_per_shot);
  }
  return hand;
}

Hand Hand::reduced(ImpactPool useful) const noexcept {
  Hand hand{.cards = {}, .endless = endless};
  int shortfall = 0;  // The cards that Opportunists could stand in for.
  for (const Impact kind : playable_kinds) {
    const int kept = std::min(cards.count(kind), useful.count(kind));
    hand.cards.add(kind, kept);
    if (!endless && can_play(*this, kind)) shortfall += useful.count(kind) - kept;
  }
  if (shortfall == 0) return hand.made_endless();
  if (!cards.contains(Impact::opportunist)) return hand;
  hand.cards.add(Impact::opportunist, cards.count(Impact::opportunist));
  std::ranges::transform(discards, hand.discards.begin(), [&](Impact kind) {
    return cards.count(kind) < useful.count(kind) ? kind : nothing;
  });
  return hand;
}

std::uint64_t Hand::key() const noexcept {
  static_assert(golf_go::max_impact_copies < 16);
  std::uint64_t key = endless;
  for (const Impact kind : all_impacts) key = (key << 4) | cards.count(kind);
  for (const Impact kind : discards) key = (key << 3) | to_int(kind);
  return key;
}

std::vector<Preparation> preparations(const Rules& rules, Lie lie, const Hand& hand) {
  Table table = practice_table(rules, lie);
  table.hands[table.seat] = hand.cards;
  for (const Impact card : std::views::reverse(hand.discards)) table.discards.push(card);
  std::vector<Preparation> found;
  collect(rules, table, hand, found);
  return found;
}

}  // namespace cardgolf::bots::golf
