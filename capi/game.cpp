// Making, copying and freeing games.
#include <memory>

#include "base/format.hpp"
#include "handles.hpp"
#include "positions/position.hpp"
#include "records/replay.hpp"

using namespace cardgolf;
using namespace cardgolf::capi;

namespace {

GameFlags to_flags(uint32_t bits) {
  require((bits & ~uint32_t{CARDGOLF_MANUAL_CHANCE | CARDGOLF_NO_HISTORY}) == 0, "unknown flag");
  return {.dealer = (bits & CARDGOLF_MANUAL_CHANCE) == 0,
          .history = (bits & CARDGOLF_NO_HISTORY) == 0};
}

/// A new game, once `begin(match)` has put it in its first position.
template <class Begin>
cardgolf_game* make_game(const SharedRules& ruleset, GameFlags flags, Begin begin) {
  auto game =
      std::make_unique<cardgolf_game>(cardgolf_game{ruleset, make_for<Match>(*ruleset, flags)});
  std::visit(begin, game->match);
  return game.release();
}

template <GameState State>
void load_into(Match<State>& match, const Record& record) {
  Replay<State> replay(record);
  if (const std::optional<Fault> fault = replay.run()) {
    throw Error(fault->status, format("moves[{}]: {}", fault->index, fault->message));
  }
  History<State> history(replay.origin(), replay.moves());
  history.labels() = record.labels;
  match.restore(replay.game(), record.seed.has_value(), &history);
}

}  // namespace

int32_t cardgolf_game_new(const cardgolf_rules* rules, uint64_t seed, uint32_t flags,
                          cardgolf_game** out) {
  return guard([&] {
    auto*& result = required(out);
    result = make_game(required(rules).ruleset, to_flags(flags),
                       [&](auto& match) { match.start(seed); });
  });
}

int32_t cardgolf_game_from_view(const char* json, int32_t length, uint64_t seed, uint32_t flags,
                                cardgolf_game** out, char* message, int32_t capacity) {
  return guard({message, capacity}, [&] {
    auto*& result = required(out);
    const GameFlags checked = to_flags(flags);
    const json::Value parsed = json::parse(input(json, length));
    const json::Node view(parsed);
    result = make_game(read_rules(view.at("rules")), checked, [&](auto& match) {
      match.start_at(read_position(match.rules(), view).sample(seed), seed);
    });
  });
}

int32_t cardgolf_game_load(const char* json, int32_t length, uint32_t flags, cardgolf_game** out,
                           char* message, int32_t capacity) {
  return guard({message, capacity}, [&] {
    auto*& result = required(out);
    const GameFlags checked = to_flags(flags);
    const json::Value parsed = json::parse(input(json, length));
    const Record record = read_record(json::Node(parsed));
    result = make_game(record.rules, checked, [&](auto& match) { load_into(match, record); });
  });
}

int32_t cardgolf_game_clone(const cardgolf_game* game, uint32_t flags, cardgolf_game** out) {
  return guard([&] {
    auto*& result = required(out);
    result = make_game(required(game).ruleset, to_flags(flags),
                       [&]<class Same>(Same& match) { match.copy(std::get<Same>(game->match)); });
  });
}

int32_t cardgolf_game_copy(cardgolf_game* into, const cardgolf_game* from) {
  return with_match(into, [&]<class State>(Match<State>& match) {
    match.copy(match_with_rules<State>(from, *into->ruleset));
  });
}

int32_t cardgolf_game_sample(cardgolf_game* into, const cardgolf_game* from, int32_t viewer,
                             uint64_t seed) {
  return with_match(into, [&]<class State>(Match<State>& match) {
    const State& state = match_with_rules<State>(from, *into->ruleset).state();
    match.start_at(state.sample(to_viewer(match.rules(), viewer), seed), seed);
  });
}

int32_t cardgolf_game_reset(cardgolf_game* game, uint64_t seed) {
  return with_match(game, [&](auto& match) { match.start(seed); });
}

void cardgolf_game_free(cardgolf_game* game) { delete game; }

int32_t cardgolf_game_rules(const cardgolf_game* game, cardgolf_rules** out) {
  return guard([&] {
    auto*& result = required(out);
    result = new cardgolf_rules{required(game).ruleset};
  });
}

int32_t cardgolf_game_flags(const cardgolf_game* game) {
  return with_match(game, [](const auto& match) {
    return (match.flags().dealer ? 0 : CARDGOLF_MANUAL_CHANCE) |
           (match.flags().history ? 0 : CARDGOLF_NO_HISTORY);
  });
}
