#include "cli/probe/deal.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "base/words.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli::probe {
namespace {

using Cards = std::vector<int>;

Cards cards_counted(const Rules& rules, std::span<const std::int32_t> by_rank) {
  Cards cards;
  for (int rank = 0; rank < rules.info().rank_count; ++rank) {
    cards.insert(cards.end(), by_rank[rank], rules.info().rank_numbers[rank]);
  }
  return cards;
}

/// A shuffled pile, whose order is decided as its cards are seen.
struct Pile {
  Cards unseen;
  Cards drawn{};

  int take(int card) {
    unseen.erase(std::ranges::find(unseen, card));
    return card;
  }
  [[nodiscard]] Cards in_order() const {
    Cards cards = drawn;
    cards.insert(cards.end(), unseen.begin(), unseen.end());
    return cards;
  }
};

struct Deal {
  std::vector<Cards> grids;
  std::optional<int> discard;
  std::vector<Pile> piles;  ///< The deck, then each restock.
};

class GridDeals {
 public:
  GridDeals(const Rules& rules, const Script& script)
      : rules_(rules), deck_(cards_counted(rules, Table(rules).grid_view().unseen)) {
    Table table(rules);
    for (const Step step : script) {
      note_hole(table);
      if (rules.is_chance(step)) note_card(table, rules.parts(step.move).card);
      table.play(step);
    }
    note_hole(table);
    deals_.push_back(deals_.front());  // For an engine that ends a hole too soon.
  }

  void write(json::Writer& out) const {
    out.key("cuts").array(cuts_, [&](const Cards& cards) { out.numbers(cards); });
    out.key("dealer").number(first_dealer_);
    out.key("deals").array(deals_, [&](const Deal& deal) { write_deal(out, deal); });
  }

 private:
  void note_hole(const Table& table) {
    const cardgolf_view view = table.view();
    if (view.phase == CARDGOLF_PHASE_CUT || view.hole < std::ssize(deals_)) return;
    const cardgolf_grid_view grid = table.grid_view();
    if (deals_.empty()) first_dealer_ = grid.dealer;
    Deal& deal = deals_.emplace_back();
    deal.piles.push_back({deck_});
    for (int seat = 0; seat < rules_.info().players; ++seat) {
      deal.grids.emplace_back(grid.playing[seat] * rules_.info().slot_count, CARDGOLF_HIDDEN);
    }
  }

  void note_card(const Table& table, int card) {
    const std::int32_t phase = table.view().phase;
    const cardgolf_grid_view grid = table.grid_view();
    if (phase == CARDGOLF_PHASE_CUT) {
      if (std::ranges::count(grid.cut, CARDGOLF_NONE) == CARDGOLF_MAX_PLAYERS) cuts_.emplace_back();
      cuts_.back().push_back(card);
      return;
    }
    Deal& deal = deals_.back();
    if (phase == CARDGOLF_PHASE_OPENING_CARD) {
      deal.discard = deal.piles.front().take(card);
    } else if (phase != CARDGOLF_PHASE_DRAWN_CARD) {
      deal.grids[grid.active][grid.slot] = deal.piles.front().take(card);
    } else {
      const bool is_restock =
          grid.restocked != 0 && (deal.piles.size() == 1 || deal.piles.back().unseen.empty());
      if (is_restock) deal.piles.push_back({cards_counted(rules_, grid.stock)});
      deal.piles.back().drawn.push_back(deal.piles.back().take(card));
    }
  }

  static void write_deal(json::Writer& out, Deal deal) {
    Pile& deck = deal.piles.front();
    for (Cards& grid : deal.grids) {
      for (int& card : grid) {
        if (card == CARDGOLF_HIDDEN) card = deck.take(deck.unseen.back());
      }
    }
    out.object([&] {
      out.key("grids").array(deal.grids, [&](const Cards& grid) { out.numbers(grid); });
      if (deal.discard) out.key("discard").number(*deal.discard);
      out.key("stock").numbers(deck.in_order());
      out.key("restocks").array(std::span(deal.piles).subspan(1), [&](const Pile& pile) {
        out.numbers(pile.in_order());
      });
    });
  }

  const Rules& rules_;
  Cards deck_;
  std::vector<Cards> cuts_;
  int first_dealer_ = 0;
  std::vector<Deal> deals_;
};

/// A grade that is ruled out goes on top of the one that is drawn, for the engine to pass over.
void write_golf_go_decks(json::Writer& out, const Rules& rules, const Script& script) {
  constexpr int worst_grade = 6;
  Table table(rules);
  std::map<std::string, std::vector<std::string>> decks{
      {"outcomes", {}}, {"impact", {}}, {"par", {}}, {"grade", {}}};
  for (const Step step : script) {
    if (rules.parts(step.move).kind == CARDGOLF_MOVE_GRADE) {
      const cardgolf_golf_go_view view = table.golf_go_view();
      for (int grade = worst_grade; grade > worst_grade - view.ruled_out; --grade) {
        if (view.grades_left[grade - 1] > 0) decks["grade"].push_back(std::to_string(grade));
      }
    }
    if (rules.is_chance(step)) {
      const std::string move = move_text(rules.get(), step.move);
      const std::vector<std::string_view> words = split(move, "");
      decks[std::string(words[0])].push_back(parse_int(words[1]) ? std::string(words[1])
                                                                 : json::escape(words[1]));
    }
    table.play(step);
  }
  out.key("decks").object([&] {
    for (const auto& [name, cards] : decks) {
      out.key(name).array(cards, [&](const std::string& card) { out.raw(card); });
    }
  });
}

}  // namespace

std::string start_request(const Rules& rules, const Script& script) {
  json::Writer out;
  out.object([&] {
    out.key("start").object([&] {
      out.key("rules").raw(rules.json());
      rules.has_grids() ? GridDeals(rules, script).write(out)
                        : write_golf_go_decks(out, rules, script);
    });
  });
  return out.finish();
}

}  // namespace cardgolf::cli::probe
