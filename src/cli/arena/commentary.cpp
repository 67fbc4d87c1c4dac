#include "cli/arena/commentary.hpp"

#include <iostream>

#include "base/format.hpp"
#include "cli/files.hpp"
#include "cli/system/system.hpp"

namespace cardgolf::cli::arena {

Commentary::Commentary(const Contest& contest)
    : contest_(contest), on_terminal_(is_terminal(Stream::error)) {
  draw_bar(0);
}

void Commentary::add(const Result& result) {
  if (result.forfeit) tell_of_forfeit(result.game, *result.forfeit);
  draw_bar(result.game + 1);
}

void Commentary::tell_of_forfeit(std::uint64_t game, const Forfeit& forfeit) {
  constexpr std::uint64_t most_told = 10;
  const std::uint64_t count = ++forfeits_[forfeit.bot];
  if (count > most_told) return;
  erase_bar();
  const std::string bot =
      format("bot {} ({})", forfeit.bot + 1, shown_path(contest_.names[forfeit.bot]));
  std::cerr << format("cardgolf: {} forfeits game {} (seed {}, rotation {}): it {}\n", bot,
                      game + 1, contest_.seed_of(game), contest_.rotation_of(game), forfeit.reason);
  if (count == most_told)
    std::cerr << format("cardgolf: more forfeits by {} are only counted\n", bot);
}

void Commentary::draw_bar(std::uint64_t done) {
  constexpr int width = 30;
  if (!on_terminal_ || Clock::now() < next_drawing_) return;
  next_drawing_ = Clock::now() + std::chrono::milliseconds(100);
  const double share = static_cast<double>(done) / static_cast<double>(contest_.games);
  std::string bar =
      format("[{:.<{}}] {}/{} games", std::string(static_cast<int>(share * width), '#'), width,
             done, contest_.games);
  if (done > 0) {
    bar +=
        format(", {:.0f} s left", Seconds(Clock::now() - started_).count() * (1 - share) / share);
  }
  if (bar.size() < bar_length_) bar.resize(bar_length_, ' ');
  bar_length_ = bar.size();
  std::cerr << '\r' + bar;
}

void Commentary::erase_bar() {
  if (bar_length_ == 0) return;
  std::cerr << '\r' + std::string(bar_length_, ' ') + '\r';
  bar_length_ = 0;
  next_drawing_ = started_;
}

}  // namespace cardgolf::cli::arena
