#include "cli/scorecard/keeper.hpp"

#include <algorithm>
#include <cctype>
#include <utility>
#include <variant>

#include "base/format.hpp"
#include "base/words.hpp"
#include "cli/scorecard/players.hpp"
#include "cli/scorecard/tally.hpp"

namespace cardgolf::cli {
namespace {

constexpr std::string_view grid_help =
    R"(Enter each player's strokes, or their cards, top row first.
  dealer PLAYER             say who dealt the first hole
)";
constexpr std::string_view golf_go_help =
    R"(Enter each hole's par, and then each player's strokes, or +1, -1 or E against par.
  fix HOLE par N            correct a par; the strokes stay
)";
constexpr std::string_view shared_help =
    R"(  fix HOLE PLAYER ENTRY     correct an entry, as in: fix 3 ann 12
  undo                      take back the last entry or other change
  add NAME                  add a player or bring one back, level with whoever is last
  add NAME with TOTAL       do the same, with a total of your choice
  fix start PLAYER TOTAL    correct what an added player started with
  remove PLAYER             take a player out; their scores stay, but they cannot win
  name PLAYER NAME          change a name
  card                      show the card and the scoring table
  again                     start the next game, once this one is over
  quit                      stop; every entry is saved already
A PLAYER is a name, the start of one, or a column counted from 1.
)";

/// A message of ours or the library's, as a sentence.
std::string sentence(std::string_view message) {
  std::string text = shown(message);
  text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text + ".";
}

/// The seat's entry on a hole whose entries were made by the seats in `entered`.
Entry& entry_of(KeptHole& hole, const std::vector<int>& entered, int seat) {
  auto owner = entered.begin();
  for (Step& step : hole.steps) {
    if (std::holds_alternative<Entry>(step) && *owner++ == seat) return std::get<Entry>(step);
  }
  throw Failure("that entry has not been made");
}

class Keeper {
 public:
  Keeper(Scorebook& book, Console& console) : book_(book), console_(console) {}

  void show_card(bool to_date) const {
    console_.say("\n" + sheet_text(sheet(), console_.paint, to_date) + "\n");
  }

  [[nodiscard]] std::string prompt() const {
    if (is_over()) return "Game over (again, fix, quit)> ";
    if (needs_dealer()) return "First dealer (who cut the lowest card)> ";
    const Tally now = tally();
    const bool playoff = now.regular_holes_are_over();
    const auto number = (playoff ? game().playoffs : game().holes).size() + (now.in_hole() ? 0 : 1);
    return format("{} {}, {}> ", playoff ? "Playoff" : "Hole", number,
                  needs_par() ? "par" : shown(now.sheet().name(now.next_seat()), 40));
  }

  /// A line that is refused changes nothing.
  void obey(const std::string& line) {
    const Request request(line);
    Snapshot before{book_.names, book_.games};
    if (request.is_help()) {
      console_.say(format("{}{}", book_.has_par() ? golf_go_help : grid_help, shared_help));
    } else if (request.word == "card") {
      show_card(false);
      console_.say(scoring_text(sheet(), console_.paint));
    } else if (request.is_undo()) {
      undo();
      show_card(true);
    } else if (!line.empty() || needs_dealer()) {
      try {
        change(request, line);
      } catch (const Failure&) {
        restore(std::move(before));
        throw;
      }
      earlier_.push_back(std::move(before));
    }
  }

 private:
  struct Snapshot {
    std::vector<std::string> names;
    std::vector<KeptGame> games;
  };

  [[nodiscard]] KeptGame& game() const { return book_.games.back(); }
  [[nodiscard]] Tally tally() const { return {book_, game()}; }
  [[nodiscard]] Sheet sheet() const { return book_.sheet(game()); }
  [[nodiscard]] bool is_over() const { return book_.has_ended(game()) && !sheet().playoff_owed; }
  [[nodiscard]] bool needs_dealer() const {
    return !book_.has_par() && !game().first_dealer && game().holes.empty();
  }
  [[nodiscard]] bool needs_par() const { return book_.has_par() && !tally().in_hole(); }

  void restore(Snapshot snapshot) {
    book_.names = std::move(snapshot.names);
    book_.games = std::move(snapshot.games);
  }

  void change(const Request& request, const std::string& line) {
    if (request.word == "again") {
      if (!book_.has_ended(game())) throw Failure("this game is not over yet");
      book_.play_again();
      console_.say(format("\nGame {}\n", book_.games.size()));
    } else if (amend(request)) {
      show_card(true);
    } else if (request.word == "dealer" && !book_.has_par()) {
      set_dealer(request.rest);
    } else if (needs_dealer()) {
      set_dealer(line.empty() ? "1" : line);
    } else {
      enter(line);
    }
  }

  /// Obeys a command that corrects the card or changes its players. False if it is none of those.
  bool amend(const Request& request) {
    if (request.word == "fix") {
      fix(request.rest);
    } else if (request.word == "name") {
      const auto [seat, name] = take_seat(sheet(), request.rest, true);
      check_name(name);
      book_.names[tally().players()[seat]] = name;
    } else if (request.word == "add") {
      add_player(book_, request.rest);
    } else if (request.word == "remove") {
      remove_player(book_, request.rest);
      book_.forget_absent_names();
    } else {
      return false;
    }
    return true;
  }

