#include "records/record.hpp"

#include <algorithm>
#include <charconv>
#include <span>
#include <string_view>

#include "base/format.hpp"
#include "base/limits.hpp"
#include "json/writer.hpp"
#include "records/deals.hpp"
#include "rulesets/golf_go_cards.hpp"
#include "text/move_text.hpp"
#include "views/view_json.hpp"

namespace cardgolf {
namespace {

using json::Node;

void check_move_count(std::size_t count) {
  if (count <= limits::record_moves) return;
  throw Error(Status::too_large, format("the limit is {} moves in a record", limits::record_moves));
}

std::uint64_t read_seed(const Node& node) {
  const std::string digits =
      node.is<std::string>() ? std::string(trimmed(node.text())) : node.describe();
  std::uint64_t seed = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, seed);
  if (error != std::errc() || stop != end) {
    node.expected(R"(a decimal string from "0" to "18446744073709551615")");
  }
  return seed;
}

/// A message never quotes a key, not even a mistyped one.
Key read_key(const Node& node) {
  constexpr std::string_view problem = "expected a string of 64 hex digits";
  const std::string_view digits = node.is<std::string>() ? trimmed(node.text()) : "";
  Key key{};
  if (digits.size() != 2 * key.bytes.size()) node.fail(problem);
  const char* pair = digits.data();
  for (std::uint8_t& byte : key.bytes) {
    if (std::from_chars(pair, pair + 2, byte, 16).ptr != pair + 2) node.fail(problem);
    pair += 2;
  }
  return key;
}

std::string key_text(const Key& key) {
  std::string digits;
  for (const std::uint8_t byte : key.bytes) digits += format("{:02x}", byte);
  return digits;
}

/// Refuses sources of cards that cannot go together.
void check_sources(const Record& record, const Node& root) {
  if (record.deals && record.rules->game == GameKind::golf_go) {
    record.deals->fail("only the grid games have deals; in Golf-Go, list the chance moves");
  }
  if (record.deals && record.start) record.deals->fail("cannot go with start");
  if (record.key && (record.seed || record.start || record.deals)) {
    root.at("key").fail("deals every card, so it cannot go with seed, start or deals");
  }
}

template <GameState State>
void write_step(json::Writer& out, const typename State::Rules& rules, Step step) {
  if (step.is_retirement()) {
    out.object([&] { out.key("retire").number(to_int(step.seat())); });
  } else if (step.names_seat()) {
    out.object([&] {
      out.key("move").word(text::move_text(rules, step.move()));
      out.key("seat").number(to_int(step.seat()));
    });
  } else {
    out.word(text::move_text(rules, step.move()));
  }
}

/// Writing `node` takes at least this many bytes.
std::size_t least_bytes(const Node& node) {
  std::size_t bytes = 1;
  if (node.is<json::Array>()) {
    for (const json::Value& item : node.array()) bytes += 1 + least_bytes(Node(item));
  } else if (node.is<json::Object>()) {
    for (const json::Member& member : node.object()) bytes += 4 + least_bytes(Node(member.value));
  }
  return bytes;
}

std::string meta_text(const json::Value& meta) {
  if (least_bytes(Node(meta)) <= limits::meta_bytes) {
    std::string text = Node(meta).is_null() ? "" : json::to_text(meta);
    if (text.size() <= limits::meta_bytes) return text;
  }
  throw Error(Status::too_large, format("the limit is {} bytes of meta", limits::meta_bytes));
}

Labels read_labels(const Node& root, int players) {
  Labels labels;
  if (const auto names = root.given("names")) {
    std::ranges::transform(names->items(players), labels.names.begin(), [](const Node& name) {
      return name.is_null() ? std::string() : read_name(name);
    });
  }
  if (const auto meta = root.find("meta")) labels.meta = meta_text(meta->value());
  return labels;
}

void write_labels(json::Writer& out, const Labels& labels, int players) {
  const auto names = std::span(labels.names).first(players);
  if (std::ranges::any_of(names, [](const std::string& name) { return !name.empty(); })) {
    out.key("names").array(names, [&](const std::string& name) { out.text(name); });
  }
  if (!labels.meta.empty()) out.key("meta").raw(labels.meta);
}

}  // namespace

