#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>

#include "bots/golf_go/common.hpp"

namespace cardgolf::bots::golf {

/// The states of the Shot Grade deck and the draws that lead from one to another, learnt from the
/// core as they are needed. At most nine cards are out, so there are at most 5,005 states.
class Decks {
 public:
  static constexpr int id_bits = 13;

  struct Deck;
  /// One draw, indexed by grade - 1.
  struct Draw {
    std::array<Deck*, grade_count> next{};  ///< Null for a grade that cannot be drawn.
    GradePool odds;                         ///< Empty until the draw has been worked out.
  };
  struct Deck {
    std::uint64_t id = 0;
    GradePool cards;
    golf_go::detail::GradePile drawn;
    std::array<Draw, golf_go::detail::max_of_a_kind_per_shot + 1> draws{};
  };

  explicit Decks(const Rules& rules) : rules_(rules) {}

  /// The deck on `table`. It lives as long as this object.
  Deck& find(const Table& table) {
    const Deck deck{.id = decks_.size(), .cards = table.grades, .drawn = table.drawn_grades};
    return decks_.try_emplace(table.grades.bits(), deck).first->second;
  }

  /// The deck with no card drawn.
  Deck& full() {
    const State start(rules_);
    return find(Access::table(start));
  }

  const Draw& draw(Deck& deck, int ruled_out) {
    Draw& known = deck.draws[ruled_out];
    if (known.odds.empty()) known = work_out(deck, ruled_out);
    return known;
  }

 private:
  Draw work_out(const Deck& deck, int ruled_out) {
    Table table = practice_table(rules_, Lie::long_fairway);
    table.grades = deck.cards;
    table.drawn_grades = deck.drawn;
    table.ruled_out = static_cast<std::uint8_t>(ruled_out);
    play(rules_, table, Rules::shot(Shot::neutral));
    Draw result{.odds = golf_go::detail::grade_odds(rules_, table)};
    for (int grade = 1; grade <= grade_count; ++grade) {
      if (!result.odds.contains(grade)) continue;
      Table after = table;
      play(rules_, after, Rules::grade(grade));
      result.next[grade - 1] = &find(after);
    }
    return result;
  }

  const Rules& rules_;
  std::unordered_map<std::uint64_t, Deck> decks_;
};

}  // namespace cardgolf::bots::golf
