#include "cli/scorecard/players.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <variant>
#include <vector>

#include "base/format.hpp"
#include "base/words.hpp"
#include "cli/numbers.hpp"
#include "cli/scorecard/tally.hpp"

namespace cardgolf::cli {
namespace {

/// The column, or else the seats whose name is `typed`, or else those whose name starts so.
std::vector<int> seats_called(const Sheet& card, std::string_view typed) {
  const std::string wanted = folded(typed);
  std::vector<int> exact;
  std::vector<int> starting;
  for (int seat = 0; seat < card.players() && !wanted.empty(); ++seat) {
    const std::string name = folded(card.name(seat));
    if (name == wanted) exact.push_back(seat);
    if (name.starts_with(wanted)) starting.push_back(seat);
  }
  const int column = parse_int(typed).value_or(0);
  if (column >= 1 && column <= card.players()) return {column - 1};
  return exact.empty() ? starting : exact;
}

int typed_total(std::string_view typed) {
  const std::optional<int> total = same_word(typed, "e") ? 0 : signed_number(plain(typed));
  if (!total || *total < -largest_start || *total > largest_start) {
    throw Failure(format("a starting total is a number from -{0} to {0}", largest_start));
  }
  return *total;
}

/// Parts "Cy Young with 20" into the name and the total.
std::pair<std::string_view, std::optional<int>> name_and_start(std::string_view typed) {
  const auto words = split(typed, "");
  if (words.size() < 3 || !same_word(words[words.size() - 2], "with")) return {typed, std::nullopt};
  return {trimmed(typed.substr(0, words[words.size() - 2].data() - typed.data())),
          typed_total(words.back())};
}

/// The player of this name who has left this game or an earlier one, or else a new player.
int player_named(Scorebook& book, const Tally& tally, std::string_view name) {
  if (display_width(inert(name)) == 0) throw Failure("say who joins, as in: add Cy");
  check_typed_name(name);
  const auto has_name = [&](int player) { return folded(book.name(player)) == folded(name); };
  const std::vector<int> retired = tally.sheet().retired;
  for (const int seat : retired) {
    if (has_name(tally.players()[seat])) return tally.players()[seat];
  }
  if (std::ranges::any_of(tally.players(), has_name)) {
    throw Failure("someone on the card has that name; add an initial to tell them apart");
  }
  const auto known = static_cast<int>(book.names.size());
  for (int player = 0; player < known; ++player) {
    if (has_name(player)) return player;
  }
  if (known == most_names) throw Failure(format("a file has room for {} names", most_names));
  book.names.emplace_back(name);
  return known;
}

void remove_before_play(KeptGame& game, int seat, int game_kind) {
  if (std::ssize(game.players) == seat_range(game_kind).least) {
    throw Failure(format("that would leave too few players for {}; add someone first",
                         game_title(game_kind)));
  }
  game.players.erase(game.players.begin() + seat);
  if (game.first_dealer == seat) game.first_dealer.reset();
  if (game.first_dealer && *game.first_dealer > seat) --*game.first_dealer;
}

}  // namespace

void check_typed_name(std::string_view name) {
  check_name(name);
  if (name.find(',') != std::string_view::npos) {
    throw Failure("type one name at a time; the name command can give one that has a comma");
  }
}

std::pair<int, std::string> take_seat(const Sheet& card, std::string_view text, bool more) {
  const auto words = split(text, "");
  for (auto count = std::ssize(words) - (more ? 1 : 0); count > 0; --count) {
    const std::size_t end = words[count - 1].data() + words[count - 1].size() - text.data();
    const std::vector<int> seats = seats_called(card, text.substr(0, end));
    if (seats.size() == 1) return {seats.front(), std::string(trimmed(text.substr(end)))};
    if (!more) break;
  }
  throw Failure(format("name one player, or give their column from 1 to {}{}", card.players(),
                       more ? ", and then the new value" : ""));
}

void add_player(Scorebook& book, std::string_view typed) {
  KeptGame& game = book.games.back();
  Tally tally(book, game);
  if (tally.regular_holes_are_over()) {
    throw Failure("it is too late to join this game; type again, and then add the player");
  }
  const auto [name, start] = name_and_start(typed);
  const Arrival arrival = tally.arrival(player_named(book, tally, name), start);
  tally.take(arrival);
  if (!game.holes.empty()) {
    game.holes.back().steps.emplace_back(arrival);
  } else if (start) {
    throw Failure("a starting total is for a player who joins once play has begun");
  } else {
    game.players.push_back(arrival.player);
  }
}

void remove_player(Scorebook& book, std::string_view typed) {
  KeptGame& game = book.games.back();
  Tally tally(book, game);
  const Sheet card = tally.sheet();
  const int seat = take_seat(card, typed, false).first;
  const bool plays_off = card.playoff_owed && std::ranges::count(card.winners, seat) > 0;
  if (!card.winners.empty() && !plays_off) {
    throw Failure("this game is over for them; type again, and then remove the player");
  }
  if (game.holes.empty()) {
    remove_before_play(game, seat, card.game);
    return;
  }
  const Departure departure{tally.players()[seat]};
  tally.take(departure);
  game.latest_holes().back().steps.emplace_back(departure);
}

void fix_start(Scorebook& book, std::string_view typed) {
  const Tally tally(book, book.games.back());
  const auto [seat, total] = take_seat(tally.sheet(), typed, true);
  Arrival* latest = nullptr;
  for (KeptHole& hole : book.games.back().holes) {
    for (Step& step : hole.steps) {
      Arrival* const arrival = std::get_if<Arrival>(&step);
      if (arrival != nullptr && arrival->player == tally.players()[seat]) latest = arrival;
    }
  }
  if (latest == nullptr) throw Failure("only a player who joined late has a starting total");
  latest->start = typed_total(total);
}

}  // namespace cardgolf::cli
