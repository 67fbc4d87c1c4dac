#include "verifier/scored_hole.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/format.hpp"
#include "records/claims.hpp"
#include "text/move_text.hpp"

namespace cardgolf::verifier {
namespace {

template <GameState State>
int last_hole(const State& state) {
  return holes_finished(detail::Access::table(state)) - 1;
}

std::vector<int> column_scores(const grid::Variant& variant, grid::Grid cards) {
  std::vector<int> scores(variant.columns());
  for (int column = 0; column < variant.columns(); ++column) {
    scores[column] = column_score(variant, cards, column);
  }
  return scores;
}

std::string workings(const grid::Rules& rules, const grid::State& state, Seat seat) {
  const grid::Variant& variant = rules.variant();
  const grid::Grid cards = state.last_grid(seat);
  std::string line;
  for (const grid::Slot slot : variant.all_slots()) {
    line += format("{} {:>2}", to_int(slot) == variant.columns() ? " /" : "",
                   variant.name(cards[slot]));
  }
  line += "  columns";
  for (const int strokes : column_scores(variant, cards)) line += format(" {}", strokes);
  for_each_bonus(variant, cards, [&](grid::Card rank, int columns, int strokes) {
    line += format(", bonus {} for {} columns of {}", strokes, columns, variant.name(rank));
  });
  return line;
}

int last_strokes(const golf_go::State& state, Seat seat) {
  return detail::Access::table(state).last_balls.strokes[seat];
}

std::string workings(const golf_go::Rules& /*rules*/, const golf_go::State& state, Seat seat) {
  const int hole = last_hole(state);
  const bool capped = last_strokes(state, seat) - state.par(hole) > state.hole_score(hole, seat);
  return format(" {} strokes on a par {}{}", last_strokes(state, seat), state.par(hole),
                capped ? ", past the stroke cap" : "");
}

void write_workings(json::Writer& out, const grid::Rules& rules, const grid::State& state,
                    Seat seat) {
  struct Bonus {
    int card;
    int columns;
    int strokes;
  };
  const grid::Variant& variant = rules.variant();
  const grid::Grid cards = state.last_grid(seat);
  std::vector<Bonus> bonuses;
  for_each_bonus(variant, cards, [&](grid::Card rank, int columns, int strokes) {
    bonuses.push_back({variant.number(rank), columns, strokes});
  });
  out.key("grid").numbers(variant.all_slots(),
                          [&](grid::Slot slot) { return variant.number(cards[slot]); });
  out.key("columns").numbers(column_scores(variant, cards));
  out.key("bonuses").array(bonuses, [&](const Bonus& bonus) {
    out.object([&] {
      out.key("card").number(bonus.card);
      out.key("columns").number(bonus.columns);
      out.key("strokes").number(bonus.strokes);
    });
  });
}

void write_workings(json::Writer& out, const golf_go::Rules& /*rules*/, const golf_go::State& state,
                    Seat seat) {
  out.key("strokes").number(last_strokes(state, seat));
}

template <GameState State>
SeatSet scored_seats(const typename State::Rules& rules, const State& state) {
  return rules.seats().where(
      [&](Seat seat) { return claims::true_score(state, last_hole(state), seat).has_value(); });
}

}  // namespace

template <GameState State>
std::optional<int> claimed_score(const Record& record, const State& state, int hole, Seat seat) {
  const auto item = [](const std::optional<json::Node>& list, int index) {
    const bool there = list && list->is<json::Array>() && index < std::ssize(list->array());
    return there ? std::optional(list->item(static_cast<std::size_t>(index))) : std::nullopt;
  };
  const auto row = hole < state.holes_scored()
                       ? item(record.scores, hole)
                       : item(record.playoff_scores, hole - state.holes_scored());
  const auto cell = item(row, to_int(seat));
  const auto score = cell ? cell->whole() : std::nullopt;
  if (!score || !std::in_range<int>(*score)) return std::nullopt;
  return static_cast<int>(*score);
}

template <GameState State>
std::string scored_text(const Record& record, const State& state) {
  const auto& rules = std::get<typename State::Rules>(record.rules->rules);
  const int hole = last_hole(state);
  std::string lines = hole < state.holes_scored() ? format("Hole {}, as it was scored", hole + 1)
                                                  : format("Playoff hole {}, as it was scored",
                                                           hole + 1 - state.holes_scored());
  for (const Seat seat : scored_seats(rules, state)) {
    const int score = claims::true_score(state, hole, seat).value_or(0);
    const std::optional<int> claimed = claimed_score(record, state, hole, seat);
    lines += format("\n{}:{}, score {}", text::player(seat), workings(rules, state, seat), score);
    if (claimed && claimed != score) lines += format(", but the record has {}", *claimed);
  }
  return lines;
}

template <GameState State>
void write_scored(json::Writer& out, const Record& record, const State& state) {
  const auto& rules = std::get<typename State::Rules>(record.rules->rules);
  const int hole = last_hole(state);
  out.object([&] {
    out.key("hole").number(hole);
    out.key("playoff").boolean(hole >= state.holes_scored());
    if constexpr (std::is_same_v<State, golf_go::State>) out.key("par").number(state.par(hole));
    out.key("seats").array(scored_seats(rules, state), [&](Seat seat) {
      out.object([&] {
        const std::optional<int> claimed = claimed_score(record, state, hole, seat);
        out.key("seat").number(to_int(seat));
        out.key("claimed").raw(claimed ? std::to_string(*claimed) : "null");
        out.key("score").number(claims::true_score(state, hole, seat).value_or(0));
        write_workings(out, rules, state, seat);
      });
    });
  });
}

template std::optional<int> claimed_score(const Record&, const grid::State&, int, Seat);
template std::string scored_text(const Record&, const grid::State&);
template std::string scored_text(const Record&, const golf_go::State&);
template void write_scored(json::Writer&, const Record&, const grid::State&);
template void write_scored(json::Writer&, const Record&, const golf_go::State&);

}  // namespace cardgolf::verifier
