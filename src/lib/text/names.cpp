#include "text/names.hpp"

#include "base/words.hpp"

namespace cardgolf::text {
namespace {

/// The name of `status`, if it is in the run of values that counts down from `first`.
template <class First>
std::string_view in_run(int status, First first, Names run) noexcept {
  const auto position = static_cast<unsigned>(to_int(first)) - static_cast<unsigned>(status);
  return position < run.size() ? run[position] : std::string_view();
}

}  // namespace

const char* status_name(int status) noexcept {
  for (const std::string_view name : {
           in_run(status, Status::ok, names("ok")),
           in_run(status, Status::invalid_argument,
                  names("invalid_argument", "out_of_memory", "bad_input", "too_large",
                        "history_needed", "seed_needed", "rules_differ", "nothing_to_undo",
                        "not_scored", "wrong_game", "impossible_grid", "impossible_position",
                        "system_failure", "key_needed", "stale_cursor")),
           in_run(status, Refusal::unknown_move,
                  names("unknown_move", "game_over", "chance_expected", "decision_expected",
                        "card_unavailable", "not_your_turn", "already_retired")),
           in_run(status, Refusal::tee_off_first,
                  names("tee_off_first", "draw_first", "already_drawn", "already_face_up",
                        "skip_not_allowed", "no_discard", "flip_not_allowed")),
           in_run(status, Refusal::impact_on_tee,
                  names("impact_on_tee", "impact_not_held", "impact_not_recent", "impact_wrong_lie",
                        "impact_limit")),
           in_run(status, Status::wrong_score,
                  names("wrong_score", "wrong_winners", "wrong_seat", "wrong_legal_moves",
                        "wrong_state", "wrong_card", "wrong_deck", "incomplete")),
       }) {
    if (!name.empty()) return name.data();
  }
  return "unknown_status";
}

std::optional<golf_go::Lie> parse_lie(std::string_view text) noexcept {
  static constexpr auto out_of_bounds =
      names("OOB", "Water", "OOB/OW", "OOB/Water", "Out of Bounds/Water");
  if (find_word(out_of_bounds, text)) return golf_go::Lie::out_of_bounds;
  std::optional<int> found = find_word(lies, text);
  if (!found) found = find_word(full_lies, text);
  return found ? std::optional(static_cast<golf_go::Lie>(*found)) : std::nullopt;
}

std::optional<golf_go::Shot> parse_shot(std::string_view text) noexcept {
  if (const auto found = find_word(shots, text)) return static_cast<golf_go::Shot>(*found);
  return same_word(text, "conservative") ? std::optional(golf_go::Shot::defensive) : std::nullopt;
}

}  // namespace cardgolf::text
