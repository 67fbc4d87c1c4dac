#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cli/files.hpp"

namespace cardgolf::cli {

enum class Outcome : std::uint8_t { passed, failed, unreadable };

/// How many records had each outcome.
struct Counts {
  std::int64_t passed = 0;
  std::int64_t failed = 0;
  std::int64_t unreadable = 0;

  [[nodiscard]] std::int64_t total() const noexcept { return passed + failed + unreadable; }
};

/// What a report says of one record, or of a file that has none.
struct Finding {
  Outcome outcome = Outcome::passed;
  std::string file;
  std::int64_t line = 1;
  std::string rule{};
  std::string message{};
  std::string details{};  ///< Whole lines, for people.
};

/// A JUnit XML report with a test case for each record. The cases wait in a spool, since the counts
/// come before them.
class JunitReport {
 public:
  /// An earlier report is replaced, unless it is read-only. Anything else needs `force`.
  JunitReport(const std::string& path, bool force);

  void add(const Finding& finding);
  void commit(const Counts& counts);

 private:
  OutputFile file_;
  Spool cases_;
};

}  // namespace cardgolf::cli
