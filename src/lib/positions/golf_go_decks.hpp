#pragma once

#include "cardgolf/detail/golf_go/table.hpp"
#include "json/node.hpp"

namespace cardgolf::positions {

/// Reads the Course, Shot Grade and Impact cards of a view into a table that has all the rest.
void read_decks(const golf_go::Rules& rules, const json::Node& view, Seat viewer,
                golf_go::detail::Table& table);

}  // namespace cardgolf::positions
