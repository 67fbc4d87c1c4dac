// Whether a table's phase, seats and face-down cards could occur together.
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "cardgolf/detail/grid/flow.hpp"
#include "positions/grid_parts.hpp"
#include "text/explain.hpp"
#include "text/move_text.hpp"

namespace cardgolf::grid::reading {
namespace {

using text::player;

bool is_teeing(Phase phase) { return is_one_of(phase, {Phase::tee_off, Phase::tee_card}); }

bool can_occur(const Rules& rules, Phase phase) {
  const Options& options = rules.options();
  if (is_teeing(phase)) return options.tee_off_cards > 0;
  if (phase == Phase::opening_card) return options.opening_discard;
  if (phase == Phase::flipped_card) return options.flip_after_discard || options.flip_as_turn;
  return is_in_turn(rules, phase) || is_one_of(phase, {Phase::cut, Phase::reveal, Phase::over});
}

bool has_turns_behind(const Rules& rules, Phase phase) {
  return is_in_turn(rules, phase) || is_one_of(phase, {Phase::reveal, Phase::over});
}

/// With no opening discard, there is no top card until someone discards.
void check_top(const Rules& rules, const Table& table) {
  const Options& options = rules.options();
  const bool present = table.top != Card::none;
  if (is_one_of(table.phase, {Phase::cut, Phase::opening_card, Phase::replaced_card})) {
    check_presence("top", present, false, table.phase);
  } else if (options.opening_discard || !has_turns_behind(rules, table.phase)) {
    check_presence("top", present, options.opening_discard, table.phase);
  } else if (!present) {
    const unsigned knocks = options.knock && table.out != Seat::none ? 1 : 0;
    const bool drawn_or_taken =
        table.turns > knocks && !options.flip_as_turn && !options.skip_as_turn;
    const bool just_discarded = table.phase == Phase::flipped_card && !options.flip_as_turn;
    require(!drawn_or_taken && !just_discarded && table.discards.empty() && !table.restocked,
            "top must be given once a card has been discarded");
  }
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

/// Whether `seat` can have seen `up` of their cards before the first turn.
bool fits_tee_off(const Rules& rules, const Table& table, Seat seat, int up) {
  const int cards = rules.options().tee_off_cards;
  if (!is_teeing(table.phase)) return up == 0;
  if (seat == table.seat) return up < cards;
  const bool any_order = rules.options().tee_off == TeeOff::any_order;
  if (table.left_hole.contains(seat) || (any_order && table.phase == Phase::tee_card)) {
    return up <= cards;
  }
  if (seats_ahead(table).contains(seat)) return up == cards;
  return up <= (any_order ? cards : 0);
}

/// What a tee-off does with its cards, for a message.
const char* tee_off_result(const Rules& rules) {
  return rules.options().peek ? "peeked at" : "face up";
}

/// Refuses cards that `seat` has seen or is about to, unless their tee-off alone can show them.
void check_tee_off_cards(const Rules& rules, const Table& table, Seat seat) {
  SlotSet opened = opened_slots(rules, table, seat);
  require(rules.options().peek ? opened == table.secret[seat] : table.seen[seat].empty(),
          "{} has had no turn, so each card that they have seen must be {}", player(seat),
          rules.options().peek ? "face down, and their secret" : "face up");
  if (table.phase == Phase::tee_card && seat == table.seat) opened.insert(table.slot);
  SlotSet chosen;
  std::vector<std::string> names;
  for (const Slot slot : opened) {
    names.push_back(text::slot_text(rules.variant(), slot));
    require(detail::tee_off_choices(rules, chosen).contains(slot),
            "tee_off_slots does not let {} tee off with {}", player(seat), join(names, " and "));
    chosen.insert(slot);
  }
}

void check_before_turns(const Rules& rules, const Table& table) {
  require(table.turns == 0 && table.discards.empty() && !table.restocked && table.out == Seat::none,
          "no turn has been played in the phase {}", name_of(table.phase));
  require(is_teeing(table.phase) || table.left_hole.empty(),
          "nobody can have retired on this hole in the phase {}", name_of(table.phase));
  for (const Seat seat : dealt_seats(table)) {
    const int up = opened_slots(rules, table, seat).size();
    require(fits_tee_off(rules, table, seat, up),
            "{} cannot have {} cards {} at this point of the tee off", player(seat), up,
            tee_off_result(rules));
    check_tee_off_cards(rules, table, seat);
  }
}

void check_teed_off(const Rules& rules, const Table& table, SeatSet seats) {
  const Options& options = rules.options();
  for (const Seat seat : seats) {
    const SlotSet laid = table.seen[seat].only_if(!options.peek);
    require((opened_slots(rules, table, seat) - laid).size() >= options.tee_off_cards,
            "{} has not {} {} to tee off", player(seat), options.peek ? "peeked at" : "turned up",
            text::count_of_cards(options.tee_off_cards));
  }
}

/// Those who tee off on their first turn have seen no card until then.
void check_first_turns(const Rules& rules, const Table& table, int turns) {
  const bool first_round = turns < table.playing.size() && rules.options().tee_off_cards > 0;
  const SeatSet mover = SeatSet::of(table.seat);
  const SeatSet waiting = (table.playing - seats_ahead(table) - mover).only_if(first_round);
  for (const Seat seat : waiting) {
    require(opened_slots(rules, table, seat).empty(), "{} has cards {} before their first turn",
            player(seat), tee_off_result(rules));
    require(seat != table.out, "{} is out before their first turn", player(seat));
  }
  const bool teeing = is_teeing(table.phase);
  require(!teeing || (first_round && is_teeing_off(rules, table, table.seat)),
          "{} has teed off already", player(table.seat));
  if (teeing) check_tee_off_cards(rules, table, table.seat);
  check_teed_off(rules, table, table.playing - waiting - mover.only_if(teeing));
}

/// The limit is checked when a turn ends, so a retirement can pass play on into one more turn.
void check_turn_limit(const Rules& rules, const Table& table, int turns) {
  const bool passed_on =
      !table.left_hole.empty() && turns == rules.turn_limit() * table.playing.size();
  require(!turns_used_up(rules, table) || passed_on, "the turn limit has ended this hole");
}

void check_last_shots(const Rules& rules, const Table& table) {
  SeatSet finished;
  if (table.out != Seat::none) {
    require(rules.last_shot() && table.seat != table.out, "the hole ended when {} {}",
            player(table.out), table.grids[table.out].all_face_up() ? "put out" : "knocked");
    finished = table.left_hole;
    for (Seat seat = table.out; seat != table.seat; seat = table.playing.next_after(seat)) {
      finished.insert(seat);
    }
  }
  for (const Seat seat : dealt_seats(table) - finished) {
    require(seat == table.seat || !table.grids[seat].all_face_up(),
            "{} has every card face up, and so must be the one who is out", player(seat));
  }
}

void check_turn(const Rules& rules, const Table& table) {
  const auto turns = static_cast<int>(table.turns - table.retired_turns);
  if (rules.options().tee_off == TeeOff::first_turn) {
    check_first_turns(rules, table, turns);
  } else {
    check_teed_off(rules, table, table.playing);
  }
  const bool count_stopped = table.turns == std::numeric_limits<int>::max();
  require(count_stopped || table.seat == seat_after_turns(table.playing, table.dealer, turns),
          "with {} dealing and {} turns played, it is not {}'s turn", player(table.dealer),
          table.turns, player(table.seat));
  require(table.phase == Phase::replaced_card || !table.grids[table.seat].all_face_up(),
          "{} has every card face up, and so has no more turns", player(table.seat));
  if (table.out == Seat::none) check_turn_limit(rules, table, turns);
  require(rules.options().restock || table.stock_size > 0 ||
              is_one_of(table.phase, {Phase::holding, Phase::flipped_card, Phase::replaced_card}),
          "the empty stock has ended this hole");
  check_last_shots(rules, table);
}

void check_hole_end(const Rules& rules, const Table& table) {
  if (rules.options().tee_off != TeeOff::first_turn) check_teed_off(rules, table, table.playing);
  const bool stock_ran_out = !rules.options().restock && table.stock_size == 0;
  require(table.out != Seat::none || turns_used_up(rules, table) || stock_ran_out,
          "nobody is out, and the turn limit has not been reached");
  for (const Seat seat : table.playing) {
    require(table.seen[seat].empty(), "the cards that {} has seen are turned up before any other",
            player(seat));
  }
  for (const Seat seat : table.playing) {
    const SlotSet down = table.grids[seat].face_down();
    if (down.empty()) continue;
    require(table.seat == seat && table.slot == down[0], "{} still has slot {} to reveal",
            player(seat), to_int(down[0]));
    return;
  }
}

}  // namespace

bool is_in_turn(const Rules& rules, Phase phase) noexcept {
  if (is_teeing(phase)) return rules.options().tee_off == TeeOff::first_turn;
  return is_one_of(phase, {Phase::turn, Phase::holding, Phase::drawn_card, Phase::flipped_card,
                           Phase::replaced_card});
}

Seat seat_after_turns(SeatSet playing, Seat dealer, int turns) noexcept {
  Seat seat = dealer;
  for (int steps = turns % playing.size(); steps >= 0; --steps) seat = playing.next_after(seat);
  return seat;
}

SeatSet seats_ahead(const Table& table) noexcept {
  SeatSet ahead;
  for (Seat seat = table.dealer; (seat = table.playing.next_after(seat)) != table.seat;) {
    ahead.insert(seat);
  }
  return ahead;
}

void check_fields(const Rules& rules, const Table& table) {
  const Phase phase = table.phase;
  require(can_occur(rules, phase), "this game has no phase {}", name_of(phase));
  check_presence("active", table.seat != Seat::none,
                 !is_one_of(phase, {Phase::opening_card, Phase::over}), phase);
  check_presence("drawn", table.drawn != Card::none, phase == Phase::holding, phase);
  check_presence(
      "slot", table.slot != Slot::none,
      is_one_of(phase, {Phase::tee_card, Phase::flipped_card, Phase::replaced_card, Phase::reveal}),
      phase);
  require(table.seat == Seat::none || table.playing.contains(table.seat),
          "{} is not playing this hole", player(table.seat));
  for (const Seat seat : rules.seats()) {
    require(phase == Phase::cut || table.cut[seat] == Card::none,
            "cut must hold no card in the phase {}", name_of(phase));
    require(dealt_seats(table).contains(seat) || opened_slots(rules, table, seat).empty(),
            "{} is not playing this hole, but has cards face up or seen", player(seat));
  }
  if (table.slot == Slot::none) return;
  // The card that replaces another lies in its slot already.
  const bool replaced = phase == Phase::replaced_card;
  const bool laid = replaced && rules.options().lay_face_down;
  const bool down = table.grids[table.seat].face_down().contains(table.slot);
  require(down == (laid || !replaced), "the card in slot {} is face {}", to_int(table.slot),
          down ? "down" : "up");
  require(table.seen[table.seat].contains(table.slot) == laid, "the card in slot {} has {} seen",
          to_int(table.slot), laid ? "not been" : "already been");
}

void check_course_of_play(const Rules& rules, const Table& table) {
  check_top(rules, table);
  for (const Seat seat : {table.dealer, table.out}) {
    require(seat == Seat::none || dealt_seats(table).contains(seat), "{} is not playing this hole",
            player(seat));
  }
  require(rules.options().restock || !table.restocked, "these rules never make a new stock");
  if (table.phase == Phase::cut) check_cut(rules, table);
  if (!has_turns_behind(rules, table.phase)) {
    check_before_turns(rules, table);
    return;
  }
  require(table.out == Seat::none || rules.options().knock || table.grids[table.out].all_face_up(),
          "{} is out, but has a card face down", player(table.out));
  if (is_in_turn(rules, table.phase)) {
    check_turn(rules, table);
  } else if (table.playing.size() > 1) {  // Or else retirements ended the hole, at any point.
    check_hole_end(rules, table);
  }
}

void check_play_so_far(const Rules& rules, const Table& table) {
  // Last shots are played past the turn limit, but take no more than one round.
  const int most = (rules.turn_limit() + 1) * table.playing.size();
  require(rules.turn_limit() == 0 || std::cmp_less_equal(table.turns - table.retired_turns, most),
          "the turn limit does not allow {} turns on a hole", table.turns);
  // A playoff's scores count towards no total, and are taken as given.
  for (const Seat seat : table.playing.only_if(table.hole < table.scorecard.holes())) {
    const int strokes = hole_score(rules, table.grids, table.out, table.playing, seat);
    require(strokes == table.scorecard.score(table.hole, seat),
            "{}'s grid scores {}, which is not in the last row of scores", player(seat), strokes);
  }
}

}  // namespace cardgolf::grid::reading
