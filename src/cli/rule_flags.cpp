#include "cli/rule_flags.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "base/format.hpp"
#include "base/words.hpp"
#include "cli/rules/games.hpp"
#include "cli/rules/typed_value.hpp"
#include "cli/terminal/text.hpp"
#include "json/node.hpp"

namespace cardgolf::cli {
namespace {

/// Older releases of CLI11 do not wrap help, and newer ones wrap it at 65 columns.
constexpr int help_width = 64;

/// An option, with what each game that has it allows.
struct RuleOption {
  std::string key;
  json::Node schema;
  std::vector<int> games{};
};

std::vector<RuleOption> list_options() {
  std::vector<RuleOption> options;
  for (int game = 0; game < std::ssize(all_names(CARDGOLF_NAMES_GAME)); ++game) {
    const json::Node schemas = option_schemas(game);
    for (const json::Member& member : schemas.object()) {
      const std::string key = member.key;
      if (key == "game") continue;
      auto option = std::ranges::find(options, key, &RuleOption::key);
      if (option == options.end()) option = options.insert(option, {key, schemas.child(member)});
      option->games.push_back(game);
    }
  }
  return options;
}

/// Says `fact(schema)` once, and again for each game in which it differs.
template <class Fact>
std::string by_game(const RuleOption& option, Fact fact) {
  const std::string first = fact(option.schema);
  std::vector<std::string> parts{first};
  for (const int game : option.games) {
    const std::string own = fact(option_schemas(game).at(option.key));
    if (own != first) parts.push_back(format("in {}, {}", game_title(game), own));
  }
  return join(parts, "; ");
}

std::string help_for(const RuleOption& option) {
  const std::string description = option.schema.at("description").text();
  if (option.key == "cards") return "A card set file. " + description;
  const auto default_of = [](const json::Node& schema) { return as_typed(schema.at("default")); };
  return format("{} Takes {}. Default: {}.", description, by_game(option, allowed_values),
                by_game(option, default_of));
}

std::string heading_for(const std::vector<int>& games) {
  if (games.size() == all_names(CARDGOLF_NAMES_GAME).size()) return "Rules";
  std::vector<std::string> titles(games.size());
  std::ranges::transform(games, titles.begin(), game_title);
  return "Rules of " + join(titles, " and ");
}

}  // namespace

void RuleFlags::add_to(CLI::App& command) {
  add_flag(command, "game", join(all_names(CARDGOLF_NAMES_GAME)) + ". Default: play_nine.")
      ->type_name("NAME")
      ->group("Rules");
  add_all_but_game_to(command);
}

void RuleFlags::add_all_but_game_to(CLI::App& command) {
  command
      .add_option_function<std::string>(
          "--rules", [this](const std::string& typed) { read(typed); },
          "The options as JSON, or a JSON file. The other flags override it.")
      ->type_name("JSON|FILE")
      ->group("Rules");
  static const std::vector<RuleOption> options = list_options();
  for (const RuleOption& option : options) {
    CLI::Option& flag = *add_flag(command, option.key, help_for(option));
    flag.type_name("VALUE")->group(heading_for(option.games));
    if (option.schema.at("default").is<bool>()) flag.expected(0, 1);
  }
}

CLI::Option* RuleFlags::add_flag(CLI::App& command, const std::string& key,
                                 const std::string& help) {
  return command.add_option_function<std::string>(
      flag_for(key), [this, key](const std::string& typed) { set(key, typed); },
      join(wrapped(split(help, ""), " ", help_width), "\n"));
}

}  // namespace cardgolf::cli
