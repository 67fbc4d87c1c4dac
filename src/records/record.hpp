#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "history/history.hpp"
#include "json/node.hpp"
#include "rulesets/ruleset.hpp"

namespace cardgolf {

/// The keys of a record, read as far as they can be without playing it. Its nodes point into the
/// parsed JSON, which must outlive it.
struct Record {
  SharedRules rules;
  json::Node moves;
  std::optional<std::uint64_t> seed;
  std::optional<json::Node> start;
  std::optional<json::Node> deals;
  std::optional<json::Node> scores;
  std::optional<json::Node> playoff_scores;
  std::optional<json::Node> winners;
  Labels labels;
};

/// Throws Error.
[[nodiscard]] Record read_record(const json::Node& root);

/// JSON text as Labels::meta holds it. It is refused if a record with it could not be read back.
[[nodiscard]] std::string read_meta(std::string_view text);

/// One line. A finished game's record claims its scores and winners.
template <GameState State>
[[nodiscard]] std::string write_record(const Ruleset& ruleset, const State& state,
                                       const History<State>& history);

}  // namespace cardgolf
