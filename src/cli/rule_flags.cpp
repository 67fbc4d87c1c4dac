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

}  // namespace

Owned<cardgolf_rules> rules_with_cards(const std::string& path) {
  const std::string text = read_file(path);
  json::Writer out;
  try {
    out.object([&] {
      out.key("game").word("golf_go");
      out.key("cards").value(json::parse(text));
    });
  } catch (const Error& error) {
    throw Failure(format("{}: {}", shown_path(path), error.what()));
  }
  return read_rules(out.finish(), shown_path(path));
}

void RuleFlags::add_to(Arguments& arguments) {
  for (std::size_t i = 0; i < rule_options.size(); ++i) {
    std::string flag = format("--{}", rule_options[i].key);
    std::ranges::replace(flag, '_', '-');
    arguments.push_back({flag, &options_[i], std::string(rule_options[i].help)});
  }
  arguments.push_back({"--cards", &cards_,
                       "Golf-Go: a card set file (default: cardgolf's own, not the publisher's)"});
}

bool RuleFlags::any() const {
  return cards_ ||
         std::ranges::any_of(options_, [](const auto& value) { return value.has_value(); });
}

Owned<cardgolf_rules> RuleFlags::rules(std::optional<int> players) const {
  auto values = options_;
  if (!values[0]) values[0] = cards_ ? "golf_go" : "play_nine";
  if (!values[1] && players) values[1] = std::to_string(*players);
  json::Writer out;
  out.object([&] {
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (values[i]) write_value(out.key(rule_options[i].key), *values[i]);
    }
    if (!cards_) return;
    const json::Value checked =
        json::parse(text_of(cardgolf_rules_json, rules_with_cards(*cards_).get()));
    out.key("cards").value(json::Node(checked).at("cards").value());
  });
  return read_rules(out.finish());
}

}  // namespace cardgolf::cli
