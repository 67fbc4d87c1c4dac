// What a command of the program is. Only main.cpp sees CLI11, which is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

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

struct Argument {
  /// "--seed" or "-o,--output" for an option; a bare word such as "FILE" for a positional.
  std::string names;
  /// Where the value goes. A bool is a flag; a vector may be given many times.
  std::variant<bool*, std::optional<int>*, std::optional<std::uint64_t>*,
               std::optional<std::string>*, std::vector<std::string>*>
      value;
  std::string help;
};
using Arguments = std::vector<Argument>;

/// One run of a command: the places for its arguments, and what to do once they are filled.
struct Invocation {
  Arguments arguments;
  std::function<Exit()> run;
};

/// Defining one of these at namespace scope adds the command to the program.
class Command {
 public:
  using Prepare = Invocation (*)();

  Command(const char* command_name, const char* one_line, const char* examples,
          Prepare preparation) noexcept;

  const char* name;
  const char* summary;
  const char* footer;  ///< Ends the command's --help.
  Prepare prepare;
  const Command* next;
};

}  // namespace cardgolf::cli
