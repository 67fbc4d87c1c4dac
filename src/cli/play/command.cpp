// cardgolf play: a game in the terminal.
#include <iostream>
#include <memory>
#include <random>

#include "base/format.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/play/seating.hpp"
#include "cli/play/session.hpp"
#include "cli/rule_flags.hpp"
#include "cli/rules/games.hpp"
#include "cli/scorecard/sheet.hpp"

namespace cardgolf::cli::play {
namespace {

struct Options {
  RuleFlags flags;
  std::vector<std::string> seats;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> resume;
  std::optional<std::string> save;
  bool force = false;
  bool json = false;
};

std::uint64_t seed_of(const Options& options) {
  return options.seed ? *options.seed : std::random_device()();
}

int players_of(const cardgolf_game* game) {
  return describe(make<cardgolf_rules>(cardgolf_game_rules, game).get()).players;
}

SeatedGame new_game(const Options& options) {
  const int seats = static_cast<int>(options.seats.size());
  // One seat alone is a solo round of Golf-Go; elsewhere it is a missing seat, and is told so.
  const bool enough = seats > 1 || options.flags.game() == CARDGOLF_GAME_GOLF_GO;
  const auto rules = options.flags.rules(seats > 0 && enough ? std::optional(seats) : std::nullopt);
  auto game = make<cardgolf_game>(cardgolf_game_new, rules.get(), seed_of(options), 0);
  const Levels levels = take_seats(game.get(), players_of(game.get()), options.seats);
  return {std::move(game), levels};
}

/// A record with no seed, as from a real table, goes on with freshly shuffled cards.
Owned<cardgolf_game> load_with_dealer(const std::string& record, const Options& options) {
  const std::string source = shown_path(*options.resume);
  const auto replay = load_game(record, CARDGOLF_MANUAL_CHANCE, source);
  cardgolf_game* loaded = nullptr;
  const std::int32_t status = cardgolf_game_load(record.c_str(), -1, 0, &loaded, nullptr, 0);
  if (status != CARDGOLF_SEED_NEEDED) {
    Owned<cardgolf_game> game(loaded);
    check(status, "", source);
    if (options.seed) throw Failure(format("{} has its own seed or key; leave out --seed", source));
    return game;
  }
  const auto rules = make<cardgolf_rules>(cardgolf_game_rules, replay.get());
  auto game = make<cardgolf_game>(cardgolf_game_new, rules.get(), 0, 0);
  check(cardgolf_game_sample(game.get(), replay.get(), CARDGOLF_REFEREE, seed_of(options)));
  for (int seat = 0; seat < players_of(game.get()); ++seat) {
    const std::string name = text_of(cardgolf_game_name, replay.get(), seat);
    check(cardgolf_game_set_name(game.get(), seat, name.c_str(), -1));
  }
  return game;
}

/// Only a file that this command wrote is saved over.
SeatedGame resumed_game(const Options& options, SaveFile& file) {
  if (options.flags.any())
    throw Failure("a resumed game keeps its rules; leave out the rule flags");
  if (*options.resume == "-")
    throw Failure("--resume needs a file: moves come from standard input");
  const std::string record = read_file(*options.resume);
  auto game = load_with_dealer(record, options);
  const int players = players_of(game.get());
  const std::optional<Levels> stored = stored_seats(game.get(), players);
  if (stored && is_file(*options.resume)) file.adopt(*options.resume, record);
  const Levels levels =
      stored && options.seats.empty() ? *stored : take_seats(game.get(), players, options.seats);
  return {std::move(game), levels};
}

void welcome(const SeatedGame& seated, const Console& console) {
  Lines names;
  for (int seat = 0; seat < seated.info.players; ++seat) names.push_back(seated.name(seat));
  console.say(
      format("{}: {}\n", console.paint(Ink::bold, game_title(seated.info.game)), join(names)));
  console.say(changes_text(seated.rules.get()));
  if (Sheet(seated.game.get()).embedded_set) console.say(format("{}\n", embedded_set_notice));
}

void run(const Options& options) {
  Console console(options.json ? Stream::error : Stream::output);
  SaveFile file(console, "cardgolf-game.json");
  SeatedGame seated = options.resume ? resumed_game(options, file) : new_game(options);
  if (seated.humans() > 0) end_input_on_interruption();
  if (options.save) file.save_as(*options.save, record_of(seated), options.force);
  const bool quiet = options.json && seated.humans() == 0;
  if (!quiet) welcome(seated, console);
  const int told = options.resume ? check(cardgolf_game_event_count(seated.game.get())) : 0;
  Session(seated, console, file, told, quiet).run();
  if (options.json) std::cout << record_of(seated);
}

}  // namespace

void add_command(CLI::App& program) {
  CLI::App& command =
      *program.add_subcommand("play", "Play in the terminal, against bots or each other");
  const auto options = std::make_shared<Options>();
  command
      .add_option(
          "--seat", options->seats,
          format("Who plays a seat: human, {}.\nGive it once for each player. Add a name as in "
                 "human:Ann.\nThe default is one human against medium.",
                 Strength::choices()))
      ->allow_extra_args(false);
  add_value(command, "--seed", options->seed,
            "The same seed deals the same cards (default: a random one)");
  add_value(command, "--resume", options->resume, "Go on with a saved game");
  add_value(command, "--save", options->save, "Keep the game in this file after every move");
  command.add_flag("--force", options->force, "Let --save replace a file that is already there");
  command.add_flag("--json", options->json,
                   "Print the record at the end, and everything else on standard error");
  options->flags.add_to(command);
  command.footer(R"(Type help during a game to see the moves. If you leave, the game is saved.

Examples:
  cardgolf play
  cardgolf play --game six_card_golf --seat human:Ann --seat human:Bo --seat expert
  cardgolf play --game golf_go --seat master --seat skill:65
  cardgolf play --game six_card_golf --jokers 2 --flip-after-discard false
  cardgolf play --resume cardgolf-game.json)");
  command.callback([options] { run(*options); });
}

}  // namespace cardgolf::cli::play
