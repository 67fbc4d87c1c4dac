#include "bots/grid/bot.hpp"

#include <algorithm>

#include "bots/grid/bias.hpp"
#include "bots/grid/easy.hpp"
#include "bots/grid/lookahead.hpp"
#include "bots/grid/master.hpp"
#include "bots/grid/reasons.hpp"
#include "rulesets/hole_range.hpp"

namespace cardgolf::bots {
namespace {

/// What a level thinks of the moves that differ.
struct Opinion {
  MoveSet moves;
  Move best;
  Outlooks outlooks{};
};

Opinion opinion_of(const Model& model, const grid::State& state, const Lookahead& lookahead,
                   Level level) {
  Opinion opinion{lookahead.distinct_moves(state.drawn()), lookahead.best(state.drawn())};
  auto& [moves, best, outlooks] = opinion;
  for (const Move move : moves) outlooks[to_int(move)] = lookahead.outlook(move, state.drawn());
  if (level == Level::master) {
    deepen(model, state, lookahead, outlooks);
    best = cheapest(moves, outlooks);
  }
  return opinion;
}

}  // namespace

GridBot::GridBot(const grid::Rules& rules, Level level)
    : model_(rules), thumb_(model_), level_(level) {}

Move GridBot::choose(const grid::State& state, Level level, Random& random) const {
  if (level == Level::random) return random.pick(state.legal_moves(model_.rules()));
  if (level == Level::easy) return easy_move(model_.rules(), state, random);
  if (level == Level::medium) return medium_move(model_, thumb_, state);
  if (level == Level::expert) return Lookahead::best_move(model_, state);
  return opinion_of(model_, state, Lookahead(model_, state), level).best;
}

std::vector<Advice> GridBot::analyze(const grid::State& state, Level level) const {
  const Lookahead lookahead = Lookahead::for_advice(model_, state);
  auto [rest, first, outlooks] = opinion_of(model_, state, lookahead, level);
  const int missed = strokes_missed(model_, lookahead, outlooks[to_int(first)]);
  const auto [least, most] = hole_range(model_.rules());
  std::vector<Advice> ranked;
  while (!rest.empty()) {
    const Move best = ranked.empty() ? first : cheapest(rest, outlooks);
    rest.erase(best);
    const Outlook& outlook = outlooks[to_int(best)];
    const int strokes = outlook.hole.strokes + (lookahead.is_last_turn(best) ? 0 : missed);
    for (const Move move : equal_moves(state, best)) {
      // Dividing by a power of two is exact, so every platform gets the same figures.
      ranked.push_back({.move = move,
                        .win = std::clamp(outlook.win, 0, certain) / double{certain},
                        .strokes = std::clamp<double>(strokes / double{one_stroke}, least, most),
                        .margin = outlook.hole.margin / double{one_stroke}});
    }
  }
  compare_moves(ranked, &Advice::margin);
  add_reasons(model_.rules(), state, ranked);
  return ranked;
}

MoveSet GridBot::equal_moves(const grid::State& state, Move move) const noexcept {
  const grid::Rules& rules = model_.rules();
  if (!rules.has_slot(move)) return MoveSet::of(move);
  const grid::Slot slot = rules.slot_of(move);
  const auto first = static_cast<Move>(to_int(move) - to_int(slot));
  const MoveSet alike = MoveSet::counted_from(first, twins(model_, state, slot));
  return state.phase() == Phase::tee_off ? alike & state.legal_moves(rules) : alike;
}

}  // namespace cardgolf::bots
