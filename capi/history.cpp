// Events, undo, saving and labels.
#include "base/limits.hpp"
#include "handles.hpp"
#include "records/record.hpp"
#include "views/view_json.hpp"

using namespace cardgolf;
using namespace cardgolf::capi;

namespace {

template <GameState State>
std::span<const Event> events_since(const Match<State>& match, int32_t since) {
  const std::span<const Event> events = match.history().events(match.rules());
  require(since >= 0 && since <= std::ssize(events));
  return events.subspan(since);
}

}  // namespace

int32_t cardgolf_game_event_count(const cardgolf_game* game) {
  return with_match(
      game, [](const auto& match) { return static_cast<int32_t>(events_since(match, 0).size()); });
}

int32_t cardgolf_game_events(const cardgolf_game* game, int32_t viewer, int32_t since,
                             cardgolf_event* events, int32_t capacity) {
  return with_match(game, [&](const auto& match) {
    const Seat seat = to_viewer(match.rules(), viewer);
    const std::span<const Event> all = events_since(match, since);
    return output(all, events, capacity, [&](const Event& secret) {
      const Event event = redact(secret, seat);
      return cardgolf_event{.sequence = since + static_cast<int32_t>(&secret - all.data()),
                            .kind = to_int(event.kind),
                            .seat = to_int(event.seat),
                            .from = event.from,
                            .to = event.to,
                            .slot = event.slot,
                            .card = event.card,
                            .value = event.value,
                            .detail = event.detail};
    });
  });
}

int32_t cardgolf_game_events_json(const cardgolf_game* game, int32_t viewer, int32_t since,
                                  char* buffer, int32_t capacity) {
  return with_match(game, [&](const auto& match) {
    const Seat seat = to_viewer(match.rules(), viewer);
    return output(events_json(events_since(match, since), since, seat), buffer, capacity);
  });
}

int32_t cardgolf_game_undo(cardgolf_game* game) {
  return with_match(game, [](auto& match) { match.undo(); });
}

int32_t cardgolf_game_moves(const cardgolf_game* game, int32_t* moves, int32_t capacity) {
  return with_match(game, [&](const auto& match) {
    return output_ids(match.history().moves(), moves, capacity);
  });
}

int32_t cardgolf_game_save(const cardgolf_game* game, char* buffer, int32_t capacity) {
  return with_match(game, [&](const auto& match) {
    return output(write_record(*game->ruleset, match.state(), match.history()), buffer, capacity);
  });
}

int32_t cardgolf_game_set_name(cardgolf_game* game, int32_t seat, const char* text,
                               int32_t length) {
  return with_match(game, [&](auto& match) -> int32_t {
    const std::string_view name = input(text, length);
    std::string& stored = match.labels().names[to_int(to_seat(match.rules(), seat))];
    if (name.size() > limits::name_bytes) return CARDGOLF_TOO_LARGE;
    if (name.find('\0') != std::string_view::npos || !json::is_utf8(name))
      return CARDGOLF_BAD_INPUT;
    stored = name;
    return CARDGOLF_OK;
  });
}

int32_t cardgolf_game_name(const cardgolf_game* game, int32_t seat, char* buffer,
                           int32_t capacity) {
  return with_match(game, [&](const auto& match) {
    const Seat player = to_seat(match.rules(), seat);
    return output(match.history().labels().names[to_int(player)], buffer, capacity);
  });
}

int32_t cardgolf_game_set_meta(cardgolf_game* game, const char* json, int32_t length, char* message,
                               int32_t capacity) {
  return guard({message, capacity}, [&] {
    std::visit([&](auto& match) { match.labels().meta = read_meta(input(json, length)); },
               required(game).match);
  });
}

int32_t cardgolf_game_meta(const cardgolf_game* game, char* buffer, int32_t capacity) {
  return with_match(game, [&](const auto& match) {
    const std::string_view meta = match.history().labels().meta;
    return output(meta.empty() ? "null" : meta, buffer, capacity);
  });
}
