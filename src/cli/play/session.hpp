#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/play/narrator.hpp"
#include "cli/play/seated_game.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/save_file.hpp"

namespace cardgolf::cli {

/// The game as the text of a save file.
[[nodiscard]] std::string record_of(const SeatedGame& seated);

/// Takes turns until the game ends or its players leave.
class Session {
 public:
  /// Narration starts with the event numbered `told`. With `quiet` there is none.
  Session(SeatedGame& seated, Console& console, SaveFile& file, int told, bool quiet);

  void run();

 private:
  enum class Next : std::uint8_t { ask_again, go_on, leave, abandon };

  void narrate();
  void end_hole();
  void play(int move);
  Next take_turn();
  Next hand_over();
  Next obey(const std::string& line);
  Next play_typed(const std::string& line);
  void undo();
  void save(const std::string& path);

  SeatedGame& seated_;
  Console& console_;
  SaveFile& file_;
  Narrator narrator_;
  Owned<cardgolf_bot> adviser_;
  int told_;
  bool quiet_;
  int reader_ = CARDGOLF_NONE;  ///< The seat whose secrets are on the screen.
  std::string recent_;          ///< What has been narrated since a person last decided.
  std::string typed_ahead_;     ///< A line that was typed between two holes.
};

}  // namespace cardgolf::cli
