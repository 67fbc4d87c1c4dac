#include "positions/reading.hpp"

#include <algorithm>
#include <limits>
#include <string>

#include "text/names.hpp"

namespace cardgolf::positions {

View::View(const json::Node& view, Names table_keys, Names occasional_keys, Pinned pinned)
    : Node(view), typed_(!find("format")), pinned_(pinned) {
  std::vector<std::string_view> keys{"seat",   "to_move", "phase",   "active", "hole",     "scores",
                                     "totals", "places",  "winners", "legal",  "last_hole"};
  keys.insert(keys.end(), table_keys.begin(), table_keys.end());
  if (!typed_) json::check_format(at("format"));
  whole_ = !typed_ && std::ranges::all_of(keys, [&](auto key) { return find(key).has_value(); });
  keys.insert(keys.begin(), {"rules", "retired"});
  keys.insert(keys.end(), occasional_keys.begin(), occasional_keys.end());
  check_keys(view, keys);
}

std::vector<json::Node> items_at(const json::Node& object, std::string_view key, int most) {
  const auto list = object.given(key);
  return list ? list->items(0, most) : std::vector<json::Node>();
}

void check_implied(const json::Node& number, std::optional<int> implied) {
  if (number.is_null()) return;
  const int given =
      number.integer(std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
  if (given == implied) return;
  require(false, "{} is {}, but the rest of the view makes it {}", number.path(), given,
          implied ? std::to_string(*implied) : "null");
}

void check_implied(const json::Node& object, std::string_view key, std::optional<int> implied) {
  if (const auto number = object.find(key)) check_implied(*number, implied);
}

Seat read_seat(const json::Node& object, std::string_view key, int players) {
  const auto node = object.given(key);
  return node ? static_cast<Seat>(node->integer(0, players - 1)) : Seat::none;
}

std::vector<Seat> read_seats(const json::Node& object, std::string_view key, int players) {
  std::vector<Seat> seats;
  for (const json::Node& item : items_at(object, key, players)) {
    const auto seat = static_cast<Seat>(item.integer(0, players - 1));
    require(std::ranges::count(seats, seat) == 0, "{} has seat {} twice", key, to_int(seat));
    seats.push_back(seat);
  }
  return seats;
}

Seating read_seating(const json::Node& view, int players) {
  SeatSet remaining = SeatSet::first(players);
  for (const Seat seat : read_seats(view, "retired", players)) remaining.erase(seat);
  const auto or_first = [&](Seat seat) {
    if (seat >= Seat{0}) return seat;
    return remaining.empty() ? Seat{0} : remaining[0];
  };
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
  } else if (seating.phase == Phase::over) {
    seating.to_move = Seat::over;
  } else if (seating.phase && is_chance(*seating.phase)) {
    seating.to_move = Seat::chance;
  } else {
    seating.to_move = or_first(seating.active == Seat::none ? seating.viewer : seating.active);
  }
  if (seating.viewer == Seat::none) seating.viewer = or_first(seating.to_move);
  if (seating.to_move >= Seat{0}) {
    check_implied(view, "active", to_int(seating.to_move));
    seating.active = seating.to_move;
  }
  if (seating.to_move == Seat::over && !seating.phase) seating.phase = Phase::over;
  return seating;
}

void check_seating(const Seating& seating, Phase phase) {
  require((seating.to_move == Seat::chance) == is_chance(phase) &&
              (seating.to_move == Seat::over) == (phase == Phase::over),
          "to_move cannot be {} in the phase {}", to_int(seating.to_move), name_of(phase));
}

bool is_one_of(Phase phase, std::initializer_list<Phase> phases) noexcept {
  return std::ranges::find(phases, phase) != phases.end();
}

std::string_view name_of(Phase phase) noexcept { return text::phases[to_int(phase)]; }

void check_presence(std::string_view key, bool present, bool needed, Phase phase) {
  require(present == needed, "{} must {} in the phase {}", key, needed ? "be given" : "be null",
          name_of(phase));
}

}  // namespace cardgolf::positions