Record read_record(const Node& root, SharedRules known_rules) {
  json::check_format(root.at("format"));
  root.allow_only({"format", "rules", "moves", "seed", "key", "start", "deals", "at_chance",
                   "names", "meta", "scores", "playoff_scores", "winners"});
  const Node rules = root.at("rules");
  const auto at_chance = root.given("at_chance");
  Record record{.rules = known_rules ? std::move(known_rules) : read_rules(rules),
                .moves = root.at("moves"),
                .seed = std::nullopt,
                .key = std::nullopt,
                .start = root.given("start"),
                .deals = root.given("deals"),
                .at_chance = at_chance && at_chance->boolean(),
                .scores = root.given("scores"),
                .playoff_scores = root.given("playoff_scores"),
                .winners = root.given("winners"),
                .labels = {}};
  check_move_count(record.moves.array().size());
  record.labels = read_labels(root, record.rules->players());
  if (const auto seed = root.given("seed")) record.seed = read_seed(*seed);
  if (const auto key = root.given("key")) record.key = read_key(*key);
  if (const auto own = record.start ? record.start->given("rules") : std::nullopt) {
    if (!same_rules(*read_rules(*own), *record.rules)) own->fail("not the rules of the record");
  }
  check_sources(record, root);
  return record;
}

std::string read_meta(std::string_view text) {
  return meta_text(json::parse(text, {.max_nesting = limits::nesting - 1}));
}

template <GameState State>
void write_result(json::Writer& out, const typename State::Rules& rules, const State& state) {
  write_scores(out.key("scores"), rules, state);
  if constexpr (std::is_same_v<State, grid::State>) {
    if (state.playoff_holes() > 0) write_playoff_scores(out.key("playoff_scores"), rules, state);
  }
  out.key("winners").numbers(state.winners(rules));
}

template <GameState State>
std::string write_record(const Ruleset& ruleset, const Snapshot<State>& game,
                         const History<State>& history) {
  const auto& rules = std::get<typename State::Rules>(ruleset.rules);
  const State& state = game.state;
  const Origin<State>& origin = history.line().origin();
  const std::span<const Step> steps = history.line().steps();
  check_move_count(steps.size());
  json::Writer out;
  out.object([&] {
    out.key("format").number(1);
    out.key("rules").raw(ruleset.json);
    if (origin.seed) out.key("seed").word(std::to_string(*origin.seed));
    if (origin.key) out.key("key").word(key_text(*origin.key));
    write_labels(out, history.labels(), rules.players());
    if (origin.position) {
      out.key("start").raw(view_json(ruleset, Knowledge(rules, *origin.position, Seat::referee)));
    }
    if constexpr (has_stack<State>) {
      if (const Stack* const stack = game.chance.stack()) {
        write_deals(out.key("deals"), rules, stack->fitting_deals(), stack->has_dealer());
        if (is_chance(state.phase())) out.key("at_chance").boolean(true);
      }
    }
    out.key("moves").array(steps, [&](Step step) { write_step<State>(out, rules, step); });
    if (state.is_over()) write_result(out, rules, state);
  });
  return out.finish();
}

template void write_result(json::Writer&, const grid::Rules&, const grid::State&);
template void write_result(json::Writer&, const golf_go::Rules&, const golf_go::State&);
template std::string write_record(const Ruleset&, const Snapshot<grid::State>&,
                                  const History<grid::State>&);
template std::string write_record(const Ruleset&, const Snapshot<golf_go::State>&,
                                  const History<golf_go::State>&);

}  // namespace cardgolf
