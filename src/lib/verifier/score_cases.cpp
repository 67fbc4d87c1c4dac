#include "verifier/score_cases.hpp"

#include <cstdint>
#include <utility>

namespace cardgolf::verifier {
namespace {

using grid::Card;
using grid::Grid;
using grid::Slot;
using Ranks = Set<Card, std::uint16_t>;

class Cases {
 public:
  Cases(const grid::Variant& variant, Random& random) : variant_(variant), random_(random) {
    for (const Card rank : variant.all_ranks()) {
      (variant.strokes(rank) > 0 ? ordinary_ : special_).insert(rank);
    }
  }

  /// Fills the columns from `column` on in every way. `used` are the ordinary ranks matched so far.
  void add_patterns(Grid cards, int column, Ranks used) {
    if (column == variant_.columns()) {
      add(cards);
      return;
    }
    const auto add_with = [&](Card top, Card bottom, Ranks now_used) {
      Grid next = cards;
      next.exchange(static_cast<Slot>(column), top);
      next.exchange(static_cast<Slot>(column + variant_.columns()), bottom);
      add_patterns(next, column + 1, now_used);
    };
    Ranks fresh(ordinary_.bits() ^ used.bits());
    const Card top = random_.pick(fresh);
    fresh.erase(top);
    add_with(top, random_.pick(fresh), used);
    for (const Card rank : Ranks(used.bits() | special_.bits())) add_with(rank, rank, used);
    used.insert(top);
    add_with(top, top, used);
  }

  /// Every rank along a row, over the ranks after it: alike, but no match.
  void add_near_misses() {
    for (const Card rank : variant_.all_ranks()) {
      Grid cards;
      for (const Slot slot : variant_.all_slots()) {
        const int steps =
            to_int(slot) < variant_.columns() ? 0 : to_int(slot) - variant_.columns() + 1;
        cards.exchange(slot, static_cast<Card>((to_int(rank) + steps) % variant_.ranks()));
      }
      add(cards);
    }
  }

  [[nodiscard]] std::vector<Grid> finish() { return std::move(grids_); }

 private:
  /// Leaves out what the deck cannot make.
  void add(Grid cards) {
    grid::CardPool deck = variant_.deck();
    for (const Slot slot : variant_.all_slots()) {
      if (!deck.contains(cards[slot])) return;
      deck.remove(cards[slot]);
    }
    grids_.push_back(cards);
  }

  const grid::Variant& variant_;
  Random& random_;
  Ranks ordinary_;
  Ranks special_;
  std::vector<Grid> grids_;
};

}  // namespace

std::vector<Grid> score_cases(const grid::Variant& variant, Random& random) {
  Cases cases(variant, random);
  cases.add_patterns(Grid(), 0, Ranks());
  cases.add_near_misses();
  return cases.finish();
}

}  // namespace cardgolf::verifier
