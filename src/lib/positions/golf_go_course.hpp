// The Course deck, which has given a card to every hole, whether or not a view says which.
#pragma once

#include <array>
#include <cstdint>

#include "positions/golf_go_parts.hpp"

namespace cardgolf::golf_go::reading {

/// 0 where the par is not known.
using Pars = std::array<std::uint8_t, max_holes>;

/// The cards of `course_left`. Refuses those that no repair could explain.
[[nodiscard]] std::optional<CoursePool> read_course_left(const Rules& rules, const View& view,
                                                         const Table& table);

/// The deck without the known pars since its last shuffle. Release 1.0 took this for the deck.
[[nodiscard]] CoursePool without_known_pars(const Rules& rules, const Table& table);

/// Makes unknown each earlier par that the deck or that hole's scores do not allow.
void forget_impossible_pars(const Rules& rules, Table& table);

/// The deck once every hole has had its card. A hole of unknown par takes one that its scores
/// allow, and if it can, one that is not `listed`. With `any_card`, its scores may go unheeded.
[[nodiscard]] CoursePool course_after(const Rules& rules, const Table& table, const Pars& pars,
                                      CoursePool listed, bool any_card);

}  // namespace cardgolf::golf_go::reading
