#pragma once

#include <optional>
#include <string>
#include <utility>

#include "cli/system/process.hpp"
#include "cli/verify/members.hpp"

namespace cardgolf::cli::probe {

struct Answer {
  bool ok = false;
  bool checks_seat = false;
  Members table;
};

/// A line that is no answer. Like every Fault, it ends the process.
struct BadAnswer : Fault {
  using Fault::Fault;
};

/// The command that speaks for an engine. It is started when needed, and again after a Fault.
class Adapter {
 public:
  Adapter(std::string command, Seconds timeout) : command_(std::move(command)), timeout_(timeout) {}
  ~Adapter() {
    if (process_) process_->dismiss();
  }
  Adapter(const Adapter&) = delete;
  Adapter& operator=(const Adapter&) = delete;

  /// Throws Fault or Interrupted.
  [[nodiscard]] Answer ask(const std::string& request);

  [[nodiscard]] bool has_answered() const { return has_answered_; }

 private:
  std::string command_;
  Seconds timeout_;
  std::optional<Process> process_;
  bool has_answered_ = false;
};

}  // namespace cardgolf::cli::probe
