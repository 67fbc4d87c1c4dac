#include "cli/terminal/console.hpp"

#include <sys/select.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <csignal>
#include <iostream>

#include "base/words.hpp"

namespace cardgolf::cli {
namespace {

constexpr std::array ending_signals{SIGINT, SIGHUP, SIGTERM, SIGPIPE};
constexpr std::size_t longest_line = 4096;
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

volatile std::sig_atomic_t signalled = 0;

/// Returns at input, a signal or the timeout. Signals are held until the wait has begun, or one
/// could slip in between the check and the wait.
void wait_for_input(const timespec* timeout) {
  sigset_t held;
  sigset_t before;
  sigemptyset(&held);
  for (const int number : ending_signals) sigaddset(&held, number);
  sigprocmask(SIG_BLOCK, &held, &before);
  fd_set input{};
  FD_SET(STDIN_FILENO, &input);
  if (signalled == 0) pselect(STDIN_FILENO + 1, &input, nullptr, nullptr, timeout, &before);
  sigprocmask(SIG_SETMASK, &before, nullptr);
}

}  // namespace

void end_input_on_signals() {
  struct sigaction action{};
  action.sa_handler = [](int) { signalled = 1; };
  action.sa_flags = SA_RESTART;  // A save that is under way must finish.
  for (const int number : ending_signals) sigaction(number, &action, nullptr);
}

Console::Console(int output)
    : paint(output), output_(output), live_(isatty(STDIN_FILENO) == 1 && isatty(output) == 1) {}

void Console::say(std::string_view text) const {
  (output_ == STDOUT_FILENO ? std::cout : std::cerr) << text << std::flush;
}

void Console::complain(std::string_view problem) const { say(paint(Ink::bad, problem) + "\n"); }

bool Console::read_more() {
  wait_for_input(nullptr);
  std::array<char, longest_line> piece{};
  const ssize_t length = signalled == 0 ? read(STDIN_FILENO, piece.data(), piece.size()) : 0;
  if (length <= 0) return false;
  unread_.resize(std::min(unread_.size(), longest_line));
  unread_.append(piece.data(), length);
  return true;
}

std::optional<std::string> Console::ask(std::string_view prompt) {
  say(prompt);
  while (!ended_ && unread_.find('\n') == std::string::npos) ended_ = !read_more();
  if (signalled != 0 || unread_.empty()) {
    say("\n");
    return std::nullopt;
  }
  const std::size_t end = std::min(unread_.find('\n'), unread_.size());
  const std::size_t start = unread_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
  std::string line(trimmed(std::string_view(unread_).substr(start, end - start)));
  unread_.erase(0, end + 1);
  if (!live_) say(shown(line) + "\n");
  return line;
}

void Console::linger() const {
  constexpr timespec moment{.tv_sec = 0, .tv_nsec = 350'000'000};
  if (live_ && unread_.empty()) wait_for_input(&moment);
}

bool Console::clear() const {
  if (isatty(output_) != 1) return false;
  say(is_screen(output_) ? "\x1b[H\x1b[2J\x1b[3J" : std::string(100, '\n'));
  return true;
}

Request::Request(std::string_view line) {
  line = trimmed(line);
  word = line.substr(0, line.find_first_of(white_space));
  rest = trimmed(line.substr(word.size()));
  for (char& c : word) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
}

}  // namespace cardgolf::cli
