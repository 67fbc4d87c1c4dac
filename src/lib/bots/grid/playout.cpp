#include "bots/grid/playout.hpp"

#include <array>
#include <iterator>

namespace cardgolf::bots {
namespace {

using cardgolf::detail::Access;
using grid::Card;
using grid::CardPool;

/// The fractions of the square roots of the first primes. Stepping through a pool by one of them
/// spreads a few playouts over its cards more evenly than chance would.
constexpr std::array<std::uint32_t, 12> strides{0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                                                0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
                                                0xcbbb9d5d, 0x629a292a, 0x9159015a, 0x152fecd8};

/// The cards of one playout. Each turn has one for its draw and one for a face-down card.
class Deals {
 public:
  explicit Deals(int number) noexcept : number_(static_cast<std::uint32_t>(number)) {}

  [[nodiscard]] Card card(int index, CardPool pool) const noexcept {
    const auto place =
        index < std::ssize(strides)
            ? (number_ * strides[index]) + static_cast<std::uint32_t>(Random(index).next())
            : static_cast<std::uint32_t>(Random(number_, index).next());
    return pool[static_cast<int>((std::uint64_t{place} * pool.size()) >> 32)];
  }

 private:
  std::uint32_t number_;
};

/// How much better than expected the cards have been for one seat.
struct Luck {
  int strokes = 0;
  int margin = 0;
  int win = 0;

  void add(const Outlook& came, const Outlook& expected) noexcept {
    strokes += came.hole.strokes - expected.hole.strokes;
    margin += came.hole.margin - expected.hole.margin;
    win += came.win - expected.win;
  }

  /// What this luck means to each of the seat's `rivals`.
  [[nodiscard]] Luck for_each_of(int rivals) const noexcept {
    return {strokes - margin, -margin / rivals, -win / rivals};
  }

  [[nodiscard]] Outlook taken_from(Outlook outlook) const noexcept {
    outlook.hole.strokes -= strokes;
    outlook.hole.margin -= margin;
    outlook.win -= win;
    return outlook;
  }
};

/// Plays the turn that starts with `move`, which is the playout's turn number `turn`.
Luck play_turn(const grid::Rules& rules, const Lookahead& lookahead, Move move, const Deals& deals,
               int turn, grid::State& state) {
  auto flow = Access::flow(rules, state);
  const grid::Grid cards = state.grid(state.to_move());
  Luck luck;
  if (move == rules.draw()) {
    flow.play(move);
    flow.play(rules.card(deals.card(2 * turn, state.draw_pool())));
    move = lookahead.best(state.drawn());
    luck.add(lookahead.outlook(move, state.drawn()), lookahead.outlook(rules.draw(), Card::none));
  }
  const Card drawn = state.drawn();
  flow.play(move);
  if (!turns_a_card(rules, cards, move)) return luck;

  const CardPool unseen = state.unseen();
  const Card card = deals.card((2 * turn) + 1, unseen);
  const PerRank<Outlook> outlooks = lookahead.by_card(move, drawn);
  Mixture expected;
  for (const Card rank : rules.variant().all_ranks()) {
    expected.add(unseen.count(rank), outlooks[to_int(rank)]);
  }
  luck.add(outlooks[to_int(card)], expected.outlook());
  flow.play(rules.card(card));
  return luck;
}

}  // namespace

Outlook Playouts::play(Move move, int number, int rounds) noexcept {
  const grid::Rules& rules = model_.rules();
  const Seat seat = state_.to_move();
  const Deals deals(number);
  grid::State state = state_;
  Luck luck = play_turn(rules, lookahead_, move, deals, 0, state);
  for (int turn = 1; is_decision(state.phase()) && state.hole() == state_.hole(); ++turn) {
    const grid::State start = state;
    const Lookahead lookahead(model_, start);
    count(lookahead);
    const Move best = lookahead.best(Card::none);
    const bool own = start.to_move() == seat;
    if (own && --rounds == 0) return luck.taken_from(lookahead.outlook(best, Card::none));
    Luck more = play_turn(rules, lookahead, best, deals, turn, state);
    if (!own) more = more.for_each_of(rivals(start, seat).size());
    luck = {luck.strokes + more.strokes, luck.margin + more.margin, luck.win + more.win};
  }
  return luck.taken_from(at_the_end(state));
}

void Playouts::count(const Lookahead& lookahead) noexcept {
  work_ += lookahead.sees_the_end() ? 4 : 1;
}

/// If no card was left face down, the core has scored the hole and gone on to the next.
Outlook Playouts::at_the_end(const grid::State& ended) noexcept {
  ++work_;
  grid::State state = state_;
  auto& table = Access::table(state);
  const auto& last = Access::table(ended);
  table.grids = ended.phase() == Phase::reveal ? last.grids : last.last_grids;
  table.unseen = last.unseen;
  return Showdown(model_, state, table.seat).outlook(table.grids[table.seat], table.unseen);
}

}  // namespace cardgolf::bots
