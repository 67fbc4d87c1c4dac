#include "cli/scorecard/keeper.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "base/format.hpp"
#include "base/words.hpp"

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
  undo                      take back the last entry or correction
  name PLAYER NAME          change a name
  card                      show the card and the scoring table
  again                     start the next game, once this one is over
  quit                      leave; every entry is saved already
A PLAYER is a name, the start of one, or a column counted from 1.
)";

/// A message of ours or the library's, as a sentence.
std::string sentence(std::string_view message) {
  std::string text = shown(message);
  text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text + ".";
}

class Keeper {
 public:
  Keeper(Scorebook& book, Console& console) : book_(book), console_(console) {}

  void show_card(bool to_date) const {
    console_.say("\n" + sheet_text(sheet(), console_.paint, to_date) + "\n");
  }

  [[nodiscard]] std::string prompt() const {
    if (book_.is_over(game())) return "Game over (again, fix, quit)> ";
    if (needs_dealer()) return "First dealer (who cut the lowest card)> ";
    const int hole = book_.finished_holes(game()) + 1;
    if (needs_par()) return format("Hole {}, par> ", hole);
    return format("Hole {}, {}> ", hole, shown(sheet().name(next_seat()), 40));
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
      change(request, line);
      earlier_.push_back(std::move(before));
    }
  }

 private:
  struct Snapshot {
    std::vector<std::string> names;
    std::vector<KeptGame> games;
  };

  [[nodiscard]] KeptGame& game() const { return book_.games.back(); }
  [[nodiscard]] Sheet sheet() const { return book_.sheet(game()); }
  [[nodiscard]] bool between_holes() const {
    return book_.finished_holes(game()) == std::ssize(game().holes);
  }
  [[nodiscard]] bool needs_dealer() const {
    return !book_.has_par() && !game().first_dealer && game().holes.empty();
  }
  [[nodiscard]] bool needs_par() const { return book_.has_par() && between_holes(); }
  [[nodiscard]] int next_seat() const {
    return between_holes() ? 0 : static_cast<int>(game().holes.back().entries.size());
  }

  /// The column, or else the seats whose name is `typed`, or else those whose name starts so.
  [[nodiscard]] std::vector<int> seats_called(std::string_view typed) const {
    const Sheet card = sheet();
    const std::string wanted = folded(typed);
    std::vector<int> exact;
    std::vector<int> starting;
    for (int seat = 0; seat < card.players() && !wanted.empty(); ++seat) {
      const std::string name = folded(card.name(seat));
      if (name == wanted) exact.push_back(seat);
      if (name.starts_with(wanted)) starting.push_back(seat);
    }
    const int column = parse_int(typed).value_or(0);
    if (column >= 1 && column <= card.players()) return {column - 1};
    return exact.empty() ? starting : exact;
  }

  /// The player that `text` starts with, in as many words as fit, and the rest of it.
  [[nodiscard]] std::pair<int, std::string> take_player(std::string_view text, bool more) const {
    const auto words = split(text, "");
    for (auto count = std::ssize(words) - (more ? 1 : 0); count > 0; --count) {
      const std::size_t end = words[count - 1].data() + words[count - 1].size() - text.data();
      const std::vector<int> seats = seats_called(text.substr(0, end));
      if (seats.size() == 1) return {seats.front(), std::string(trimmed(text.substr(end)))};
      if (!more) break;
    }
    throw Failure(format("name one player, or give their column from 1 to {}{}", book_.players(),
                         more ? ", and then the new value" : ""));
  }

  void change(const Request& request, const std::string& line) {
    if (request.word == "again") {
      if (!book_.is_over(game())) throw Failure("this game is not over yet");
      book_.games.push_back(book_.new_game());
      console_.say(format("\nGame {}\n", book_.games.size()));
    } else if (request.word == "fix") {
      fix(request.rest);
      show_card(true);
    } else if (request.word == "name") {
      const auto [seat, name] = take_player(request.rest, true);
      check_name(name);
      book_.names[seat] = name;
      show_card(true);
    } else if (request.word == "dealer" && !book_.has_par()) {
      set_dealer(request.rest);
    } else if (needs_dealer()) {
      set_dealer(line.empty() ? "1" : line);
    } else {
      enter(line);
    }
  }

  void set_dealer(std::string_view typed) {
    game().first_dealer = take_player(typed, false).first;
    console_.say(standing(sheet(), [](std::string_view name) { return shown(name); }) + "\n");
  }

  void enter(const std::string& line) {
    if (book_.is_over(game())) throw Failure("the game is over; again starts the next one");
    if (needs_par()) {
      game().holes.push_back({book_.scorer.checked_par(parse_int(line)), {}});
      return;
    }
    const std::optional<int> par = between_holes() ? std::nullopt : game().holes.back().par;
    const Entry entry = book_.scorer.from_typed(line, par);
    if (between_holes()) game().holes.emplace_back();
    game().holes.back().entries.push_back(entry);
    if (!entry.cards.empty()) console_.say(format("  {}\n", working(entry)));
    if (between_holes()) show_card(true);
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
    const Request where(typed);
    const int number = parse_int(where.word).value_or(0);
    if (number < 1) throw Failure("say which hole, player and entry, as in: fix 3 ann 12");
    if (number > std::ssize(game().holes)) throw Failure(format("hole {} has no entry", number));
    KeptHole& hole = game().holes[number - 1];
    if (const Request what(where.rest); what.word == "par" && hole.par) {
      hole.par = book_.scorer.checked_par(parse_int(what.rest));
      return;
    }
    const auto [seat, value] = take_player(where.rest, true);
    if (seat >= std::ssize(hole.entries)) throw Failure("that entry has not been made yet");
    hole.entries[seat] = book_.scorer.from_typed(value, hole.par);
  }

  /// Past what was done since the file was opened, entries go in the order they were made.
  void undo() {
    if (!earlier_.empty()) {
      book_.names = std::move(earlier_.back().names);
      book_.games = std::move(earlier_.back().games);
      earlier_.pop_back();
    } else if (!game().holes.empty()) {
      auto& entries = game().holes.back().entries;
      const bool had_entries = !entries.empty();
      if (had_entries) entries.pop_back();
      if (entries.empty() && !(had_entries && book_.has_par())) game().holes.pop_back();
    } else if (book_.games.size() > 1) {
      book_.games.pop_back();
    } else {
      throw Failure("there is nothing to undo");
    }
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
      check_name(*line);
      if (line->find(',') != std::string::npos) {
        throw Failure("type one name at a time; --name can give one that has a comma");
      }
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
