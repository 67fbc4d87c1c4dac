// cardgolf arena: bots play duplicate deals against each other.
#include <algorithm>
#include <iostream>
#include <memory>
#include <thread>

#include "base/format.hpp"
#include "cli/arena/commentary.hpp"
#include "cli/arena/standings.hpp"
#include "cli/commands.hpp"
#include "cli/exec.hpp"
#include "cli/files.hpp"
#include "cli/rule_flags.hpp"
#include "cli/system/system.hpp"

namespace cardgolf::cli::arena {
namespace {

constexpr int most_threads = 256;

struct Flags {
  std::vector<std::string> bots;
  std::optional<std::uint64_t> games;
  std::optional<std::uint64_t> seed;
  std::optional<int> threads;
  std::optional<std::string> timeout;
  std::optional<std::string> records;
  bool force = false;
  bool json = false;
  RuleFlags rules;
};

int threads_of(const Flags& flags) {
  const auto cores = static_cast<int>(std::thread::hardware_concurrency());
  const int threads = flags.threads.value_or(std::clamp(cores, 1, most_threads));
  if (threads >= 1 && threads <= most_threads) return threads;
  throw Failure(format("--threads is from 1 to {}", most_threads));
}

Owned<cardgolf_rules> rules_of(const Flags& flags) {
  const auto count = static_cast<int>(flags.bots.size());
  const std::string_view hint = "give one --bot for each player, as in --bot expert --bot easy";
  if (count == 0) throw Failure(std::string(hint));
  Owned<cardgolf_rules> rules;
  try {
    rules = flags.rules.rules(count);
  } catch (const Failure& failure) {
    if (!std::string_view(failure.what()).starts_with("players:")) throw;
    throw Failure(format("{}; {}", failure.what(), hint));
  }
  const int players = describe(rules.get()).players;
  if (players != count) throw Failure(format("the rules have {} players; {}", players, hint));
  return rules;
}

Contest contest_of(const Flags& flags, const cardgolf_rules* rules) {
  Contest contest{.rules = rules,
                  .names = flags.bots,
                  .entrants = {},
                  .first_seed = flags.seed.value_or(1),
                  .games = flags.games.value_or(600),  // Whole deals for any number of players.
                  .keep_records = flags.records.has_value()};
  for (const std::string& name : flags.bots)
    contest.entrants.emplace_back(name, timeout_of(flags.timeout));
  if (contest.games == 0) throw Failure("--games is at least 1");
  return contest;
}

Standings play(const Contest& contest, int threads, std::optional<OutputFile>& records) {
  Standings standings(contest);
  Commentary commentary(contest);
  play_contest(contest, threads, [&](const Result& result) {
    if (records) records->write(result.record + '\n');
    standings.add(result);
    commentary.add(result);
  });
  standings.end_deal();
  return standings;
}

void run_and_report(const Flags& flags, const Contest& contest) {
  std::optional<OutputFile> records;
  if (flags.records) records.emplace(*flags.records, flags.force);
  defer_interruptions();
  const Standings standings = play(contest, threads_of(flags), records);
  if (standings.games() < contest.games) {
    std::cerr << format("cardgolf: stopped after {} of {} games\n", standings.games(),
                        contest.games);
  } else if (contest.rotation_of(contest.games) != 0) {
    std::cerr << format(
        "cardgolf: --games is no multiple of {}, so the last deal is not played from every seat\n",
        contest.players());
  }
  if (standings.games() == 0) return;
  (flags.records == "-" ? std::cerr : std::cout)
      << (flags.json ? standings.as_json() : standings.as_text()) << std::flush;
  if (records) records->commit();
}

void run(const Flags& flags) {
  const Owned<cardgolf_rules> rules = rules_of(flags);
  const Contest contest = contest_of(flags, rules.get());
  run_and_report(flags, contest);
  obey_interruption();
}

}  // namespace

void add_command(CLI::App& program) {
  CLI::App& command =
      *program.add_subcommand("arena", "Measure bots against each other on duplicate deals");
  const auto flags = std::make_shared<Flags>();
  command
      .add_option("--bot", flags->bots,
                  format("{}, or exec:COMMAND; one for each player", Strength::choices()))
      ->allow_extra_args(false);
  add_value(command, "--games", flags->games, "How many games to play (default 600)");
  add_value(command, "--seed", flags->seed, "The seed of the first deal (default 1)");
  add_value(command, "--threads", flags->threads,
            "Games played at once (default: one for each core)");
  add_value(command, "--timeout", flags->timeout,
            "Seconds that an exec: bot has for a move (default 10)");
  add_value(command, "--records", flags->records,
            "Save every game to this file, one record a line");
  command.add_flag("--force", flags->force, "Let --records replace a file");
  command.add_flag("--json", flags->json, "Print JSON");
  flags->rules.add_to(command);
  command.footer(
      R"(An exec: bot reads one JSON view a line, and answers each with a line such as "draw".

Examples:
  cardgolf arena --bot expert --bot skill:65
  cardgolf arena --game golf_go --games 1000 --bot expert --bot "exec:python3 my_bot.py")");
  command.callback([flags] { run(*flags); });
}

}  // namespace cardgolf::cli::arena
