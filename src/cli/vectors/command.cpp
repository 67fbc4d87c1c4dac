// cardgolf vectors: a conformance suite for other engines.
#include <memory>

#include "base/format.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/library.hpp"
#include "json/value.hpp"

namespace cardgolf::cli::vectors {
namespace {

struct Options {
  std::vector<std::string> games;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> output;
  bool force = false;
};

std::vector<std::int32_t> game_kinds(const std::vector<std::string>& names) {
  if (names.empty())
    return {CARDGOLF_GAME_PLAY_NINE, CARDGOLF_GAME_SIX_CARD_GOLF, CARDGOLF_GAME_GOLF_GO};
  std::vector<std::int32_t> kinds;
  kinds.reserve(names.size());
  for (const std::string& name : names) {
    kinds.push_back(
        describe(read_rules(format(R"({{"game":{}}})", json::escape(name))).get()).game);
  }
  return kinds;
}

void run(const Options& options) {
  const std::vector<std::int32_t> kinds = game_kinds(options.games);
  OutputFile file(options.output.value_or("-"), options.force);
  for (const std::int32_t kind : kinds)
    file.write(text_of(cardgolf_vectors, kind, options.seed.value_or(1)));
  file.commit();
}

}  // namespace

void add_command(CLI::App& program) {
  CLI::App& command = *program.add_subcommand("vectors", "Write test cases for another engine");
  const auto options = std::make_shared<Options>();
  command
      .add_option("--game", options->games,
                  "play_nine, six_card_golf or golf_go; may be repeated (default: all)")
      ->allow_extra_args(false);
  add_value(command, "--seed", options->seed,
            "Another seed gives other cards and moves (default: 1)");
  add_value(command, "-o,--output", options->output, "Write to this file, not to standard output");
  command.add_flag("--force", options->force, "Replace the file if it is there");
  command.add_flag("--json")->description("Changes nothing: the suite is always lines of JSON");
  command.footer(
      "Each line is a valid record. The Golf-Go card sets in them are cardgolf's own, not the "
      "publisher's.\n"
      "Example: cardgolf vectors --game play_nine | cardgolf verify --coverage -");
  command.callback([options] { run(*options); });
}

}  // namespace cardgolf::cli::vectors
