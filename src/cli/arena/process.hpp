#pragma once

#include <sys/types.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace cardgolf::cli::arena {

using Seconds = std::chrono::duration<double>;

/// What a bot did to forfeit a game. The message continues "the bot ...".
struct Fault : std::runtime_error {
  using runtime_error::runtime_error;
};
struct Timeout : Fault {
  using Fault::Fault;
};

/// A shell command that answers each line with a line. Destroying it kills its process group.
class Process {
 public:
  explicit Process(const std::string& command);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// Sends `line`, which ends in a newline, and returns the answer. After a Fault it is of no use.
  [[nodiscard]] std::string ask(std::string_view line, Seconds timeout);
  /// Closes its input and gives it a moment to end by itself.
  void dismiss() noexcept;

 private:
  using Deadline = std::chrono::time_point<std::chrono::steady_clock, Seconds>;

  class Pipe {
   public:
    enum End : std::uint8_t { reading, writing };
    Pipe();
    ~Pipe();
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    [[nodiscard]] int operator[](End end) const noexcept { return ends_[end]; }
    void close(End end) noexcept;

   private:
    std::array<int, 2> ends_{};
  };

  [[nodiscard]] bool send(std::string_view line, Deadline deadline) const;
  [[nodiscard]] bool receive(std::string& text) const;
  [[nodiscard]] bool wait_for(int descriptor, short event, Deadline deadline) const;
  /// How it ended, if it does within `patience`. It is not reaped, so its id stays its own.
  [[nodiscard]] std::optional<siginfo_t> ending(Seconds patience) const noexcept;
  [[noreturn]] void fail_as_ended(std::string_view otherwise) const;

  Pipe input_;
  Pipe output_;
  pid_t id_ = 0;
};

}  // namespace cardgolf::cli::arena
