#include "positions/reading.hpp"

#include <algorithm>
#include <limits>

#include "text/names.hpp"

namespace cardgolf::positions {
namespace {

using Rows = std::vector<std::vector<int>>;

std::vector<int> read_numbers(const json::Node& list, int count, int least, int most) {
  std::vector<int> numbers;
  for (const json::Node& item : list.items(count)) numbers.push_back(item.integer(least, most));
  return numbers;
}

Rows spread_over_holes(std::vector<int> totals, int holes) {
  Rows rows(holes);
  for (int hole = 0; hole < holes; ++hole) {
    for (int& total : totals) {
      rows[hole].push_back(total / (holes - hole));
      total -= rows[hole].back();
    }
  }
  return rows;
}

}  // namespace

void check_typed_keys(const json::Node& view, std::initializer_list<std::string_view> table_keys) {
  if (view.find("format")) return;
  std::vector<std::string_view> keys{"rules",  "seat",    "to_move", "phase",
                                     "active", "hole",    "scores",  "totals",
                                     "places", "winners", "legal",   "last_hole"};
  keys.insert(keys.end(), table_keys);
  view.allow_only(keys);
}

Seat read_seat(const json::Node& view, std::string_view key, int players) {
  const auto node = view.given(key);
  return node ? static_cast<Seat>(node->integer(0, players - 1)) : Seat::none;
}

Seating read_seating(const json::Node& view, int players) {
  if (const auto version = view.find("format")) json::check_format(*version);
  Seating seating{Seat::none, Seat::none, read_seat(view, "active", players), std::nullopt};
  if (const auto node = view.given("seat")) {
    seating.viewer = static_cast<Seat>(node->integer(to_int(Seat::referee), players - 1));
    if (seating.viewer == Seat::chance || seating.viewer == Seat::over) {
      node->expected("a seat, -3 for a spectator or -4 for the referee");
    }
  }
  if (const auto node = view.given("phase")) {
    seating.phase = static_cast<Phase>(node->choice(text::phases));
  }
  if (const auto node = view.given("to_move")) {
    seating.to_move = static_cast<Seat>(node->integer(to_int(Seat::over), players - 1));
  } else if (seating.phase >= Phase::over) {
    seating.to_move = seating.phase == Phase::over ? Seat::over : Seat::chance;
  } else {
    seating.to_move =
        std::max(seating.active == Seat::none ? seating.viewer : seating.active, Seat{0});
  }
  if (seating.viewer == Seat::none) seating.viewer = std::max(seating.to_move, Seat{0});
  if (seating.to_move >= Seat{0}) seating.active = seating.to_move;
  if (seating.to_move == Seat::over && !seating.phase) seating.phase = Phase::over;
  return seating;
}

void check_seating(const Seating& seating, Phase phase) {
  require((seating.to_move == Seat::chance) == is_chance(phase) &&
              (seating.to_move == Seat::over) == (phase == Phase::over),
          "to_move cannot be {} in the phase {}", to_int(seating.to_move),
          text::phases[to_int(phase)]);
}

Rows read_score_rows(const json::Node& view, int players, int holes, ScoreRange range) {
  std::vector<int> totals(players);
  const auto given_totals = view.given("totals");
  if (given_totals) {
    totals = read_numbers(*given_totals, players, holes * range.least, holes * range.most);
  }
  Rows rows;
  if (const auto scores = view.given("scores")) {
    for (const json::Node& row : scores->items(0, holes)) {
      rows.push_back(read_numbers(row, players, range.least, range.most));
    }
  } else if (const auto hole = view.given("hole")) {
    rows = spread_over_holes(totals, hole->integer(0, holes - 1));
  }
  for (int seat = 0; given_totals && seat < players; ++seat) {
    int sum = 0;
    for (const auto& row : rows) sum += std::clamp(row[seat], range.least, range.most);
    require(sum == totals[seat],
            "Player {}'s total of {} does not fit the {} finished holes; say which hole it is",
            seat + 1, totals[seat], rows.size());
  }
  return rows;
}

void check_implied(const json::Node& view, std::string_view key, int implied) {
  const auto node = view.given(key);
  if (!node) return;
  const int given = node->integer(0, std::numeric_limits<int>::max());
  require(given == implied, "{} is {}, but the rest of the view makes it {}", key, given, implied);
}

}  // namespace cardgolf::positions
