#include "records/claims.hpp"

#include <algorithm>
#include <limits>

#include "base/format.hpp"
#include "json/parts.hpp"
#include "text/move_text.hpp"
#include "text/names.hpp"
#include "views/view_json.hpp"

namespace cardgolf::claims {
namespace {

using json::Node;

constexpr int most_items = 1000;

int any_integer(const Node& node) {
  return node.integer(-std::numeric_limits<int>::max(), std::numeric_limits<int>::max());
}

/// A short list in full; anything else as Node::describe() gives it.
std::string brief(const Node& node) {
  constexpr std::size_t longest = 12;
  if (!node.is<json::Array>() || node.array().size() > longest) return node.describe();
  std::vector<std::string> items;
  for (const json::Value& item : node.array()) items.push_back(Node(item).describe());
  return "[" + join(items) + "]";
}

[[noreturn]] void differs(const Node& claim, const Node& truth) {
  throw Error(Status::wrong_state, format("The record gives {} as {}, but it is {}.", claim.path(),
                                          brief(claim), brief(truth)));
}

bool same_scalar(const Node& claim, const Node& truth) {
  if (claim.kind() != truth.kind()) return false;
  if (claim.is<std::string>()) return same_word(claim.text(), truth.text());
  if (claim.is<bool>()) return claim.boolean() == truth.boolean();
  return claim.whole() == truth.whole();
}

/// A view lists only the spots that a ball has landed on; the others were landed on 0 times.
Node true_member(const Node& claim, const json::Member& member, const Node& truth,
                 std::string_view key) {
  static const json::Value no_landings = json::parse("0");
  if (std::optional<Node> known = truth.find(member.key)) return std::move(*known);
  if (same_word(key, "landings") &&
      find_word(Names(text::lies).first(golf_go::landing_count), member.key))
    return Node(no_landings);
  claim.child(member).fail("the referee's view has no such key");
}

/// Whether these are lists of seats or cards that have no order.
bool is_unordered(std::string_view key, const Node& truth) {
  static constexpr auto keys =
      text::names("winners", "playing", "hands", "course_left", "ruled_out");
  const json::Array& items = truth.array();
  return !items.empty() && !truth.item(0).is<json::Array>() && find_word(keys, key);
}

void check_same_items(const Node& claim, const Node& truth) {
  for (const json::Value& item : truth.array()) {
    const auto same = [&](const json::Value& other) {
      return same_scalar(Node(item), Node(other));
    };
    if (std::ranges::count_if(claim.array(), same) != std::ranges::count_if(truth.array(), same))
      differs(claim, truth);
  }
}

/// An object may leave keys out; a list must be whole. `key` is the last on the way to `claim`.
void check_part(const Node& claim, const Node& truth, std::string_view key) {
  if (claim.is<json::Object>() && truth.is<json::Object>()) {
    for (const json::Member& member : claim.object()) {
      check_part(claim.child(member), true_member(claim, member, truth, key), member.key);
    }
  } else if (claim.is<json::Array>() && truth.is<json::Array>()) {
    const auto size = static_cast<int>(truth.array().size());
    if (std::ssize(claim.array()) != size) differs(claim, truth);
    if (is_unordered(key, truth)) {
      check_same_items(claim, truth);
      return;
    }
    int index = 0;
    for (const Node& item : claim.items(size)) check_part(item, Node(truth.array()[index++]), key);
  } else if (!same_scalar(claim, truth)) {
    differs(claim, truth);
  }
}

/// Empty for a seat that sat the hole out.
template <GameState State>
std::optional<int> true_score(const State& state, int hole, Seat seat) {
  if constexpr (std::is_same_v<State, grid::State>) {
    if (hole >= state.holes_scored()) return state.playoff_score(hole - state.holes_scored(), seat);
  }
  return state.has_score(hole, seat) ? std::optional(state.hole_score(hole, seat)) : std::nullopt;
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

void check_row_count(const std::optional<Node>& rows, int finished) {
  if (!rows || std::ssize(rows->array()) == finished) return;
  throw Error(Status::wrong_score, format("The length of {} is {}, but the moves make it {}.",
                                          rows->path(), rows->array().size(), finished));
}

std::string players(SeatSet seats) {
  std::vector<std::string> names;
  for (const Seat seat : seats) names.push_back(text::player(seat));
  return seats.empty() ? "nobody" : join(names, " and ");
}

void check_winners(const Node& claim, SeatSet winners, SeatSet seats) {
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
std::string referee_view(json::Object keys, const Ruleset& ruleset, const State& state) {
  json::PartWriter out(keys);
  write_view(out, ruleset,
             Knowledge(std::get<typename State::Rules>(ruleset.rules), state, Seat::referee));
  return out.finish();
}

template <GameState State>
void check_after(const Node& claim, const Ruleset& ruleset, const State& state) {
  const auto& rules = std::get<typename State::Rules>(ruleset.rules);
  json::PartMatcher matcher(claim.value());
  write_view(matcher, ruleset, Knowledge(rules, state, Seat::referee));
  if (matcher.matched()) return;

  // It is false, or true in another spelling or order.
  MoveReader reader;
  const json::Value view = json::parse(referee_view(claim.object(), ruleset, state));
  for (const json::Member& member : claim.object()) {
    if (same_word(member.key, "legal")) {
      check_legal(claim.child(member), rules, state, reader, Status::wrong_state);
    } else {
      check_part(claim.child(member), true_member(claim, member, Node(view), ""), member.key);
    }
  }
}

template <GameState State>
void check_hole(const Record& record, const State& state, int hole) {
  const bool playoff = hole >= state.holes_scored();
  const std::optional<Node>& rows = playoff ? record.playoff_scores : record.scores;
  if (!rows) return;
  const int row = playoff ? hole - state.holes_scored() : hole;
  if (row >= std::ssize(rows->array())) check_row_count(rows, row + 1);
  const Node scores = rows->item(row);
  const int seats = record.rules->players();
  if (std::ssize(scores.array()) != seats) {
    throw Error(Status::wrong_score, format("The record has {} scores in {}, for {} players.",
                                            scores.array().size(), scores.path(), seats));
  }
  const auto& rules = std::get<typename State::Rules>(record.rules->rules);
  const auto& table = detail::Access::table(state);
  const bool known = hole + 1 == holes_finished(table) && knows_last_hole(table);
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
void check_result(const Record& record, const State& state) {
  const auto& rules = std::get<typename State::Rules>(record.rules->rules);
  check_row_count(record.scores, state.holes_scored());
  check_row_count(record.playoff_scores,
                  holes_finished(detail::Access::table(state)) - state.holes_scored());
  if (record.winners) check_winners(*record.winners, state.winners(rules), rules.seats());
}

template void check_seat(const Node&, const grid::State&);
template void check_seat(const Node&, const golf_go::State&);
template void check_legal(const Node&, const grid::Rules&, const grid::State&, MoveReader&, Status);
template void check_legal(const Node&, const golf_go::Rules&, const golf_go::State&, MoveReader&, Status);
template std::string referee_view(json::Object, const Ruleset&, const grid::State&);
template std::string referee_view(json::Object, const Ruleset&, const golf_go::State&);
template void check_after(const Node&, const Ruleset&, const grid::State&);
template void check_after(const Node&, const Ruleset&, const golf_go::State&);
template void check_hole(const Record&, const grid::State&, int);
template void check_hole(const Record&, const golf_go::State&, int);
template void check_result(const Record&, const grid::State&);
template void check_result(const Record&, const golf_go::State&);

}  // namespace cardgolf::claims
