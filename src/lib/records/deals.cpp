#include "records/deals.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "base/format.hpp"
#include "positions/grid_cards.hpp"
#include "views/view_json.hpp"

namespace cardgolf {
namespace {

constexpr int longest_deal_list = 1000;

/// Reads the parts of one deal.
class DealReader {
 public:
  DealReader(const grid::Rules& rules, const json::Node& node, bool partial)
      : rules_(rules), node_(node), partial_(partial) {}

  void read_into(Deal& deal) const {
    if (const auto grids = part("grids")) {
      for (const json::Node& grid : grids->items(0, longest_deal_list)) {
        deal.grids.push_back(grid.is_null() ? NamedCards() : cards(grid));
      }
    }
    if (const auto stock = part("stock")) deal.stock = cards(*stock);
    if (rules_.options().opening_discard) {
      if (const auto discard = part("discard")) deal.discard = card(*discard);
    } else if (const auto discard = node_.given("discard")) {
      discard->fail("these rules have no opening discard", Status::wrong_deck);
    }
    if (const auto lists = node_.given("restocks")) deal.restocks = restocks(*lists);
  }

 private:
  [[nodiscard]] std::optional<json::Node> part(std::string_view key) const {
    return partial_ ? node_.given(key) : node_.at(key);
  }

  [[nodiscard]] grid::Card card(const json::Node& node) const {
    if (partial_ && node.is_null()) return grid::Card::hidden;
    const auto number = node.whole();
    if (number && std::in_range<int>(*number) &&
        !rules_.variant().card(static_cast<int>(*number))) {
      node.fail(format("the deck has no card {}", *number), Status::wrong_deck);
    }
    return positions::read_card(rules_.variant(), node);
  }

  [[nodiscard]] NamedCards cards(const json::Node& list) const {
    NamedCards named;
    named.reserve(list.array().size());
    for (const json::Node& item : list.items(0, longest_deal_list)) named.push_back(card(item));
    return named;
  }

  [[nodiscard]] std::vector<Restock> restocks(const json::Node& lists) const {
    std::vector<Restock> all;
    all.reserve(std::min<std::size_t>(lists.array().size(), most_restocks));
    for (const json::Node& list : lists.items(0, most_restocks)) {
      Restock& restock = all.emplace_back();
      try {
        restock.cards = cards(list);
      } catch (const Error& error) {
        restock.flaw = error;
        break;
      }
    }
    return all;
  }

  const grid::Rules& rules_;
  const json::Node& node_;
  bool partial_;
};

/// Whether a reader that has no seed must be told that the deal leaves cards unnamed.
bool leaves_cards_out(const grid::Rules& rules, const Deal& deal) {
  const bool has_restocks = deal.restocks && !deal.restocks->empty();
  return deal.partial && (has_restocks || !deal.names_whole_deck(rules));
}

}  // namespace

Deals read_deals(const grid::Rules& rules, const json::Node& list, bool has_seed) {
  Deals deals;
  for (const json::Node& node : list.items(0, longest_deal_list)) {
    node.allow_only({"grids", "discard", "stock", "restocks", "partial"});
    if (deals.size() == most_deals) continue;  // No game gets this far.
    const auto partial = node.given("partial");
    Deal& deal = deals.emplace_back();
    deal.hole = static_cast<int>(deals.size()) - 1;
    deal.partial = (partial && partial->boolean()) || has_seed;
    try {
      DealReader(rules, node, deal.partial).read_into(deal);
    } catch (const Error& error) {
      deal.flaw = error;
    }
  }
  return deals;
}

void write_deals(json::Writer& out, const grid::Rules& rules, const Deals& deals, bool has_seed) {
  const auto write_card = [&](grid::Card card) {
    write_or_null(out, grid::detail::number_or_marker(rules.variant(), card));
  };
  const auto write_cards = [&](const NamedCards& cards) { out.array(cards, write_card); };
  out.array(deals, [&](const Deal& deal) {
    out.object([&] {
      if (!deal.grids.empty()) out.key("grids").array(deal.grids, write_cards);
      if (is_known(deal.discard)) out.key("discard").number(rules.variant().number(deal.discard));
      if (!deal.stock.empty()) out.key("stock").array(deal.stock, write_card);
      if (deal.restocks) {
        out.key("restocks").array(*deal.restocks, [&](const Restock& restock) {
          write_cards(restock.cards);
        });
      }
      if (!has_seed && leaves_cards_out(rules, deal)) out.key("partial").boolean(true);
    });
  });
}

}  // namespace cardgolf
