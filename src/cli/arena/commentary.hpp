#pragma once

#include <array>
#include <chrono>
#include <string>

#include "cli/arena/contest.hpp"

namespace cardgolf::cli::arena {

/// What standard error shows during a run: the forfeits, and on a terminal a progress bar.
class Commentary {
 public:
  explicit Commentary(const Contest& contest);
  ~Commentary() { erase_bar(); }
  Commentary(const Commentary&) = delete;
  Commentary& operator=(const Commentary&) = delete;

  void add(const Result& result);

 private:
  using Clock = std::chrono::steady_clock;

  void tell_of_forfeit(std::uint64_t game, const Forfeit& forfeit);
  void draw_bar(std::uint64_t done);
  void erase_bar();

  const Contest& contest_;
  bool on_terminal_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point next_drawing_ = started_;
  std::size_t bar_length_ = 0;
  std::array<std::uint64_t, CARDGOLF_MAX_PLAYERS> forfeits_{};
};

}  // namespace cardgolf::cli::arena
