#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "cardgolf/core.hpp"

namespace cardgolf::test {

/// Plain expectimax over the public State of a solo game. It shares nothing with the solver, and
/// merges only positions that differ in the order of drawn grades or in buried discards.
class BruteForce {
 public:
  BruteForce(const golf_go::Rules& rules, int hole) : rules_(rules), hole_(hole) {}

  /// The least expected strokes for the whole hole after `move`.
  double after(golf_go::State state, Move move) {
    static_cast<void>(state.apply(rules_, move));
    if (state.holes_scored() > hole_) return state.par(hole_) + state.hole_score(hole_, me);
    return state.to_move() == Seat::chance ? average(state) : best(state);
  }

 private:
  static constexpr Seat me{0};

  double average(const golf_go::State& state) {
    double sum = 0;
    int cards = 0;
    for (const Move card : state.legal_moves(rules_)) {
      sum += state.chance_weight(rules_, card) * after(state, card);
      cards += state.chance_weight(rules_, card);
    }
    return sum / cards;
  }

  double best(const golf_go::State& state) {
    const auto [entry, is_new] = known_.try_emplace(looks(state), 100);
    if (!is_new) return entry->second;
    for (const Move move : state.legal_moves(rules_)) {
      entry->second = std::min(entry->second, after(state, move));
    }
    return entry->second;
  }

  [[nodiscard]] std::vector<std::uint64_t> looks(const golf_go::State& state) const {
    golf_go::GradePool drawn;
    for (const int grade : state.drawn_grades()) drawn.add(grade);
    std::vector<std::uint64_t> key{drawn.bits(), state.hand(me).bits(),
                                   state.legal_moves(rules_).bits()};
    for (const int number : {to_int(state.lie(me)), state.strokes(me), state.ruled_out()}) {
      key.push_back(number);
    }
    const auto discards = state.discards();
    for (const auto card : discards.last(std::min<std::size_t>(2, discards.size()))) {
      key.push_back(to_int(card));
    }
    return key;
  }

  const golf_go::Rules& rules_;
  int hole_;
  std::map<std::vector<std::uint64_t>, double> known_;
};

}  // namespace cardgolf::test
