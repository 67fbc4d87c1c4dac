#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace cardgolf::cli {

enum class Exit : std::uint8_t { fine = 0, rule_broken = 1, bad_usage = 2 };

/// Ends the program with a message on stderr.
class Failure : public std::runtime_error {
 public:
  explicit Failure(const std::string& message, Exit code = Exit::bad_usage)
      : runtime_error(message), code_(code) {}
  [[nodiscard]] Exit code() const noexcept { return code_; }

 private:
  Exit code_;
};

}  // namespace cardgolf::cli
