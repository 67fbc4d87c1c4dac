// Verdicts as text for people.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "json/node.hpp"

namespace cardgolf::cli {

/// A fault's rule, and which claim or kind of move broke it where one rule covers many.
[[nodiscard]] std::string cause_of(const json::Node& fault);

/// Whole lines about one of faults_in() a verdict: what is wrong, after `start`, then the table and
/// any advice, indented.
[[nodiscard]] std::string fault_text(std::string_view start, const json::Node& fault);

/// The same for every fault of a verdict. `place` is the record's, such as "games.jsonl:7".
[[nodiscard]] std::string verdict_text(std::string_view place, const json::Node& verdict);

/// The failures of a run, grouped by cause. Its size does not grow with their number.
class Causes {
 public:
  void add(std::string_view place, const json::Node& verdict);

  /// The example of each cause that takes the fewest moves to show it.
  [[nodiscard]] std::string examples() const;
  /// A line for each cause, the commonest first. It is empty if nothing failed.
  [[nodiscard]] std::string summary() const;

 private:
  struct Group {
    std::string cause;
    std::int64_t records = 0;
    std::int64_t index = 0;  ///< This and the next two are the example's.
    std::string place;
    std::string text;
  };

  [[nodiscard]] std::vector<Group> commonest_first() const;

  std::map<std::string, Group> groups_;
};

}  // namespace cardgolf::cli
