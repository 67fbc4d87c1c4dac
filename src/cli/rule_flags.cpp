#include "cli/rule_flags.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/words.hpp"
#include "cli/files.hpp"
#include "json/node.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli {
namespace {

struct Option {
  std::string_view key;
  std::string_view help;
};

constexpr std::array<Option, 10> rule_options{{
    {"game", "play_nine (default), six_card_golf or golf_go"},
    {"players", "2 to 6; in Golf-Go 1 to 4"},
    {"holes", "1 to 18 (default 9)"},
    {"first_dealer", "Grid games: cut (default), or a seat counted from 0"},
    {"last_shot", "Grid games: true or false; whether others play once more after someone is out"},
    {"skip", "Grid games: one_down, always or never; when a turn may end without a flip"},
    {"ties", "Grid games: shared (default) or playoff"},
    {"turn_limit", "Grid games: turns per player per hole (default 100), or 0 for no limit"},
    {"difficulty", "Golf-Go: mixed (default), normal or hard"},
    {"impact_draw", "Golf-Go: refill (default), one or none"},
}};

std::string flag_for(const Option& option) {
  std::string flag = format("--{}", option.key);
  std::ranges::replace(flag, '_', '-');
  return flag;
}

/// The library judges the value; this only gives it its JSON type.
void write_value(json::Writer& out, const std::string& typed) {
  if (const auto number = parse_int(trimmed(typed))) {
    out.number(*number);
  } else if (same_word(typed, "true") || same_word(typed, "false")) {
    out.boolean(same_word(typed, "true"));
  } else {
    out.text(typed);
  }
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

void RuleFlags::add_to(CLI::App& command) {
  for (std::size_t i = 0; i < rule_options.size(); ++i) {
    add_value(command, flag_for(rule_options[i]), options_[i], std::string(rule_options[i].help))
        ->group("Rules");
  }
  add_value(command, "--cards", cards_,
            "Golf-Go: a card set file (default: cardgolf's own, not the publisher's)")
      ->group("Rules");
}

void RuleFlags::add_deck_flags_to(CLI::App& command) {
  add_value(command, "--game", options_.front(), "play_nine (default) or six_card_golf");
  add_value(command, "--players", options_[1], "Six-card Golf has two decks for 5 or 6");
}

std::optional<int> RuleFlags::game() const {
  if (!options_[0]) return cards_ ? std::optional<int>(CARDGOLF_GAME_GOLF_GO) : std::nullopt;
  return describe(read_rules(format(R"({{"game": {}}})", json::escape(*options_[0]))).get()).game;
}

bool RuleFlags::any() const {
  return cards_ ||
         std::ranges::any_of(options_, [](const auto& value) { return value.has_value(); });
}

Owned<cardgolf_rules> RuleFlags::rules(std::optional<int> players, std::string_view game) const {
  auto values = options_;
  if (!values[0]) values[0] = cards_ ? "golf_go" : game;
  if (!values[1] && players) values[1] = std::to_string(*players);
  // A game's options are the keys that its default rules spell out.
  const json::Value defaults =
      json::parse(text_of(cardgolf_rules_json,
                          read_rules(format(R"({{"game": {}}})", json::escape(*values[0]))).get()));
  const json::Node known(defaults);
  json::Writer out;
  out.object([&] {
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (!values[i]) continue;
      if (!known.find(rule_options[i].key)) {
        throw Failure(format("{} is not an option of {}; --game chooses the game",
                             flag_for(rule_options[i]), known.at("game").text()));
      }
      write_value(out.key(rule_options[i].key), *values[i]);
    }
    if (!cards_) return;
    const json::Value checked =
        json::parse(text_of(cardgolf_rules_json, rules_with_cards(*cards_).get()));
    out.key("cards").value(json::Node(checked).at("cards").value());
  });
  return read_rules(out.finish());
}

}  // namespace cardgolf::cli
