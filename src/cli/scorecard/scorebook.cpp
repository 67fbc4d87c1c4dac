#include "cli/scorecard/scorebook.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/format.hpp"
#include "base/limits.hpp"
#include "cli/scorecard/tally.hpp"

namespace cardgolf::cli {

void check_name(std::string_view name) {
  if (name.size() > limits::name_bytes || !json::is_utf8(name)) {
    throw Failure(format("a name is UTF-8 of at most {} bytes", limits::name_bytes));
  }
}

Scorebook::Scorebook(Owned<cardgolf_rules> rules, std::vector<std::string> player_names)
    : scorer(std::move(rules)),
      blank(scorer.rules()),
      names(std::move(player_names)),
      games{new_game(first_players())} {}

std::vector<int> Scorebook::first_players() const {
  std::vector<int> players(scorer.info().players);
  std::iota(players.begin(), players.end(), 0);
  return players;
}

KeptGame Scorebook::new_game(std::vector<int> players) const {
  KeptGame game;
  game.players = std::move(players);
  if (const auto dealer = json::Node(blank.changes).find("first_dealer")) {
    const auto seat = std::ranges::find(game.players, dealer->integer(0, CARDGOLF_MAX_PLAYERS));
    if (seat != game.players.end())
      game.first_dealer = static_cast<int>(seat - game.players.begin());
  }
  return game;
}

void Scorebook::play_again() {
  const Tally tally(*this, games.back());
  std::vector<int> leavers = tally.sheet().retired;
  // Someone who left a single rival has conceded the game, and is there for the rematch.
  if (leavers.size() + 1 == tally.players().size() && !leavers.empty()) leavers.pop_back();
  std::vector<int> players = tally.players();
  for (const int seat : leavers) std::erase(players, tally.players()[seat]);
  games.push_back(new_game(players));
}

void Scorebook::forget_absent_names() {
  int needed = scorer.info().players;
  for (const KeptGame& game : games) {
    needed = std::max(needed, std::ranges::max(Tally(*this, game).players()) + 1);
  }
  names.resize(needed);
}

Sheet Scorebook::sheet(const KeptGame& game) const { return Tally(*this, game).sheet(); }

}  // namespace cardgolf::cli
