#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cli/arena/contest.hpp"
#include "cli/arena/ratio.hpp"

namespace cardgolf::cli::arena {

struct Standing {
  Ratio wins;
  Ratio strokes;
  Ratio margin;  ///< Strokes less the mean of the other bots'.
  std::int64_t forfeits = 0;
  std::string first_forfeit;
};

/// The totals of a run, and its report.
class Standings {
 public:
  explicit Standings(const Contest& contest) : contest_(contest), bots_(contest.players()) {}

  /// Results must come in order.
  void add(const Result& result);
  /// Closes the current deal. Call it before the report, for a run may stop within one.
  void end_deal();

  [[nodiscard]] std::uint64_t games() const { return games_; }
  [[nodiscard]] std::string as_json() const;
  [[nodiscard]] std::string as_text() const;

 private:
  const Contest& contest_;
  std::vector<Standing> bots_;
  std::uint64_t games_ = 0;
};

}  // namespace cardgolf::cli::arena
