// The arguments of the commands that run someone else's program.
#pragma once

#include <optional>
#include <string>

#include "cli/system/process.hpp"

namespace cardgolf::cli {

/// What follows "exec:", if `argument` starts with that.
[[nodiscard]] std::optional<std::string> exec_command(const std::string& argument);

/// The value of --timeout.
[[nodiscard]] Seconds timeout_of(const std::optional<std::string>& flag);

}  // namespace cardgolf::cli
