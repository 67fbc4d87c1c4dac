#include <CLI/CLI.hpp>
#include <charconv>
#include <iostream>
#include <map>

#include "base/format.hpp"
#include "cardgolf.h"
#include "cli/command.hpp"
#include "cli/files.hpp"

namespace cardgolf::cli {
namespace {

const Command* first_command = nullptr;

/// CLI11 would read "010" as octal and wrap "-1" round, so numbers are converted here.
template <class Number>
void add_argument(CLI::App& app, const Argument& argument, std::optional<Number>* value) {
  const auto convert = [value, names = argument.names](const std::string& text) {
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value->emplace());
    if (error != std::errc() || stop != end) {
      throw CLI::ValidationError(names, "expected a whole number within range");
    }
  };
  app.add_option_function<std::string>(argument.names, convert, argument.help)->type_name("N");
}

void add_argument(CLI::App& app, const Argument& argument, bool* value) {
  app.add_flag(argument.names, *value, argument.help);
}

void add_argument(CLI::App& app, const Argument& argument, std::optional<std::string>* value) {
  app.add_option_function<std::string>(
      argument.names, [value](const std::string& text) { *value = text; }, argument.help);
}

void add_argument(CLI::App& app, const Argument& argument, std::vector<std::string>* values) {
  CLI::Option* const option = app.add_option(argument.names, *values, argument.help);
  if (argument.names.starts_with('-')) option->allow_extra_args(false);
}

std::string usage_error(const CLI::App* app, const CLI::Error& error) {
  if (!app->get_subcommands().empty()) {
    return format("cardgolf: {}\nTry: cardgolf {} --help\n", shown_path(error.what()),
                  app->get_subcommands().front()->get_name());
  }
  std::vector<std::string> names;
  for (const CLI::App* command : app->get_subcommands({})) names.push_back(command->get_name());
  return format("cardgolf: start with one of the commands {}\nTry: cardgolf --help\n", join(names));
}

int run(int argc, char** argv) {
  CLI::App app("Rules, opponents and a referee for Play Nine, six-card Golf and Golf-Go.",
               "cardgolf");
  app.footer("The games belong to their publishers; cardgolf is not affiliated with them.");
  const int version = cardgolf_version();
  app.set_version_flag("--version", format("cardgolf {}.{}.{}", version / 10000,
                                           version / 100 % 100, version % 100));
  app.require_subcommand(1);
  app.failure_message(usage_error);

  std::map<std::string, const Command*> commands;
  for (const Command* command = first_command; command != nullptr; command = command->next) {
    commands[command->name] = command;
  }
  std::map<std::string, Invocation> invocations;
  for (const auto& [name, command] : commands) {
    CLI::App& parser = *app.add_subcommand(name, command->summary)->footer(command->footer);
    for (const Argument& argument : (invocations[name] = command->prepare()).arguments) {
      std::visit([&](auto* value) { add_argument(parser, argument, value); }, argument.value);
    }
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    if (argc == 1) std::cerr << app.help();
    return argc > 1 && app.exit(error) == 0 ? 0 : static_cast<int>(Exit::bad_usage);
  }
  const Exit code = invocations[app.get_subcommands().front()->get_name()].run();
  if (!std::cout.flush()) throw Failure("cannot write to standard output");
  return static_cast<int>(code);
}

}  // namespace

Command::Command(const char* command_name, const char* one_line, const char* examples,
                 Prepare preparation) noexcept
    : name(command_name),
      summary(one_line),
      footer(examples),
      prepare(preparation),
      next(first_command) {
  first_command = this;
}

}  // namespace cardgolf::cli

int main(int argc, char** argv) {
  using namespace cardgolf::cli;
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "cardgolf: " << error.what() << '\n';
    const auto* const failure = dynamic_cast<const Failure*>(&error);
    return static_cast<int>(failure != nullptr ? failure->code() : Exit::bad_usage);
  }
}
