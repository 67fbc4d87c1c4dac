#include "positions/grid_checks.hpp"

#include <limits>

#include "cardgolf/detail/grid/flow.hpp"
#include "positions/reading.hpp"
#include "text/move_text.hpp"
#include "text/names.hpp"

using namespace cardgolf::grid;

namespace cardgolf::positions {
namespace {

using grid::detail::Table;
using text::player;

int face_up(const Rules& rules, const Table& table, Seat seat) {
  return rules.variant().slots() - table.grids[seat].face_down().size();
}

std::string_view phase_name(const Table& table) { return text::phases[to_int(table.phase)]; }

/// Each phase has its own set of fields that hold a value.
void check_fields(const Table& table) {
  const Phase phase = table.phase;
  const auto check = [&](std::string_view key, bool present, bool needed) {
    require(present == needed, "{} must {} in the phase {}", key, needed ? "be given" : "be null",
            phase_name(table));
  };
  require(phase != Phase::shot && phase <= Phase::reveal, "this game has no phase {}",
          phase_name(table));
  check("active", table.seat != Seat::none, phase != Phase::opening_card && phase != Phase::over);
  check("top", table.top != Card::none,
        phase != Phase::cut && phase != Phase::opening_card && phase != Phase::replaced_card);
  check("drawn", table.drawn != Card::none, phase == Phase::holding);
  check("slot", table.slot != Slot::none, phase >= Phase::tee_card && phase != Phase::drawn_card);
  check("dealer", table.dealer != Seat::none, phase != Phase::cut);
  for (const Seat seat : {table.seat, table.dealer, table.out}) {
    require(seat == Seat::none || table.playing.contains(seat), "{} is not playing this hole",
            player(seat));
  }
  if (table.slot == Slot::none) return;
  const bool down = table.grids[table.seat].face_down().contains(table.slot);
  require(down == (phase != Phase::replaced_card), "the card in slot {} is face {}",
          to_int(table.slot), down ? "down" : "up");
}

void check_cut(const Rules& rules, const Table& table) {
  require(!rules.first_dealer() && table.hole == 0 && table.playing.size() > 1,
          "a cut is for two or more players, before the first hole, with no first_dealer");
  for (const Seat seat : rules.seats()) {
    const bool has_cut = table.playing.contains(seat) && seat < table.seat;
    require(is_known(table.cut[seat]) == has_cut, "the seats cut in order, and {} is next",
            player(table.seat));
  }
}

void check_before_turns(const Rules& rules, const Table& table) {
  require(table.turns == 0 && table.discards.empty() && !table.restocked && table.out == Seat::none,
          "no turn has been played in the phase {}", phase_name(table));
  const bool teeing = table.phase == Phase::tee_off || table.phase == Phase::tee_card;
  SeatSet done;
  for (Seat seat = table.dealer; teeing && (seat = table.playing.next_after(seat)) != table.seat;) {
    done.insert(seat);
  }
  for (const Seat seat : table.playing) {
    const int up = face_up(rules, table, seat);
    const int expected = done.contains(seat) ? rules.options().tee_off_cards : 0;
    require(teeing && seat == table.seat ? up < rules.options().tee_off_cards : up == expected,
            "{} cannot have {} cards face up at this point of the tee off", player(seat), up);
  }
}

void check_turn(const Rules& rules, const Table& table) {
  const bool count_stopped = table.turns == std::numeric_limits<int>::max();
  require(count_stopped || table.seat == seat_after_turns(table.playing, table.dealer,
                                                          static_cast<int>(table.turns)),
          "with {} dealing and {} turns played, it is not {}'s turn", player(table.dealer),
          table.turns, player(table.seat));
  require(table.phase == Phase::replaced_card || !table.grids[table.seat].all_face_up(),
          "{} has every card face up, and so has no more turns", player(table.seat));
  SeatSet finished;
  if (table.out == Seat::none) {
    require(!turns_used_up(rules, table), "the turn limit has ended this hole");
  } else {
    require(rules.last_shot() && table.seat != table.out, "the hole ended when {} put out",
            player(table.out));
    for (Seat seat = table.out; seat != table.seat; seat = table.playing.next_after(seat)) {
      finished.insert(seat);
    }
  }
  for (const Seat seat : table.playing) {
    require(seat == table.seat || finished.contains(seat) || !table.grids[seat].all_face_up(),
            "{} has every card face up, and so must be the one who is out", player(seat));
  }
}

void check_hole_end(const Rules& rules, const Table& table) {
  require(table.out != Seat::none || turns_used_up(rules, table),
          "nobody is out, and the turn limit has not been reached");
  for (const Seat seat : table.playing) {
    const SlotSet down = table.grids[seat].face_down();
    if (down.empty()) continue;
    require(table.seat == seat && table.slot == down[0], "{} still has slot {} to reveal",
            player(seat), to_int(down[0]));
    return;
  }
}

}  // namespace

Seat seat_after_turns(SeatSet playing, Seat dealer, int turns) noexcept {
  Seat seat = dealer;
  for (int steps = turns % playing.size(); steps >= 0; --steps) seat = playing.next_after(seat);
  return seat;
}

void check_course_of_play(const Rules& rules, const Table& table) {
  check_fields(table);
  for (const Seat seat : rules.seats()) {
    require(table.playing.contains(seat) || face_up(rules, table, seat) == 0,
            "{} is not playing this hole, but has cards face up", player(seat));
  }
  if (table.phase == Phase::cut) check_cut(rules, table);
  if (!is_in_turn(table.phase) && table.phase != Phase::reveal && table.phase != Phase::over) {
    check_before_turns(rules, table);
    return;
  }
  for (const Seat seat : table.playing) {
    require(face_up(rules, table, seat) >= rules.options().tee_off_cards,
            "{} has not turned up two cards to tee off", player(seat));
  }
  require(table.out == Seat::none || table.grids[table.out].all_face_up(),
          "{} is out, but has a card face down", player(table.out));
  if (is_in_turn(table.phase)) {
    check_turn(rules, table);
  } else {
    check_hole_end(rules, table);
  }
}

}  // namespace cardgolf::positions