  void set_dealer(std::string_view typed) {
    const int seat = take_seat(sheet(), typed, false).first;
    if (seat >= std::ssize(game().players)) {
      throw Failure("that player joined after the first deal");
    }
    game().first_dealer = seat;
    console_.say(standing(sheet(), [](std::string_view name) { return shown(name); }) + "\n");
  }

  void enter(const std::string& line) {
    if (is_over()) throw Failure("the game is over; again starts the next one");
    if (needs_par()) {
      game().holes.push_back({book_.scorer.checked_par(parse_int(line)), {}});
      return;
    }
    if (const Tally now = tally(); !now.in_hole()) {
      (now.regular_holes_are_over() ? game().playoffs : game().holes).emplace_back();
    }
    KeptHole& hole = game().latest_holes().back();
    const Entry entry = book_.scorer.from_typed(line, hole.par);
    hole.steps.emplace_back(entry);
    if (!entry.cards.empty()) console_.say(format("  {}\n", working(entry)));
    if (!tally().in_hole()) show_card(true);
  }

  /// Such as "Columns 0 0 -3 19, bonus -10: 6".
  [[nodiscard]] std::string working(const Entry& entry) const {
    const cardgolf_grid_score score = explain_grid(book_.scorer.rules(), entry.cards);
    Lines parts{"Columns"};
    for (int n = 0; n < score.column_count; ++n) {
      parts.front() += format(" {}", score.column_scores[n]);
    }
    for (int n = 0; n < score.bonus_count; ++n) {
      parts.push_back(format("bonus {}", score.bonus_scores[n]));
    }
    return format("{}: {}", join(parts), console_.paint(Ink::bold, std::to_string(score.score)));
  }

  void fix(std::string_view typed) {
    if (!game().playoffs.empty()) throw Failure("a playoff has begun; undo its entries first");
    const Request where(typed);
    if (where.word == "start") {
      fix_start(book_, where.rest);
      return;
    }
    const int number = parse_int(where.word).value_or(0);
    if (number < 1) throw Failure("say which hole, player and entry, as in: fix 3 ann 12");
    if (number > std::ssize(game().holes)) throw Failure(format("hole {} has no entry", number));
    KeptHole& hole = game().holes[number - 1];
    if (const Request what(where.rest); what.word == "par" && hole.par) {
      hole.par = book_.scorer.checked_par(parse_int(what.rest));
      return;
    }
    const auto [seat, value] = take_seat(sheet(), where.rest, true);
    Entry& entry = entry_of(hole, tally().entered(number - 1), seat);
    entry = book_.scorer.from_typed(value, hole.par);
  }

  /// Past what was done since the file was opened, steps go in the order in which they were made.
  void undo() {
    if (!earlier_.empty()) {
      restore(std::move(earlier_.back()));
      earlier_.pop_back();
      return;
    }
    if (std::vector<KeptHole>& holes = game().latest_holes(); !holes.empty()) {
      std::vector<Step>& steps = holes.back().steps;
      const bool had_steps = !steps.empty();
      if (had_steps) steps.pop_back();
      if (steps.empty() && !(had_steps && book_.has_par())) holes.pop_back();
    } else if (book_.games.size() > 1) {
      book_.games.pop_back();
    } else {
      throw Failure("there is nothing to undo");
    }
    book_.forget_absent_names();
  }

  Scorebook& book_;
  Console& console_;
  std::vector<Snapshot> earlier_;
};

}  // namespace

std::optional<std::vector<std::string>> ask_names(Console& console, int game,
                                                  std::optional<int> players) {
  const SeatRange range = players ? SeatRange{*players, *players} : seat_range(game);
  std::vector<std::string> names;
  while (std::ssize(names) < range.most) {
    const bool enough = std::ssize(names) >= range.least;
    const auto line = console.ask(format("Name of player {}{}> ", names.size() + 1,
                                         enough ? ", or Enter if that is all" : ""));
    if (enough && (!line || line->empty())) break;
    if (!line || same_word(*line, "quit")) return std::nullopt;
    try {
      check_typed_name(*line);
      names.push_back(*line);
    } catch (const Failure& failure) {
      console.complain(sentence(failure.what()));
    }
  }
  return names;
}

void keep_score(Scorebook& book, Console& console, SaveFile& file) {
  Keeper keeper(book, console);
  if (!book.games.back().holes.empty()) keeper.show_card(true);
  while (const auto line = console.ask(console.paint(Ink::accent, keeper.prompt()))) {
    if (Request(*line).is_quit()) break;
    try {
      const std::string before = book.file_text();
      keeper.obey(*line);
      if (book.file_text() != before) file.save(book.file_text());
    } catch (const Failure& failure) {
      console.complain(sentence(failure.what()));
    }
  }
  file.save_before_leaving(book.file_text());
  console.say(
      format("Saved. To go on: cardgolf scorecard --keep {0}\n"
             "To print it:     cardgolf scorecard --html {0} -o scorecard.html\n",
             file.shell_word()));
}

}  // namespace cardgolf::cli
