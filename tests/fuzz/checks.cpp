#include "checks.hpp"

#include <algorithm>
#include <functional>
#include <random>

namespace fuzz {

using namespace cardgolf::api;

void require(bool kept, const char* promise) {
  if (!kept) throw std::logic_error(promise);
}

void check_message(Code status, const std::string& message) {
  require(status != Code::invalid_argument && status != Code::out_of_memory &&
              status != Code::system_failure,
          "a refusal blames the input");
  require(message != name(status), "a refusal has a sentence of its own");
  require(message.empty() == (status == Code::ok), "exactly the refusals have a message");
  require(std::ranges::all_of(message, [](char c) { return c >= ' ' && c <= '~'; }),
          "a message is printable ASCII");
}

void check_views(const Game& game) {
  const Ids all = viewers(game);
  const int32_t viewer = all[*game.hash(referee) % all.size()];
  *game.view(viewer);
  if (is_golf_go(game)) {
    *game.golf_go_view(viewer);
  } else {
    *game.grid_view(viewer);
  }
  *game.view_text(viewer);
  *game.observation(0);
  const std::string view = *game.view_json(viewer);
  const Game rebuilt = *Game::from_view(view, 1, manual | no_history);
  require(*rebuilt.view_json(viewer) == view, "a game built from a view shows that view");
}

void check_save(const Game& game) {
  const std::string record = *game.save();
  const Game loaded = *Game::load(record, game.flags());
  require(*loaded.save() == record && *loaded.view_json(referee) == *game.view_json(referee),
          "a save loads");
}

void play_on(Game& game, std::string_view input) {
  std::mt19937_64 random(std::hash<std::string_view>()(input));
  check_views(game);
  // The expert is too slow to ask every time.
  const Level level = random() % 64 == 0 ? Level::expert : static_cast<Level>(random() % 3);
  if (game.to_move() >= 0) {
    *game.apply(*Bot::make(game.rules(), level, 1)->choose(game));
  }
  for (auto steps = random() % 40; steps > 0 && !game.is_over(); --steps) {
    const Ids choices = game.legal_moves();
    require(!choices.empty(), "there is a move until the game is over");
    (void)game.refusal(static_cast<Move>(random() % CARDGOLF_MAX_MOVES));
    *game.apply(choices[random() % choices.size()]);
  }
  check_views(game);
  *game.playout(Until::hole_end, random());
  const Code undone = game.undo().code();
  require(undone == Code::ok || undone == Code::nothing_to_undo, "a move can be undone");
  check_save(game);
  Game rest = *game.clone(game.flags() | no_history);
  *rest.playout(Until::game_end, random());
  require(!rest.winners().empty(), "a game ends with a winner");
}

void check_rules(std::string_view json) {
  const Result<Rules> parsed = Rules::make(json);
  check_message(parsed.code(), parsed.message());
  if (!parsed) return;
  const std::string written = parsed->to_json();
  require(Rules::make(written)->to_json() == written, "written rules read the same");
  Game game = *Game::make(*parsed, json.size());
  play_on(game, json);
}

}  // namespace fuzz
