#include "cli/arena/interruption.hpp"

#include <atomic>
#include <csignal>

namespace cardgolf::cli::arena {
namespace {

std::atomic<int> noted_signal = 0;

void note(int signal) { noted_signal = signal; }

}  // namespace

void defer_signals() {
  for (const int signal : {SIGINT, SIGQUIT, SIGTERM}) std::signal(signal, note);
  if (std::signal(SIGHUP, note) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // Under nohup.
  std::signal(SIGPIPE, SIG_IGN);
}

void check_interruption() {
  if (noted_signal != 0) throw Interrupted();
}

void obey_deferred_signal() {
  if (noted_signal == 0) return;
  std::signal(noted_signal, SIG_DFL);
  std::raise(noted_signal);
}

}  // namespace cardgolf::cli::arena
