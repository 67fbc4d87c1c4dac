#pragma once

#include <cstdint>
#include <string>

#include "rulesets/ruleset.hpp"

namespace cardgolf::verifier {

/// A conformance suite: a valid record on each line. docs/verifying.md describes them.
[[nodiscard]] std::string vectors(GameKind game, std::uint64_t seed);

/// The same, with these very rules in every record.
[[nodiscard]] std::string vectors(const Ruleset& ruleset, std::uint64_t seed);

}  // namespace cardgolf::verifier
