// Whole files of records in memory, to be read many times over.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/fit/record.hpp"

namespace cardgolf::cli::fit {

/// A stretch of a file that gets one verdict. It has one of the last three.
struct Entry {
  std::int64_t line = 1;
  std::optional<Record> record{};
  std::string other_json{};  ///< An object that is no record under any rules.
  std::string verdict{};     ///< On what is not even JSON.
};

struct LogFile {
  std::string path;
  std::vector<Entry> entries{};
  std::optional<std::string> problem{};  ///< Why it could not be read to its end.
};

using Log = std::vector<LogFile>;

[[nodiscard]] Log read_log(const std::vector<std::string>& paths);

}  // namespace cardgolf::cli::fit
