#include "records/claims.hpp"

#include <cstddef>
#include <limits>
#include <type_traits>
#include <vector>

#include "base/format.hpp"
#include "text/move_text.hpp"
#include "views/knowledge.hpp"

namespace cardgolf::claims {
namespace {

using json::Node;

constexpr int most_items = 1000;

int any_integer(const Node& node) {
  return node.integer(-std::numeric_limits<int>::max(), std::numeric_limits<int>::max());
}

/// What a score was earned with, since the table has moved on to the next hole.
std::string basis(const grid::Rules& rules, const grid::State& state, Seat seat) {
  const grid::Variant& variant = rules.variant();
  std::string cards = " for";
  for (const grid::Slot slot : variant.all_slots()) {
    cards.append(to_int(slot) == variant.columns() ? " / " : " ")
        .append(text::card_text(variant, state.last_grid(seat)[slot]));
  }
  return cards;
}

std::string basis(const golf_go::Rules& /*rules*/, const golf_go::State& state, Seat seat) {
  return format(" for {} strokes on a par {}",
                detail::Access::table(state).last_balls.strokes[seat],
                state.par(state.holes_scored() - 1));
}

std::string score_text(std::optional<int> score) {
  return score ? std::to_string(*score) : "no score";
}

[[noreturn]] void wrong_row_count(const Node& rows, int finished) {
  throw Error(Status::wrong_score, format("The length of {} is {}, but the moves make it {}.",
                                          rows.path(), rows.array().size(), finished));
}

std::string players(SeatSet seats) {
  std::vector<std::string> names;
  for (const Seat seat : seats) names.push_back(text::player(seat));
  return seats.empty() ? "nobody" : join(names, " and ");
}

void check_winning_seats(const Node& claim, SeatSet winners, SeatSet seats) {
  SeatSet claimed;
  for (const Node& item : claim.items(0, most_items)) {
    const int seat = any_integer(item);
    if (seat < 0 || seat >= seats.size()) {
      throw Error(Status::wrong_winners,
                  format("The record has seat {} winning, but the seats are 0 to {}.", seat,
                         seats.size() - 1));
    }
    claimed.insert(static_cast<Seat>(seat));
  }
  if (claimed == winners) return;
  throw Error(Status::wrong_winners,
              format("The record has {} winning, but {}.", players(claimed),
                     winners.empty() ? "the game is not over" : "it is " + players(winners)));
}

}  // namespace

template <GameState State>
void check_seat(const Node& claim, const State& state) {
  const int seat = any_integer(claim);
  if (seat == to_int(state.to_move())) return;
  const bool chance = is_chance(state.phase());
  if (chance && seat >= 0 && seat == to_int(detail::Access::table(state).seat)) return;
  throw Error(Status::wrong_seat,
              format("The record gives this move to seat {}, but it is for {} (seat {}).", seat,
                     chance ? "chance" : text::player(state.to_move()), to_int(state.to_move())));
}

template <GameState State>
void check_legal(const Node& claim, const typename State::Rules& rules, const State& state,
                 MoveReader& reader, Status if_false) {
  const MoveSet legal = state.legal_moves(rules);
  MoveSet missing = legal;
  for (std::size_t index = 0; index < claim.array().size(); ++index) {
    const Node item = claim.item(index);
    const std::optional<Move> move = reader.read(rules, item.text());
    if (!move || !legal.contains(*move)) {
      throw Error(if_false,
                  format("The record lists {} as legal, but it is not.", item.describe()));
    }
    missing.erase(*move);
  }
  if (missing.empty()) return;
  throw Error(if_false, format("The record does not list \"{}\" as legal, but it is.",
                               text::move_text(rules, missing[0])));
}

template <GameState State>
std::optional<int> true_score(const State& state, int hole, Seat seat) {
  if constexpr (std::is_same_v<State, grid::State>) {
    if (hole >= state.holes_scored()) return state.playoff_score(hole - state.holes_scored(), seat);
  }
  return state.has_score(hole, seat) ? std::optional(state.hole_score(hole, seat)) : std::nullopt;
}

template <GameState State>
bool shows_hole(const State& state, int hole) {
  const auto& table = detail::Access::table(state);
  return hole + 1 == holes_finished(table) && knows_last_hole(table);
}

template <GameState State>
void check_hole(const Record& record, const State& state, int hole) {
  const bool playoff = hole >= state.holes_scored();
  const std::optional<Node>& rows = playoff ? record.playoff_scores : record.scores;
  if (!rows) return;
  const int row = playoff ? hole - state.holes_scored() : hole;
  if (row > std::ssize(rows->array())) return;
  if (row == std::ssize(rows->array())) wrong_row_count(*rows, row + 1);
  const Node scores = rows->item(row);
  const int seats = record.rules->players();
  if (std::ssize(scores.array()) != seats) {
    throw Error(Status::wrong_score, format("The record has {} scores in {}, for {} players.",
                                            scores.array().size(), scores.path(), seats));
  }
  const auto& rules = std::get<typename State::Rules>(record.rules->rules);
  const bool known = shows_hole(state, hole);
  Seat seat{0};
  for (const Node& item : scores.items(seats)) {
    const auto claimed = item.is_null() ? std::nullopt : std::optional(any_integer(item));
    const std::optional<int> truth = true_score(state, hole, seat);
    if (claimed != truth) {
      throw Error(
          Status::wrong_score,
          format("The record gives {} {} on {}hole {}, but the rules give {}{}.",
                 text::player(seat), score_text(claimed), playoff ? "playoff " : "", row + 1,
                 score_text(truth), known && truth ? basis(rules, state, seat) : ""));
    }
    seat = static_cast<Seat>(to_int(seat) + 1);
  }
}

template <GameState State>
void check_row_counts(const Record& record, const State& state) {
  const auto check = [](const std::optional<Node>& rows, int finished) {
    if (rows && std::ssize(rows->array()) > finished) wrong_row_count(*rows, finished);
  };
  check(record.scores, state.holes_scored());
  check(record.playoff_scores, holes_finished(detail::Access::table(state)) - state.holes_scored());
}

template <GameState State>
void check_winners(const Record& record, const State& state) {
  const auto& rules = std::get<typename State::Rules>(record.rules->rules);
  if (record.winners) check_winning_seats(*record.winners, state.winners(rules), rules.seats());
}

template void check_seat(const Node&, const grid::State&);
template void check_seat(const Node&, const golf_go::State&);
template void check_legal(const Node&, const grid::Rules&, const grid::State&, MoveReader&, Status);
template void check_legal(const Node&, const golf_go::Rules&, const golf_go::State&, MoveReader&,
                          Status);
template void check_hole(const Record&, const grid::State&, int);
template void check_hole(const Record&, const golf_go::State&, int);
template void check_row_counts(const Record&, const grid::State&);
template void check_row_counts(const Record&, const golf_go::State&);
template void check_winners(const Record&, const grid::State&);
template void check_winners(const Record&, const golf_go::State&);
template std::optional<int> true_score(const grid::State&, int, Seat);
template std::optional<int> true_score(const golf_go::State&, int, Seat);
template bool shows_hole(const grid::State&, int);
template bool shows_hole(const golf_go::State&, int);

}  // namespace cardgolf::claims
