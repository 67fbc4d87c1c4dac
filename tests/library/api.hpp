// cardgolf.h with owning handles and exceptions, for the tests and the fuzzers.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "cardgolf.h"

namespace api {

template <class Handle, void (*Free)(Handle*)>
class Owned {
 public:
  explicit Owned(Handle* handle = nullptr) : handle_(handle, Free) {}
  operator Handle*() const { return handle_.get(); }

 private:
  std::unique_ptr<Handle, void (*)(Handle*)> handle_;
};

using Rules = Owned<cardgolf_rules, cardgolf_rules_free>;
using Game = Owned<cardgolf_game, cardgolf_game_free>;
using Bot = Owned<cardgolf_bot, cardgolf_bot_free>;
using Batch = Owned<cardgolf_batch, cardgolf_batch_free>;
using Verifier = Owned<cardgolf_verifier, cardgolf_verifier_free>;
using Ids = std::vector<int32_t>;
using GameKey = std::array<uint8_t, CARDGOLF_KEY_BYTES>;

inline constexpr uint32_t manual = CARDGOLF_MANUAL_CHANCE;
inline constexpr uint32_t no_history = CARDGOLF_NO_HISTORY;
inline constexpr int32_t referee = CARDGOLF_REFEREE;
inline constexpr int32_t none = CARDGOLF_NONE;

constexpr bool is_error(int32_t result) { return result <= CARDGOLF_INVALID_ARGUMENT; }

inline int32_t check(int32_t result, const std::string& message = "") {
  if (is_error(result)) throw std::runtime_error(cardgolf_status_name(result) + (": " + message));
  return result;
}

template <class Items>
int32_t length(const Items& items) {
  return static_cast<int32_t>(items.size());
}

/// What `call(arguments..., items, capacity)` lists.
template <class Item = int32_t, class Call, class... Arguments>
std::vector<Item> list(Call call, const Arguments&... arguments) {
  std::vector<Item> items(check(call(arguments..., nullptr, 0)));
  check(call(arguments..., items.data(), length(items)));
  return items;
}

/// What `call(arguments..., buffer, capacity)` writes.
template <class Call, class... Arguments>
std::string text(Call call, const Arguments&... arguments) {
  std::string result(8000, ' ');
  int32_t needed = 0;
  while ((needed = check(call(arguments..., result.data(), length(result)))) >= length(result)) {
    result.resize(needed + 1);
  }
  result.resize(needed);
  return result;
}

/// What `call(arguments..., &out)` gives. A struct's size is set for it.
template <class Out, class Call, class... Arguments>
Out get(Call call, const Arguments&... arguments) {
  Out out{};
  if constexpr (requires { out.size; }) out.size = sizeof(Out);
  check(call(arguments..., &out));
  return out;
}

/// The outcome of reading someone's text.
template <class Handle>
struct Parsed {
  int32_t status;
  std::string message;
  Handle handle;

  Handle value() && {
    check(status, message);
    return std::move(handle);
  }
};

template <class Handle, class Raw, class Call, class... Arguments>
Parsed<Handle> parse(Call call, std::string_view json, Arguments... arguments) {
  Raw* out = nullptr;
  std::array<char, 1024> message{};
  const int32_t status =
      call(json.data(), length(json), arguments..., &out, message.data(), length(message));
  return {status, message.data(), Handle(out)};
}

inline Parsed<Rules> try_rules(std::string_view json) {
  return parse<Rules, cardgolf_rules>(cardgolf_rules_new, json);
}
inline Parsed<Game> try_load(std::string_view json, uint32_t flags = 0) {
  return parse<Game, cardgolf_game>(cardgolf_game_load, json, flags);
}
inline Parsed<Game> try_load_at(std::string_view json, int32_t count, uint32_t flags = 0) {
  return parse<Game, cardgolf_game>(cardgolf_game_load_at, json, count, flags);
}
inline Parsed<Game> try_view(std::string_view json, uint64_t seed = 1, uint32_t flags = 0) {
  return parse<Game, cardgolf_game>(cardgolf_game_from_view, json, seed, flags);
}

inline Rules rules(std::string_view json) { return try_rules(json).value(); }
inline Rules rules_of(const cardgolf_game* game) {
  return Rules(get<cardgolf_rules*>(cardgolf_game_rules, game));
}
inline cardgolf_rules_info info(const cardgolf_rules* rules) {
  return get<cardgolf_rules_info>(cardgolf_rules_describe, rules);
}
inline cardgolf_rules_info info(const cardgolf_game* game) { return info(rules_of(game)); }

inline Game start(const cardgolf_rules* rules, uint64_t seed, uint32_t flags = 0) {
  return Game(get<cardgolf_game*>(cardgolf_game_new, rules, seed, flags));
}
inline Game start_keyed(const cardgolf_rules* rules, const GameKey& key, uint32_t flags = 0) {
  return Game(get<cardgolf_game*>(cardgolf_game_new_keyed, rules, key.data(), flags));
}
inline Game load(std::string_view json, uint32_t flags = 0) {
  return try_load(json, flags).value();
}
inline Game clone(const cardgolf_game* game, uint32_t flags) {
  return Game(get<cardgolf_game*>(cardgolf_game_clone, game, flags));
}
inline Game clone(const cardgolf_game* game) { return clone(game, cardgolf_game_flags(game)); }
inline Game sample(const cardgolf_game* game, int32_t viewer, uint64_t seed, uint32_t flags = 0) {
  Game into = start(rules_of(game), 0, flags);
  check(cardgolf_game_sample(into, game, viewer, seed));
  return into;
}
inline Bot bot(const cardgolf_rules* rules, int32_t level, uint64_t seed = 1) {
  return Bot(get<cardgolf_bot*>(cardgolf_bot_new, rules, level, seed));
}

inline bool is_over(const cardgolf_game* game) {
  return cardgolf_game_to_move(game) == CARDGOLF_OVER;
}
inline Ids legal(const cardgolf_game* game) { return list(cardgolf_game_legal_moves, game); }
inline Ids moves(const cardgolf_game* game) { return list(cardgolf_game_moves, game); }
inline void apply(cardgolf_game* game, int32_t move) { check(cardgolf_game_apply(game, move)); }
inline Ids movers(const cardgolf_game* game) { return list(cardgolf_game_movers, game); }
inline std::string save(const cardgolf_game* game) { return text(cardgolf_game_save, game); }
inline std::string view_json(const cardgolf_game* game, int32_t viewer = referee) {
  return text(cardgolf_game_view_json, game, viewer);
}
inline uint64_t hash(const cardgolf_game* game, int32_t viewer = referee) {
  return get<uint64_t>(cardgolf_game_hash, game, viewer);
}

/// Every seat, the spectator and the referee.
inline Ids viewers(const cardgolf_game* game) {
  Ids all{CARDGOLF_SPECTATOR, referee};
  for (int seat = info(game).players - 1; seat >= 0; --seat) all.push_back(seat);
  return all;
}

}  // namespace api
