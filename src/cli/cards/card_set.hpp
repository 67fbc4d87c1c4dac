// A Golf-Go card set for people to read or fill in.
#pragma once

#include <string>

#include "cardgolf.h"
#include "json/value.hpp"

namespace cardgolf::cli::cards {

/// The card set of Golf-Go rules, as its file would hold it.
[[nodiscard]] json::Value set_of(const cardgolf_rules* rules);
[[nodiscard]] json::Value embedded_set();

/// One line that says which set it is, and for the embedded one that it is not the publisher's.
[[nodiscard]] std::string title(const json::Value& set);
[[nodiscard]] std::string as_tables(const json::Value& set);
/// A file with comments, and a question mark in every cell of the Outcomes cards.
[[nodiscard]] std::string blank_template();

}  // namespace cardgolf::cli::cards
