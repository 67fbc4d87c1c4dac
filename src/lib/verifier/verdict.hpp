#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "records/record.hpp"
#include "verifier/situation.hpp"

namespace cardgolf::verifier {

struct Settings {
  bool require_complete = false;
  bool track_coverage = false;
  bool try_alternatives = true;
};

struct Verdict {
  std::string json;                             ///< docs/verifying.md lists the keys.
  std::optional<GameKind> game = std::nullopt;  ///< None if the record cannot be read.
  Situations reached{};  ///< These two are filled only if coverage is tracked.
  Situations expected{};
};

/// Throws Error if the record turns out to be malformed.
[[nodiscard]] Verdict judge(const Record& record, std::int64_t line, Settings settings);

[[nodiscard]] Verdict unreadable(const Error& error, std::int64_t line);

}  // namespace cardgolf::verifier
