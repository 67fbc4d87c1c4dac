#pragma once

#include <string>

#include "cli/play/seated_game.hpp"

namespace cardgolf::cli {

/// Puts a spectator's events into words, so that anyone may read them.
class Narrator {
 public:
  Narrator(const SeatedGame& seated, const Paint& paint) : seated_(&seated), paint_(paint) {}

  /// Whole lines, or "" for an event that says nothing or only starts a sentence. The table must
  /// not be more than one move ahead.
  [[nodiscard]] std::string tell(const cardgolf_event& event);

 private:
  [[nodiscard]] std::string grid_event(const cardgolf_event& event);
  [[nodiscard]] std::string card_moved(const cardgolf_event& event);
  [[nodiscard]] std::string golf_go_event(const cardgolf_event& event);
  [[nodiscard]] std::string deal(const cardgolf_event& event) const;
  [[nodiscard]] std::string names(int seats) const;

  const SeatedGame* seated_;
  Paint paint_;
  std::string opening_;  ///< The start of a sentence that a later event of the move ends.
};

}  // namespace cardgolf::cli
