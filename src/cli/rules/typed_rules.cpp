#include "cli/rules/typed_rules.hpp"

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <vector>

#include "base/format.hpp"
#include "base/words.hpp"
#include "cli/files.hpp"
#include "cli/rules/games.hpp"
#include "cli/rules/typed_value.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli {
namespace {

[[noreturn]] void refuse_option(int game, const std::string& key) {
  std::vector<std::string_view> games;
  for (const std::string_view name : all_names(CARDGOLF_NAMES_GAME)) {
    if (option_schemas(game_named(name)).find(key)) games.push_back(name);
  }
  throw Failure(format("{} is not an option of {}, only of {}; --game chooses the game",
                       flag_for(key), cardgolf_name(CARDGOLF_NAMES_GAME, game),
                       join(games, " and ")));
}

/// How many cells in these Outcomes cards still hold the template's question mark.
std::ptrdiff_t unfilled_cells(const json::Value& cards) {
  const auto outcomes =
      json::Node(cards).is<json::Object>() ? json::Node(cards).find("outcomes") : std::nullopt;
  return outcomes ? std::ranges::count(json::to_text(outcomes->value()), '?') : 0;
}

Owned<cardgolf_rules> read_card_set(const json::Value& cards) {
  json::Writer out;
  out.object([&] {
    out.key("game").word("golf_go");
    out.key("cards").value(cards);
  });
  try {
    return read_rules(out.finish());
  } catch (const Failure& failure) {
    // The library names the place within the rules, and the file is only their "cards".
    std::string problem = failure.what();
    if (problem.starts_with("cards")) problem.erase(0, problem.find_first_not_of(".: ", 5));
    if (const auto left = unfilled_cells(cards)) {
      problem += format("\nA ? is a cell that is not filled in yet: {} to go.", left);
    }
    throw Failure(problem);
  }
}

}  // namespace

Owned<cardgolf_rules> rules_with_cards(const std::string& path) {
  const std::string text = read_file(path);
  try {
    return read_card_set(json::parse(text));
  } catch (const std::runtime_error& error) {
    throw Failure(format("{}: {}", shown_path(path), error.what()));
  }
}

std::string flag_for(std::string_view key) {
  if (key == "strokes") return "--card-values";  // advise has a --strokes of its own.
  std::string flag = format("--{}", key);
  std::ranges::replace(flag, '_', '-');
  return flag;
}

void TypedRules::set(const std::string& key, const std::string& typed) {
  if (key != "cards") {
    flags_[key] = typed;
    return;
  }
  // The file is read now, since a pipe can be read only once.
  const json::Value options = options_of(rules_with_cards(typed).get());
  flags_[key] = json::to_text(json::Node(options).at(key).value());
}

void TypedRules::read(const std::string& json_or_path) {
  const bool is_json = trimmed(json_or_path).starts_with('{');
  source_ = is_json || json_or_path.empty() ? "--rules" : shown_path(json_or_path);
  const std::string text = is_json || json_or_path.empty() ? json_or_path : read_file(json_or_path);
  try {
    const json::Value parsed = json::parse(text);
    const json::Node options = json::Node(parsed).find("rules").value_or(json::Node(parsed));
    if (const auto name = options.find("game")) listed_game_ = game_named(name->text());
    listed_ = options.value();
  } catch (const std::runtime_error& error) {
    throw Failure(format("{}: {}", source_, error.what()));
  }
}

std::optional<int> TypedRules::game() const {
  if (flags_.contains("game")) return game_named(flags_.at("game"));
  if (listed_game_) return listed_game_;
  if (flags_.contains("cards") || json::Node(listed_).find("cards")) return CARDGOLF_GAME_GOLF_GO;
  return std::nullopt;
}

std::optional<int> TypedRules::players() const {
  const int kind = game().value_or(CARDGOLF_GAME_PLAY_NINE);
  const auto given = [&](const std::string& key) {
    if (flags_.contains(key)) return json::parse(flag_as_json(kind, key));
    const auto listed = json::Node(listed_).find(key);
    return listed ? listed->value() : json::parse("null");
  };
  const json::Value players = given("players");
  if (const auto count = json::Node(players).whole()) return static_cast<int>(*count);
  const json::Value handicaps = given("handicaps");
  if (!json::Node(handicaps).is<json::Array>()) return std::nullopt;
  const SeatRange range = seat_range(kind);
  return std::clamp(static_cast<int>(json::Node(handicaps).array().size()), range.least,
                    range.most);
}

Owned<cardgolf_rules> TypedRules::rules(std::optional<int> players, std::string_view game) const {
  const json::Value defaults = json::parse(
      format(R"({{"game": "{}"{}}})", game, players ? format(R"(, "players": {})", *players) : ""));
  return rules_over(json::Node(defaults));
}

Owned<cardgolf_rules> TypedRules::rules_over(const json::Node& defaults) const {
  const int kind = game().value_or(game_named(defaults.at("game").text()));
  const json::Node listed(listed_);
  const auto is_set = [&](std::string_view key) { return same_word(key, "game") || has_flag(key); };
  json::Writer out;
  out.object([&] {
    out.key("game").word(cardgolf_name(CARDGOLF_NAMES_GAME, kind));
    for (const auto& [key, typed] : flags_) {
      if (key != "game") out.key(key).raw(flag_as_json(kind, key));
    }
    for (const json::Member& option : listed.object()) {
      if (!is_set(option.key)) out.member(option);
    }
    for (const json::Member& option : defaults.object()) {
      if (!is_set(option.key) && !listed.find(option.key)) out.member(option);
    }
  });
  try {
    return read_rules(out.finish());
  } catch (const Failure& failure) {
    throw Failure(with_source(failure.what()));
  }
}

bool TypedRules::has_flag(std::string_view key) const {
  return std::ranges::any_of(flags_, [&](const auto& flag) { return same_word(flag.first, key); });
}

std::string TypedRules::flag_as_json(int game, const std::string& key) const {
  const auto schema = option_schemas(game).find(key);
  if (!schema) refuse_option(game, key);
  try {
    return key == "cards" ? flags_.at(key) : typed_value_as_json(*schema, flags_.at(key));
  } catch (const Failure& failure) {
    throw Failure(format("{}: {}", flag_for(key), failure.what()));
  }
}

/// The library starts a complaint with the option's key.
std::string TypedRules::with_source(const std::string& complaint) const {
  const std::string key = complaint.substr(0, complaint.find_first_of(":.["));
  if (flags_.contains(key)) return flag_for(key) + complaint.substr(key.size());
  const bool is_a_default = key == "players" && !json::Node(listed_).find(key);
  return source_.empty() || is_a_default ? complaint : format("{}: {}", source_, complaint);
}

}  // namespace cardgolf::cli
