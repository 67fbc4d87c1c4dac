#include "rulesets/ruleset.hpp"

#include "base/format.hpp"
#include "json/writer.hpp"
#include "rulesets/golf_go_cards.hpp"
#include "text/names.hpp"

namespace cardgolf {
namespace {

using json::Node;

template <class Options>
Options read_size(const Node& node, int min_players, int max_players) {
  Options options;
  if (const auto value = node.find("players")) {
    options.players = value->integer(min_players, max_players);
  }
  if (const auto value = node.find("holes")) options.holes = value->integer(1, max_holes);
  return options;
}

std::optional<Seat> read_first_dealer(const Node& node, int players) {
  if (node.is<std::string>() && same_word(node.text(), "cut")) return std::nullopt;
  const auto seat = node.whole();
  if (!seat || *seat < 0 || *seat >= players) {
    node.expected(format("\"cut\" or a seat from 0 to {}", players - 1));
  }
  return static_cast<Seat>(*seat);
}

grid::Rules read_grid_rules(const Node& node, GameKind game) {
  node.allow_only(
      {"game", "players", "holes", "first_dealer", "last_shot", "skip", "ties", "turn_limit"});
  auto options = read_size<grid::Options>(node, grid::min_players, grid::max_players);
  if (const auto value = node.find("first_dealer")) {
    options.first_dealer = read_first_dealer(*value, options.players);
  }
  if (const auto value = node.find("last_shot")) options.last_shot = value->boolean();
  if (const auto value = node.find("skip")) {
    options.skip = static_cast<grid::Skip>(value->choice(text::skip_rules));
  }
  if (const auto value = node.find("ties")) {
    options.ties = static_cast<grid::Ties>(value->choice(text::tie_rules));
  }
  if (const auto value = node.find("turn_limit")) {
    options.turn_limit = value->integer(0, grid::max_turn_limit);
  }
  return (game == GameKind::play_nine ? grid::Rules::play_nine(options)
                                      : grid::Rules::six_card_golf(options))
      .value();
}

golf_go::Rules read_golf_go_rules(const Node& node, const golf_go::CardSet& cards) {
  auto options = read_size<golf_go::Options>(node, golf_go::min_players, golf_go::max_players);
  if (const auto value = node.find("difficulty")) {
    options.difficulty = static_cast<golf_go::Difficulty>(value->choice(text::difficulties));
    if (!cards.has_hard && options.difficulty != golf_go::Difficulty::normal) {
      value->expected("normal, since the card set has no hard cards");
    }
  }
  if (const auto value = node.find("impact_draw")) {
    options.impact_draw = static_cast<golf_go::ImpactDraw>(value->choice(text::impact_draws));
  }
  return golf_go::Rules::make(options, cards).value();
}

void write_options(json::Writer& out, const grid::Rules& rules) {
  if (const auto dealer = rules.first_dealer()) {
    out.key("first_dealer").number(to_int(*dealer));
  } else {
    out.key("first_dealer").word("cut");
  }
  out.key("last_shot").boolean(rules.last_shot());
  out.key("skip").word(text::skip_rules[to_int(rules.skip_rule())]);
  out.key("ties").word(text::tie_rules[to_int(rules.ties())]);
  out.key("turn_limit").number(rules.turn_limit());
}

void write_options(json::Writer& out, const golf_go::Rules& rules, std::string_view set_name) {
  out.key("difficulty").word(text::difficulties[to_int(rules.difficulty())]);
  out.key("impact_draw").word(text::impact_draws[to_int(rules.impact_draw())]);
  write_card_set(out.key("cards"), rules.cards(), set_name);
}

template <class Rules, class... Extra>
SharedRules share(GameKind game, const Rules& rules, const Extra&... extra) {
  json::Writer out;
  out.object([&] {
    out.key("game").word(text::games[to_int(game)]);
    out.key("players").number(rules.players());
    out.key("holes").number(rules.holes());
    write_options(out, rules, extra...);
  });
  return std::make_shared<const Ruleset>(Ruleset{game, rules, out.finish()});
}

}  // namespace

SharedRules read_rules(const Node& options) {
  const std::optional<Node> name = options.find("game");
  if (!name) options.fail("the key \"game\" is missing; it is one of " + join(text::games));
  const auto game = static_cast<GameKind>(name->choice(text::games));
  if (game != GameKind::golf_go) return share(game, read_grid_rules(options, game));

  options.allow_only({"game", "players", "holes", "difficulty", "impact_draw", "cards"});
  const std::optional<Node> cards = options.find("cards");
  const NamedCardSet set =
      cards ? read_card_set(*cards)
            : NamedCardSet{golf_go::embedded_set(), std::string(golf_go::embedded_set_name)};
  return share(game, read_golf_go_rules(options, set.cards), set.name);
}

}  // namespace cardgolf
