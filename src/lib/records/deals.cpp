#include "records/deals.hpp"

#include <algorithm>
#include <utility>

#include "base/format.hpp"
#include "positions/grid_cards.hpp"
#include "text/move_text.hpp"

namespace cardgolf {
namespace {

using json::Node;
using positions::Tally;

constexpr int most_cards = 1000;

grid::Card read_dealt_card(const grid::Variant& variant, const Node& node, Tally& tally) {
  const auto number = node.whole();
  if (number && std::in_range<int>(*number) && !variant.card(static_cast<int>(*number))) {
    node.fail(format("the deck has no card {}", *number), Status::wrong_deck);
  }
  const grid::Card card = positions::read_card(variant, node);
  tally.add(card);
  return card;
}

std::vector<grid::Card> read_cards(const grid::Variant& variant, const Node& list, Tally& tally) {
  std::vector<grid::Card> cards;
  for (const Node& item : list.items(0, most_cards)) {
    cards.push_back(read_dealt_card(variant, item, tally));
  }
  return cards;
}

void check_cards(const grid::Variant& variant, const Node& place, const Tally& found,
                 grid::CardPool expected, std::string_view source) {
  for (const grid::Card card : variant.all_ranks()) {
    if (found.count(card) == expected.count(card)) continue;
    place.fail(format("has {} of the card {}, but {} {}", found.count(card),
                      text::card_text(variant, card), source, expected.count(card)),
               Status::wrong_deck);
  }
}

}  // namespace

Deals::Deals(const Node& list) : holes_(list.items(0, most_cards)) {
  for (const Node& hole : holes_) hole.allow_only({"grids", "discard", "stock", "restocks"});
}

/// In a playoff, `grids` has either an entry for each seat, empty for those who sit out, or only
/// those of the seats that play.
bool Deals::open_hole(const grid::Rules& rules, const grid::State& state) {
  if (state.hole() >= std::ssize(holes_)) return false;
  const grid::Variant& variant = rules.variant();
  const Node& deal = holes_[state.hole()];
  Tally tally;
  const std::vector<Node> grids = deal.at("grids").items(0, most_cards);
  const SeatSet seats = std::ssize(grids) == rules.players() ? rules.seats() : state.playing();
  if (std::ssize(grids) != seats.size()) {
    deal.fail(format("has {} grids for {} players", grids.size(), seats.size()),
              Status::wrong_deck);
  }
  auto cards = grids.begin();
  for (const Seat seat : seats) {
    grids_[seat] = cards->is_null() ? Cards() : read_cards(variant, *cards, tally);
    const int expected = state.playing().contains(seat) ? variant.slots() : 0;
    if (std::ssize(grids_[seat]) != expected) {
      cards->fail(format("has {} cards, not {}", grids_[seat].size(), expected),
                  Status::wrong_deck);
    }
    ++cards;
  }
  stock_ = read_cards(variant, deal.at("stock"), tally);
  std::ranges::reverse(stock_);
  stock_.push_back(read_dealt_card(variant, deal.at("discard"), tally));
  check_cards(variant, deal, tally, variant.deck(), "the deck has");
  restocks_ = 0;
  return true;
}

bool Deals::restock(const grid::Rules& rules, const grid::State& state) {
  const auto lists = holes_[state.hole()].given("restocks");
  if (!lists || restocks_ >= lists->array().size()) return false;
  const Node list = lists->item(restocks_);
  ++restocks_;
  Tally tally;
  stock_ = read_cards(rules.variant(), list, tally);
  std::ranges::reverse(stock_);
  check_cards(rules.variant(), list, tally, state.draw_pool(),
              "the discards under the top one have");
  return true;
}

std::optional<Move> Deals::next(const grid::Rules& rules, const grid::State& state) {
  const auto& table = detail::Access::table(state);
  if (table.phase == Phase::opening_card) following_ = open_hole(rules, state);
  if (!following_) return std::nullopt;
  if (table.slot != grid::Slot::none) return rules.card(grids_[table.seat][to_int(table.slot)]);
  if (stock_.empty() && !restock(rules, state)) return std::nullopt;
  const grid::Card card = stock_.back();
  stock_.pop_back();
  return rules.card(card);
}

}  // namespace cardgolf
