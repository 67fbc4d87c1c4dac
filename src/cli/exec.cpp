#include "cli/exec.hpp"

#include <cstdlib>
#include <string_view>

#include "base/words.hpp"
#include "cli/failure.hpp"

namespace cardgolf::cli {

std::optional<std::string> exec_command(const std::string& argument) {
  constexpr std::string_view prefix = "exec:";
  if (!argument.starts_with(prefix)) return std::nullopt;
  std::string command = argument.substr(prefix.size());
  if (trimmed(command).empty()) throw Failure("exec: needs a command after the colon");
  return command;
}

Seconds timeout_of(const std::optional<std::string>& flag) {
  const std::string typed = flag.value_or("10");
  char* stop = nullptr;
  const double seconds = std::strtod(typed.c_str(), &stop);
  if (*stop == '\0' && seconds > 0) return Seconds(seconds);
  throw Failure("--timeout is a number of seconds above 0, such as 2.5");
}

}  // namespace cardgolf::cli
