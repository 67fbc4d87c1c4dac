#include "positions/grid_cards.hpp"

#include <utility>

#include "base/format.hpp"
#include "text/move_text.hpp"

namespace cardgolf::positions {
namespace {

constexpr auto all_ranks = grid::RankSet::first(grid::max_ranks);
constexpr int most_cards = 1000;

std::string allowed_cards(const grid::Variant& variant) {
  std::vector<std::string> numbers;
  for (const grid::Card card : variant.all_ranks())
    numbers.push_back(std::to_string(variant.number(card)));
  return format("a card ({})", join(numbers, " "));
}

}  // namespace

grid::Card read_card(const grid::Variant& variant, const json::Node& node) {
  std::optional<grid::Card> card;
  const auto number = node.whole();
  if (number && std::in_range<int>(*number)) card = variant.card(static_cast<int>(*number));
  if (node.is<std::string>()) card = text::parse_card_or_number(variant, node.text());
  if (!card) node.expected(allowed_cards(variant));
  return *card;
}

Tally::Tally(grid::CardPool pool) noexcept {
  for (const grid::Card card : all_ranks) add(card, pool.count(card));
}

void Tally::add(const Tally& other) noexcept {
  for (const grid::Card card : all_ranks) add(card, other.count(card));
}

grid::CardPool Tally::pool() const noexcept {
  grid::CardPool pool;
  for (const grid::Card card : all_ranks) pool.add(card, count(card));
  return pool;
}

Tally read_tally(const grid::Variant& variant, const json::Node& node) {
  Tally tally;
  if (node.is<json::Array>()) {
    for (const json::Node& item : node.items(0, most_cards)) tally.add(read_card(variant, item));
    return tally;
  }
  grid::RankSet listed;
  for (const json::Member& member : node.object()) {
    const json::Node copies = node.child(member);
    const std::optional<grid::Card> card = text::parse_card_or_number(variant, member.key);
    if (!card) copies.fail("the key is not " + allowed_cards(variant));
    if (listed.contains(*card)) copies.fail("this card is given twice");
    listed.insert(*card);
    tally.add(*card, copies.integer(0, most_cards));
  }
  return tally;
}

}  // namespace cardgolf::positions
