// The program's commands. CLI11 is slow to compile, so only main.cpp and the files named
// command.cpp or *_flags.cpp include this, and CMakeLists.txt compiles those as one unit.
#pragma once

#include <CLI/CLI.hpp>
#include <charconv>
#include <optional>
#include <string>
#include <system_error>

namespace cardgolf::cli {

// Each adds a subcommand whose callback does the work. That throws a Failure to end with a message,
// or a CLI::RuntimeError to end with only an exit code.
// clang-format off
namespace advise { void add_command(CLI::App& program); }
namespace arena { void add_command(CLI::App& program); }
namespace cards { void add_command(CLI::App& program); }
namespace play { void add_command(CLI::App& program); }
namespace probe { void add_command(CLI::App& program); }
namespace review { void add_command(CLI::App& program); }
namespace score { void add_command(CLI::App& program); }
namespace scorecard { void add_command(CLI::App& program); }
namespace vectors { void add_command(CLI::App& program); }
namespace verify { void add_command(CLI::App& program); }
// clang-format on

/// An option with a decimal number. CLI11 itself would read "010" as octal and wrap "-1" round.
template <class Number>
CLI::Option* add_value(CLI::App& command, const std::string& names, std::optional<Number>& value,
                       const std::string& help) {
  const auto convert = [&value, names](const std::string& text) {
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value.emplace());
    if (error != std::errc() || stop != end) {
      throw CLI::ValidationError(names, "expected a whole number within range");
    }
  };
  return command.add_option_function<std::string>(names, convert, help)->type_name("N");
}

/// An option with text. CLI11 itself would take an empty text for no option at all.
inline CLI::Option* add_value(CLI::App& command, const std::string& names,
                              std::optional<std::string>& value, const std::string& help) {
  return command.add_option_function<std::string>(
      names, [&value](const std::string& text) { value = text; }, help);
}

/// The first option that was given from one of the groups in a command's help, or "".
inline std::string first_given(const CLI::App& command, const std::string& group) {
  for (const CLI::Option* option : command.parse_order()) {
    if (option->get_group() == group) return option->get_name();
  }
  return "";
}

}  // namespace cardgolf::cli
