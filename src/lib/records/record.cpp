#include "records/record.hpp"

#include <algorithm>
#include <charconv>

#include "base/format.hpp"
#include "base/limits.hpp"
#include "json/writer.hpp"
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

std::string meta_text(const json::Value& meta) {
  std::string text = Node(meta).is_null() ? "" : json::to_text(meta);
  if (text.size() <= limits::meta_bytes) return text;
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
  root.allow_only({"format", "rules", "moves", "seed", "start", "deals", "names", "meta", "scores",
                   "playoff_scores", "winners"});
  const Node rules = root.at("rules");
  Record record{.rules = known_rules ? std::move(known_rules) : read_rules(rules),
                .moves = root.at("moves"),
                .seed = std::nullopt,
                .start = root.given("start"),
                .deals = root.given("deals"),
                .scores = root.given("scores"),
                .playoff_scores = root.given("playoff_scores"),
                .winners = root.given("winners"),
                .labels = {}};
  check_move_count(record.moves.array().size());
  record.labels = read_labels(root, record.rules->players());
  if (const auto seed = root.given("seed")) record.seed = read_seed(*seed);
  if (const auto own = record.start ? record.start->given("rules") : std::nullopt) {
    if (!same_rules(*read_rules(*own), *record.rules)) own->fail("not the rules of the record");
  }
  if (record.deals && record.rules->game == GameKind::golf_go) {
    record.deals->fail("only the grid games have deals; in Golf-Go, list the chance moves");
  }
  if (record.deals && (record.seed || record.start)) {
    record.deals->fail("cannot go with seed or start; another engine's seed belongs in meta");
  }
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
std::string write_record(const Ruleset& ruleset, const State& state,
                         const History<State>& history) {
  const auto& rules = std::get<typename State::Rules>(ruleset.rules);
  const Origin<State>& origin = history.origin();
  check_move_count(history.moves().size());
  json::Writer out;
  out.object([&] {
    out.key("format").number(1);
    out.key("rules").raw(ruleset.json);
    if (origin.seed) out.key("seed").word(std::to_string(*origin.seed));
    write_labels(out, history.labels(), rules.players());
    if (origin.position) {
      out.key("start").raw(view_json(ruleset, Knowledge(rules, *origin.position, Seat::referee)));
    }
    out.key("moves").array(history.moves(),
                           [&](Move move) { out.word(text::move_text(rules, move)); });
    if (state.is_over()) write_result(out, rules, state);
  });
  return out.finish();
}

template void write_result(json::Writer&, const grid::Rules&, const grid::State&);
template void write_result(json::Writer&, const golf_go::Rules&, const golf_go::State&);
template std::string write_record(const Ruleset&, const grid::State&, const History<grid::State>&);
template std::string write_record(const Ruleset&, const golf_go::State&,
                                  const History<golf_go::State>&);

}  // namespace cardgolf
