#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "history/history.hpp"
#include "json/node.hpp"
#include "json/writer.hpp"
#include "rulesets/ruleset.hpp"

namespace cardgolf {

/// The keys of a record, read as far as they can be without playing it. Its nodes point into the
/// parsed JSON, which must outlive it.
struct Record {
  SharedRules rules;
  json::Node moves;
  std::optional<std::uint64_t> seed;
  std::optional<Key> key;
  std::optional<json::Node> start;
  std::optional<json::Node> deals;
  bool at_chance;  ///< Whether the game stops before a card that the deals could supply.
  std::optional<json::Node> scores;
  std::optional<json::Node> playoff_scores;
  std::optional<json::Node> winners;
  Labels labels;
};

/// Throws Error. `known_rules` stand in for the record's, if those have been read before.
[[nodiscard]] Record read_record(const json::Node& root, SharedRules known_rules = nullptr);

/// JSON text as Labels::meta holds it. It is refused if a record with it could not be read back.
[[nodiscard]] std::string read_meta(std::string_view text);

/// The members that claim a finished game's scores and winners.
template <GameState State>
void write_result(json::Writer& out, const typename State::Rules& rules, const State& state);

/// One line. A finished game's record claims its scores and winners.
template <GameState State>
[[nodiscard]] std::string write_record(const Ruleset& ruleset, const Snapshot<State>& game,
                                       const History<State>& history);

}  // namespace cardgolf
