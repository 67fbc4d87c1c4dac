#include "cli/play/seating.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>

#include "base/format.hpp"
#include "base/words.hpp"
#include "cli/library.hpp"
#include "json/node.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli {
namespace {

constexpr std::string_view meta_key = "cardgolf_play";
constexpr std::string_view human = "human";
constexpr std::string_view seat_kinds =
    "one of random, easy, medium, expert, human, master or skill:0 to skill:100";

/// Where the colon of ":NAME" is in a --seat, if it has one.
std::size_t name_colon(std::string_view argument) {
  const std::size_t colon = argument.find(':');
  const bool has_skill =
      colon != std::string_view::npos && Strength::is_skill(argument.substr(0, colon));
  return has_skill ? argument.find(':', colon + 1) : colon;
}

/// "Expert", or "Expert 2" in the second seat if there are several. A human has none.
std::string default_name(const Levels& levels, int seat) {
  const std::optional<Strength>& bot = levels[seat];
  if (!bot) return "";
  const bool alone = std::ranges::count(levels, bot) == 1;
  if (bot->skill) return format("Skill {}{}", *bot->skill, alone ? "" : format(" ({})", seat + 1));
  std::string name = bot->text();
  name[0] = static_cast<char>(std::toupper(name[0]));
  return alone ? name : format("{} {}", name, seat + 1);
}

int first_seat_in_play(const cardgolf_game* game, int players) {
  const auto view = filled<cardgolf_view>(cardgolf_game_view, game, CARDGOLF_SPECTATOR);
  int seat = 0;
  while (seat + 1 < players &&
         std::count(view.retired, view.retired + view.retired_count, seat) > 0)
    ++seat;
  return seat;
}

/// Other keys of the meta stay.
void store(cardgolf_game* game, const Levels& levels) {
  const json::Value old = json::parse(text_of(cardgolf_game_meta, game));
  const json::Node others(old);
  json::Writer out;
  out.object([&] {
    for (const json::Member& member :
         others.is<json::Object>() ? others.object() : json::Object()) {
      if (member.key != meta_key) out.member(member);
    }
    out.key(meta_key).object([&] {
      out.key("seats").array(levels, [&](const std::optional<Strength>& bot) {
        out.word(bot ? bot->text() : std::string(human));
      });
    });
  });
  const std::string meta = out.finish();
  with_message("meta", [&](char* message, std::int32_t capacity) {
    return cardgolf_game_set_meta(game, meta.c_str(), -1, message, capacity);
  });
}

}  // namespace

std::optional<Levels> stored_seats(const cardgolf_game* game, int players) {
  const json::Value value = json::parse(text_of(cardgolf_game_meta, game));
  const json::Node meta(value, "meta");
  const auto ours = meta.is<json::Object>() ? meta.given(meta_key) : std::nullopt;
  if (!ours) return std::nullopt;
  Levels levels;
  for (const json::Node& seat : ours->at("seats").items(players)) {
    const std::string kind = seat.text();
    levels.push_back(Strength::parse(kind));
    if (!levels.back() && !same_word(kind, human)) {
      seat.expected(seat_kinds);
    }
  }
  return levels;
}

Levels take_seats(cardgolf_game* game, int players, std::vector<std::string> arguments) {
  if (arguments.empty()) {
    arguments.assign(players, "medium");
    arguments[first_seat_in_play(game, players)] = "human";
  }
  if (std::ssize(arguments) != players) {
    throw Failure(
        format("give one --seat for each of the {} players, not {}", players, arguments.size()));
  }
  Levels levels;
  for (const std::string& argument : arguments) {
    const std::string kind = argument.substr(0, name_colon(argument));
    levels.push_back(Strength::parse(kind));
    if (!levels.back() && !same_word(kind, human)) {
      throw Failure(format("--seat {}: expected {}, and then :NAME if you like",
                           json::quote(argument), seat_kinds));
    }
  }
  const Levels before = stored_seats(game, players).value_or(Levels(players));
  for (int seat = 0; seat < players; ++seat) {
    const std::size_t colon = name_colon(arguments[seat]);
    std::string name = text_of(cardgolf_game_name, game, seat);
    if (colon != std::string::npos) {
      name = trimmed(arguments[seat].substr(colon + 1));
    } else if (name.empty() || name == default_name(before, seat)) {
      name = default_name(levels, seat);
    }
    check(cardgolf_game_set_name(game, seat, name.c_str(), -1),
          "a name is UTF-8 of at most 256 bytes", "--seat");
  }
  store(game, levels);
  return levels;
}

}  // namespace cardgolf::cli
