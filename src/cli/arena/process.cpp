#include "cli/arena/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <thread>

#include "base/format.hpp"
#include "base/words.hpp"
#include "cli/arena/interruption.hpp"
#include "json/value.hpp"

namespace cardgolf::cli::arena {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t longest_answer = 1024;
constexpr Seconds time_to_end{1};
/// How long a wait may go without a look at signals and at whether the process has ended.
constexpr int poll_milliseconds = 20;

[[noreturn]] void fail_to_start(int error) {
  throw std::system_error(error, std::generic_category(), "cannot start a bot");
}

pid_t spawn(std::string command, int input, int output) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);

  sigset_t ignored_here;
  sigemptyset(&ignored_here);
  sigaddset(&ignored_here, SIGPIPE);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &ignored_here);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  std::string shell = "/bin/sh";
  std::string option = "-c";
  const std::array<char*, 4> words{shell.data(), option.data(), command.data(), nullptr};
  pid_t id = 0;
  const int error = posix_spawn(&id, shell.c_str(), &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) fail_to_start(error);
  return id;
}

std::string describe_ending(const siginfo_t& ending) {
  const int status = ending.si_status;
  if (ending.si_code != CLD_EXITED) return format("was killed by signal {}", status);
  const std::string exited = format("exited with status {}", status);
  // The rest are the shell's conventions.
  if (status == 126) return exited + " (the command cannot be run)";
  if (status == 127) return exited + " (command not found)";
  return status > 128 ? format("{} (killed by signal {})", exited, status - 128) : exited;
}

}  // namespace

Process::Pipe::Pipe() {
  if (pipe2(ends_.data(), O_CLOEXEC) != 0) fail_to_start(errno);
}

Process::Pipe::~Pipe() {
  close(reading);
  close(writing);
}

void Process::Pipe::close(End end) noexcept {
  if (ends_[end] >= 0) ::close(ends_[end]);
  ends_[end] = -1;
}

Process::Process(const std::string& command) {
#ifdef __linux__
  // Orphaned grandchildren come to us and not to init, so that the destructor can wait for them.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  fcntl(input_[Pipe::writing], F_SETFL, O_NONBLOCK);
  fcntl(output_[Pipe::reading], F_SETFL, O_NONBLOCK);
  id_ = spawn(command, input_[Pipe::reading], output_[Pipe::writing]);
  input_.close(Pipe::reading);
  output_.close(Pipe::writing);
}

Process::~Process() {
  while (kill(-id_, SIGKILL) == 0 && waitpid(-id_, nullptr, 0) > 0) {
  }
}

std::string Process::ask(std::string_view line, Seconds timeout) {
  const Deadline deadline = Clock::now() + timeout;
  std::string text;
  if (receive(text) && !trimmed(text).empty()) {
    throw Fault(format("wrote {} without being asked", json::quote(trimmed(text))));
  }
  if (!send(line, deadline)) {
    throw Timeout(format("did not read its input within {:g} s", timeout.count()));
  }
  while (text.find('\n', text.find_first_not_of(white_space)) == std::string::npos) {
    if (text.size() > longest_answer) {
      throw Fault(format("flooded its output: {}", json::quote(text)));
    }
    if (!wait_for(output_[Pipe::reading], POLLIN, deadline)) {
      throw Timeout(
          format("did not answer within {:g} s; does it end its line and flush?", timeout.count()));
    }
    if (!receive(text)) fail_as_ended("closed its output");
  }
  const std::string_view answer = trimmed(text);
  if (answer.find('\n') == std::string_view::npos) return std::string(answer);
  throw Fault(format("wrote more than one line: {}", json::quote(answer)));
}

void Process::dismiss() noexcept {
  input_.close(Pipe::writing);
  static_cast<void>(ending(time_to_end));
}

bool Process::send(std::string_view line, Deadline deadline) const {
  while (!line.empty()) {
    if (!wait_for(input_[Pipe::writing], POLLOUT, deadline)) return false;
    const ssize_t sent = write(input_[Pipe::writing], line.data(), line.size());
    if (sent < 0 && errno == EPIPE) fail_as_ended("closed its input");
    line.remove_prefix(std::max<ssize_t>(sent, 0));
  }
  return true;
}

/// Adds what is ready, and is false at the end of the output.
bool Process::receive(std::string& text) const {
  std::array<char, longest_answer> piece{};
  const ssize_t length = read(output_[Pipe::reading], piece.data(), piece.size());
  text.append(piece.data(), std::max<ssize_t>(length, 0));
  return length != 0;
}

bool Process::wait_for(int descriptor, short event, Deadline deadline) const {
  pollfd watched{descriptor, event, 0};
  while (true) {
    // Both are noted before the poll, so that an answer which is there already always counts.
    const bool late = Clock::now() >= deadline;
    const bool ended = ending(Seconds(0)).has_value();
    if (poll(&watched, 1, late || ended ? 0 : poll_milliseconds) > 0) return true;
    check_interruption();
    if (ended) fail_as_ended("ended");
    if (late) return false;
  }
}

std::optional<siginfo_t> Process::ending(Seconds patience) const noexcept {
  const Deadline deadline = Clock::now() + patience;
  while (true) {
    siginfo_t info{};
    waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT);
    if (info.si_pid != 0) return info;
    if (Clock::now() >= deadline) return std::nullopt;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

void Process::fail_as_ended(std::string_view otherwise) const {
  const std::optional<siginfo_t> end = ending(time_to_end);
  check_interruption();  // A signal for every process at once is no fault of the bot's.
  if (end) throw Fault(describe_ending(*end));
  throw Timeout(std::string(otherwise));
}

}  // namespace cardgolf::cli::arena
