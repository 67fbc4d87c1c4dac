#include "cli/probe/steering.hpp"

#include <cstddef>
#include <iterator>
#include <map>
#include <random>
#include <string>
#include <string_view>

#include "json/node.hpp"

namespace cardgolf::cli::probe {
namespace {

Script first_hole_of(const Rules& rules, const Script& script) {
  Table table(rules);
  auto end = script.begin();
  while (table.view().holes_scored == 0) table.play(*end++);
  return mended(rules, Script(script.begin(), end));
}

Script script_of_vector(const Rules& rules, std::string_view line) {
  const json::Value record = json::parse(line);
  Script steps;
  for (const json::Node& entry : items_in(json::Node(record).at("moves"))) {
    const bool has_claims = entry.is<json::Object>();
    const auto seat = has_claims ? entry.find("seat") : std::nullopt;
    steps.push_back({check(rules.parse((has_claims ? entry.at("move") : entry).text())),
                     seat ? seat->integer(CARDGOLF_CHANCE, CARDGOLF_MAX_PLAYERS) : CARDGOLF_NONE});
  }
  const Script script = mended(rules, steps);
  const bool is_score_case = json::Node(record).at("meta").at("kind").text() == "score";
  return is_score_case ? first_hole_of(rules, script) : script;
}

/// Chooses a kind of move first, so that a draw is as likely as a take onto any of the slots.
Script random_game(const Rules& rules, std::mt19937_64& random) {
  const auto pick = [&](const auto& items) { return items[random() % items.size()]; };
  Table table(rules);
  Script script;
  while (table.to_move() != CARDGOLF_OVER) {
    const std::int32_t seat = table.to_move() == CARDGOLF_CHANCE
                                  ? CARDGOLF_CHANCE
                                  : pick(list_of<std::int32_t>(cardgolf_game_movers, table.game()));
    std::map<int, std::vector<Step>> by_kind;
    for (std::int32_t move = 0; move < rules.info().move_count; ++move) {
      const Step step{move, seat == table.to_move() ? CARDGOLF_NONE : seat};
      if (table.refusal(step) == CARDGOLF_OK) by_kind[rules.parts(move).kind].push_back(step);
    }
    const auto kind =
        std::next(by_kind.begin(), static_cast<std::ptrdiff_t>(random() % by_kind.size()));
    script.push_back(pick(kind->second));
    table.play(script.back());
  }
  return script;
}

}  // namespace

std::vector<Script> scripts_for(const Rules& rules, std::uint64_t seed, int random_games) {
  std::vector<Script> scripts;
  const std::string vectors = text_of<1 << 24>(cardgolf_rules_vectors, rules.get(), seed);
  for (std::string_view rest = vectors; !rest.empty(); rest.remove_prefix(rest.find('\n') + 1)) {
    scripts.push_back(script_of_vector(rules, rest.substr(0, rest.find('\n'))));
  }
  std::mt19937_64 random(seed);
  for (int game = 0; game < random_games; ++game) scripts.push_back(random_game(rules, random));
  return scripts;
}

}  // namespace cardgolf::cli::probe
