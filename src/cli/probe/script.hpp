// Games for an engine to play, with every card named.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "cli/library.hpp"
#include "cli/verify/members.hpp"

namespace cardgolf::cli::probe {

struct Step {
  std::int32_t move = 0;
  std::int32_t seat = CARDGOLF_NONE;  ///< Only for a seat that is not the one to move.
};

/// Legal steps from the start of a game to a decision, or to its end.
using Script = std::vector<Step>;

/// The rules under test, and what is often asked of them.
class Rules {
 public:
  explicit Rules(Owned<cardgolf_rules> rules);

  [[nodiscard]] const cardgolf_rules* get() const { return rules_.get(); }
  [[nodiscard]] const cardgolf_rules_info& info() const { return info_; }
  [[nodiscard]] const std::string& json() const { return json_; }
  [[nodiscard]] bool has_grids() const { return info_.slot_count > 0; }
  [[nodiscard]] bool tees_off_in_any_order() const { return any_order_; }
  [[nodiscard]] bool is_chance(Step step) const { return step.move >= info_.decision_count; }
  [[nodiscard]] cardgolf_move parts(std::int32_t move) const;
  /// Negative if it is no move of the game.
  [[nodiscard]] std::int32_t parse(std::string_view move) const;

  /// A record of `steps`. `claims` are for the entries at those places, and `result` for the
  /// record.
  [[nodiscard]] std::string record(std::span<const Step> steps,
                                   const std::map<std::size_t, Members>& claims = {},
                                   const Members& result = {}) const;

 private:
  Owned<cardgolf_rules> rules_;
  cardgolf_rules_info info_;
  std::string json_;
  std::string short_json_;  ///< Without the embedded card set.
  bool any_order_ = false;
};

/// The library's own game, in which the caller names the cards.
class Table {
 public:
  explicit Table(const Rules& rules)
      : game_(make<cardgolf_game>(cardgolf_game_new, rules.get(), 0,
                                  CARDGOLF_MANUAL_CHANCE | CARDGOLF_NO_HISTORY)) {}

  /// CARDGOLF_OK, or the rule that refuses the step.
  [[nodiscard]] std::int32_t refusal(Step step) const;
  void play(Step step);

  [[nodiscard]] const cardgolf_game* game() const { return game_.get(); }
  [[nodiscard]] std::int32_t to_move() const { return cardgolf_game_to_move(game()); }
  [[nodiscard]] std::vector<std::int32_t> legal_moves() const;
  [[nodiscard]] cardgolf_view view() const;
  [[nodiscard]] cardgolf_grid_view grid_view() const;
  [[nodiscard]] cardgolf_golf_go_view golf_go_view() const;

 private:
  Owned<cardgolf_game> game_;
};

/// A script that follows `steps` as far as it can. It leaves out those that are not legal, and
/// turns some other card where theirs is missing or gone.
[[nodiscard]] Script mended(const Rules& rules, std::span<const Step> steps);

}  // namespace cardgolf::cli::probe
