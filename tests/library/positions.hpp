// What the tests of positions share.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "cardgolf/random.hpp"
#include "json/writer.hpp"
#include "support.hpp"

namespace api::positions {

using cardgolf::Random;

/// `object` with the members that `keep(key)` accepts.
template <class Keep>
std::string only(std::string_view object, Keep keep) {
  const json::Value parsed = json::parse(object);
  json::Writer out;
  out.object([&] {
    for (const json::Member& item : json::Node(parsed).object()) {
      if (keep(std::string(item.key))) out.member(item);
    }
  });
  return out.finish();
}

inline std::string without(std::string_view object, std::string_view key) {
  return only(object, [&](const std::string& other) { return other != key; });
}

/// `object` with the members of `changes`, which lacks its braces, in place of its own.
inline std::string with(std::string_view object, const std::string& changes) {
  const json::Value edits = json::parse("{" + changes + "}");
  std::string rest = only(object, [&](const auto& key) { return !json::Node(edits).find(key); });
  rest.pop_back();
  return rest + (rest == "{" || changes.empty() ? "" : ",") + changes + "}";
}

inline int32_t any_of(Random& random, const Ids& items) {
  return items[random.below(length(items))];
}

/// Throws unless the view starts a game that shows that viewer the same.
inline void require_view_loads(const cardgolf_game* game, int32_t viewer) {
  const std::string shown = view_json(game, viewer);
  const Parsed<Game> loaded = try_view(shown, 1, manual | no_history);
  check(loaded.status, loaded.message + " in " + shown);
  const std::string again = view_json(loaded.handle, viewer);
  if (again != shown) throw std::runtime_error(shown + " loads as " + again);
}

/// Throws unless the game's save loads as the same game.
inline void require_save_loads(const cardgolf_game* game) {
  const std::string record = save(game);
  const Parsed<Game> loaded = try_load(record, cardgolf_game_flags(game));
  check(loaded.status, loaded.message + " in " + record);
  if (view_json(loaded.handle) != view_json(game)) throw std::runtime_error(record + " changes");
}

/// Plays at random to the end. At each step a view, or a sample's save, must load as it was.
inline void play_checked(cardgolf_game* game, Random& random) {
  const Ids all = viewers(game);
  for (bool over = false; !over;) {
    const int32_t viewer = any_of(random, all);
    if (random.below(4) == 0) {
      require_save_loads(sample(game, viewer, random.next(), manual));
    } else {
      require_view_loads(game, viewer);
    }
    over = is_over(game);
    if (!over) api::apply(game, any_of(random, legal(game)));
  }
  require_save_loads(game);
}

}  // namespace api::positions
