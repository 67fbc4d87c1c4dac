#include "cli/play/session.hpp"

#include <utility>

#include "base/format.hpp"
#include "cli/play/help.hpp"
#include "cli/play/typed_move.hpp"
#include "cli/scorecard/sheet.hpp"

namespace cardgolf::cli {

std::string record_of(const SeatedGame& seated) {
  return text_of(cardgolf_game_save, seated.game.get()) + "\n";
}

Session::Session(SeatedGame& seated, Console& console, SaveFile& file, int told, bool quiet)
    : seated_(seated),
      console_(console),
      file_(file),
      narrator_(seated, console.paint),
      told_(told),
      quiet_(quiet) {}

void Session::run() {
  for (narrate(); seated_.to_move() != CARDGOLF_OVER;) {
    const int seat = seated_.to_move();
    if (!seated_.is_human(seat)) {
      if (seated_.humans() > 0) console_.linger();
      play(check(cardgolf_bot_choose(seated_.bots[seat].get(), seated_.game.get())));
      continue;
    }
    if (file_.has_path()) file_.save(record_of(seated_));
    const Next next = take_turn();
    if (next == Next::abandon) return;
    if (next != Next::leave) continue;
    file_.save_before_leaving(record_of(seated_));
    console_.say(format("Saved. To go on: cardgolf play --resume {}\n", file_.shell_word()));
    return;
  }
  if (file_.has_path()) file_.save_before_leaving(record_of(seated_));
  if (quiet_) return;
  console_.say("\n" + sheet_text(Sheet(seated_.game.get()), console_.paint));
  if (file_.has_path()) console_.say(format("The game is saved in {}\n", file_.shell_word()));
}

void Session::play(int move) {
  check(cardgolf_game_apply(seated_.game.get(), move));
  narrate();
}

void Session::narrate() {
  if (quiet_) return;
  for (const cardgolf_event& event : list_of<cardgolf_event>(
           cardgolf_game_events, seated_.game.get(), CARDGOLF_SPECTATOR, told_)) {
    const std::string text = narrator_.tell(event);
    console_.say(text);
    recent_ += text;
    told_ = event.sequence + 1;
    if (event.kind == CARDGOLF_EVENT_HOLE_END) end_hole();
  }
}

void Session::end_hole() {
  if (seated_.humans() == 0 || seated_.to_move() == CARDGOLF_OVER) return;
  Sheet sheet(seated_.game.get());
  sheet.dealer.reset();  // The narration of the deal says so.
  console_.say("\n" + sheet_text(sheet, console_.paint, true));
  if (!console_.is_live()) return;
  typed_ahead_ = console_.ask("Press Enter for the next hole. ").value_or("");
  recent_.clear();
}

/// Only Golf-Go has secrets that outlast a turn.
Session::Next Session::hand_over() {
  const int seat = seated_.to_move();
  if (!seated_.is_golf_go() || seated_.humans() < 2 || seat == reader_) return Next::go_on;
  if (reader_ != CARDGOLF_NONE && console_.clear()) console_.say(recent_);
  const auto line = console_.ask(format("\nPass to {}, then press Enter. ", seated_.name(seat)));
  if (!line || Request(*line).is_quit()) return Next::leave;
  reader_ = seat;
  return Next::go_on;
}

Session::Next Session::take_turn() {
  const std::string ahead = std::exchange(typed_ahead_, "");
  const Request early(ahead);
  if (early.is_quit() || early.is_undo()) return obey(ahead);
  if (hand_over() == Next::leave) return Next::leave;
  const Paint& paint = console_.paint;
  console_.say(seated_.is_golf_go() ? golf_go_board(seated_, paint) : grid_board(seated_, paint));
  console_.say(paint(Ink::faint, choices(seated_) + " | hint | help") + "\n");
  recent_.clear();
  Next next = early.word == "save" ? obey(ahead) : Next::ask_again;
  while (next == Next::ask_again) {
    const auto line = console_.ask(paint(Ink::accent, seated_.name(seated_.to_move()) + "> "));
    next = line ? obey(*line) : Next::leave;
  }
  return next;
}

Session::Next Session::obey(const std::string& line) {
  const Request request(line);
  const std::string& word = request.word;
  if (request.is_quit()) return Next::leave;
  if (word == "abandon") return Next::abandon;
  if (word == "board") return Next::go_on;
  try {
    if (request.is_undo()) {
      undo();
      return Next::go_on;
    }
    if (request.is_help()) {
      console_.say(play_help(seated_));
    } else if (word == "hint" || word == "h") {
      if (!adviser_) {
        adviser_ =
            make<cardgolf_bot>(cardgolf_bot_new, seated_.rules.get(), CARDGOLF_LEVEL_EXPERT, 0);
      }
      console_.say(hint(seated_, adviser_.get()));
    } else if (word == "card" || word == "score" || word == "scorecard") {
      Sheet sheet(seated_.game.get());
      sheet.dealer.reset();
      console_.say(sheet_text(sheet, console_.paint, true) + "\n" +
                   scoring_text(sheet, console_.paint));
    } else if (word == "save") {
      save(request.rest);
    } else if (!word.empty()) {
      return play_typed(line);
    }
  } catch (const Failure& failure) {
    console_.complain(failure.what());
  }
  return Next::ask_again;
}

Session::Next Session::play_typed(const std::string& line) {
  const int seat = seated_.to_move();
  const cardgolf_view before = seated_.view(seat);
  for (const int move : read_moves(seated_, line)) {
    // One of several flips may have ended the tee off.
    if (seated_.to_move() != seat || seated_.view(seat).phase != before.phase) break;
    play(move);
  }
  return Next::go_on;
}

void Session::undo() {
  auto earlier = make<cardgolf_game>(cardgolf_game_clone, seated_.game.get(), 0);
  do {
    const std::int32_t status = cardgolf_game_undo(earlier.get());
    if (status == CARDGOLF_NOTHING_TO_UNDO) throw Failure("There is nothing to undo.");
    check(status);
  } while (!seated_.is_human(cardgolf_game_to_move(earlier.get())));
  const auto then = filled<cardgolf_view>(cardgolf_game_view, earlier.get(), CARDGOLF_SPECTATOR);
  if (then.retired_count != seated_.view(CARDGOLF_SPECTATOR).retired_count) {
    throw Failure("There is nothing to undo since a player retired.");
  }
  seated_.game = std::move(earlier);
  told_ = check(cardgolf_game_event_count(seated_.game.get()));
  recent_ = format("Back to the last decision of {}.\n", seated_.name(seated_.to_move()));
  console_.say(recent_);
}

void Session::save(const std::string& path) {
  if (path.empty()) {
    if (!file_.save(record_of(seated_))) return;
  } else {
    file_.save_as_typed(path, record_of(seated_));
  }
  console_.say(
      format("Saved, and from now on after every move. To go on later: "
             "cardgolf play --resume {}\n",
             file_.shell_word()));
}

}  // namespace cardgolf::cli
