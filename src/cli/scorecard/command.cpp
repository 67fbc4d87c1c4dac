// cardgolf scorecard: a score sheet, blank, filled from a file, or kept during an evening.
#include <algorithm>
#include <memory>

#include "base/format.hpp"
#include "base/words.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/scorecard/games.hpp"
#include "cli/scorecard/keeper.hpp"
#include "json/splitter.hpp"

namespace cardgolf::cli::scorecard {
namespace {

struct Options {
  std::vector<std::string> files;
  std::optional<std::string> keep;
  std::optional<std::string> game;
  std::optional<int> players;
  std::optional<int> holes;
  std::vector<std::string> names;
  bool html = false;
  bool json = false;
  std::optional<std::string> output;
  bool force = false;

  [[nodiscard]] bool shape_a_card() const { return game || players || holes || !names.empty(); }
  [[nodiscard]] int game_kind() const { return game_named(game.value_or("play_nine")); }
  [[nodiscard]] int hole_count() const { return holes.value_or(9); }
};

/// Runs `read`, and puts the file's name before a complaint about its JSON.
template <class Read>
auto reading(const std::string& source, Read read) {
  try {
    return read();
  } catch (const std::runtime_error& error) {
    throw Failure(format("{}: {}", source, error.what()));
  }
}

bool is_scorebook(const json::Value& file) {
  const json::Node root(file);
  return root.is<json::Object>() && root.find("games") && !root.find("moves");
}

void add_sheets(std::vector<Sheet>& sheets, const json::Piece& piece, const std::string& source) {
  if (!piece.problem.empty()) throw Failure(format("{}: {}", source, piece.problem));
  const json::Value value = reading(source, [&] { return json::parse(piece.text); });
  if (!is_scorebook(value)) {
    sheets.emplace_back(load_game(piece.text, CARDGOLF_MANUAL_CHANCE, source).get());
    return;
  }
  const Scorebook book = reading(source, [&] { return Scorebook::read(json::Node(value)); });
  for (const KeptGame& game : book.games) sheets.push_back(book.sheet(game));
}

void add_sheets(std::vector<Sheet>& sheets, const std::string& path) {
  const std::size_t before = sheets.size();
  json::Splitter splitter;
  const auto add_whole_pieces = [&] {
    for (; const auto piece = splitter.front(""); splitter.pop()) {
      add_sheets(sheets, *piece,
                 shown_path(path) + (piece->line > 1 ? format(":{}", piece->line) : ""));
    }
  };
  read_pieces(path, [&](std::string_view bytes) {
    splitter.feed(bytes);
    add_whole_pieces();
  });
  splitter.finish();
  add_whole_pieces();
  if (sheets.size() == before) throw Failure(format("{} is empty", shown_path(path)));
}

/// The names given, and then blanks up to --players or to `otherwise`.
std::vector<std::string> given_names(const Options& options, int otherwise) {
  std::vector<std::string> names = options.names;
  for (const std::string& name : names) check_name(name);
  const auto rules =
      card_rules(options.game_kind(), options.players.value_or(otherwise), options.hole_count());
  const int players = describe(rules.get()).players;
  if (std::ssize(names) > players) {
    throw Failure(format("there are {} names for {} players", names.size(), players));
  }
  names.resize(players);
  return names;
}

Sheet blank_sheet(const Options& options) {
  const int game = options.game_kind();
  const std::vector<std::string> names = given_names(options, seat_range(game).most);
  Sheet sheet(card_rules(game, static_cast<int>(names.size()), options.hole_count()).get());
  sheet.names = names;
  return sheet;
}

std::string as_text(const std::vector<Sheet>& sheets, const Paint& paint) {
  Lines parts;
  for (std::size_t n = 0; n < sheets.size(); ++n) {
    const Sheet& sheet = sheets[n];
    parts.push_back(paint(Ink::accent, game_title(sheet.game)) + "\n" + sheet_text(sheet, paint));
    if (sheet.embedded_set) parts.back() += format("{}\n", embedded_set_notice);
    const bool last_of_its_game = n + 1 == sheets.size() || sheets[n + 1].game != sheet.game;
    if (last_of_its_game) parts.push_back(scoring_text(sheet.game, paint));
  }
  return join(parts, "\n");
}

void print(const Options& options) {
  if (options.html && options.json) throw Failure("choose one of --html and --json");
  if (!options.files.empty() && options.shape_a_card()) {
    throw Failure("a file has its own game, players, holes and names; leave out those flags");
  }
  std::vector<Sheet> sheets;
  for (const std::string& path : options.files) add_sheets(sheets, path);
  if (options.files.empty()) sheets.push_back(blank_sheet(options));
  const std::string output = options.output.value_or("-");
  std::string text;
  if (options.html) {
    text = sheets_html(sheets);
  } else if (options.json) {
    for (const Sheet& sheet : sheets) text += sheet_json(sheet);
  } else {
    text = as_text(sheets, output == "-" ? Paint(Stream::output) : Paint());
  }
  write_file(output, text, options.force);
}

/// The command that began a scorebook also goes on with it, so flags that agree are fine.
Scorebook reopen(const Options& options, SaveFile& file) {
  const std::string text = read_file(*options.keep);
  Scorebook book = reading(shown_path(*options.keep), [&] {
    const json::Value value = json::parse(text);
    if (!is_scorebook(value)) throw Failure("not a scorecard that --keep wrote");
    return Scorebook::read(json::Node(value));
  });
  const cardgolf_rules_info& info = book.scorer.info();
  if ((options.game && options.game_kind() != info.game) ||
      options.players.value_or(info.players) != info.players ||
      options.holes.value_or(info.holes) != info.holes ||
      (!options.names.empty() && given_names(options, info.players) != book.names)) {
    throw Failure(
        format("{} has another game, players, names or holes; leave out the flags to go on with "
               "it, or choose a new file",
               shown_path(*options.keep)));
  }
  file.adopt(*options.keep, text);
  return book;
}

Scorebook begin(const Options& options, Console& console, SaveFile& file) {
  const int game = options.game_kind();
  const int named = static_cast<int>(options.names.size());
  if (named > 0 && named < seat_range(game).least && !options.players) {
    throw Failure("give --name once for each player, or leave it out to be asked for the names");
  }
  // This also refuses bad flags before anyone has typed a name.
  std::optional names = given_names(options, std::max(named, seat_range(game).least));
  if (named == 0) names = ask_names(console, game, options.players);
  if (!names) throw Failure("the input ended before there were enough players");
  Scorebook book(game, options.hole_count(), *names);
  file.save_as_new(*options.keep, book.file_text());
  return book;
}

void keep(const Options& options) {
  if (!options.files.empty() || options.html || options.json || options.output || options.force) {
    throw Failure("--keep only keeps score; to print its file, name that without --keep");
  }
  if (is_special(*options.keep)) throw Failure("--keep needs a file");
  const bool exists = is_taken(*options.keep);
  if (exists && !is_file(*options.keep)) {
    throw Failure(format("{} is a link to no file; give --keep the file's own name",
                         shown_path(*options.keep)));
  }
  end_input_on_interruption();
  Console console(Stream::output);
  SaveFile file(console, "cardgolf-scorecard.json");
  Scorebook book = exists ? reopen(options, file) : begin(options, console, file);
  console.say(format("Keeping score for {}. Type help for the commands.\n",
                     game_title(book.scorer.info().game)));
  keep_score(book, console, file);
}

}  // namespace

void add_command(CLI::App& program) {
  CLI::App& command =
      *program.add_subcommand("scorecard", "Print a score sheet, or keep score for real cards");
  const auto options = std::make_shared<Options>();
  command.add_option("FILE", options->files,
                     "Records, or a file from --keep; with none, a blank sheet");
  add_value(command, "--keep", options->keep,
            "Keep score for real cards in this file, or go on with it");
  add_value(command, "--game", options->game, "play_nine (default), six_card_golf or golf_go");
  add_value(command, "--players", options->players,
            "Columns of a new sheet (default: as many as can play)");
  add_value(command, "--holes", options->holes, "1 to 18 (default 9)");
  command.add_option("--name", options->names, "Once for each player of a new sheet")
      ->allow_extra_args(false);
  command.add_flag("--html", options->html, "A page to print, on A4 or Letter");
  command.add_flag("--json", options->json, "A line of JSON for each game");
  add_value(command, "-o,--output", options->output, "Write to this file");
  command.add_flag("--force", options->force, "Let --output replace a file that is already there");
  command.footer(R"(Examples:
  cardgolf scorecard --html -o blank.html
  cardgolf scorecard game.json
  cardgolf scorecard --keep friday.json)");
  command.callback([options] { options->keep ? keep(*options) : print(*options); });
}

}  // namespace cardgolf::cli::scorecard
