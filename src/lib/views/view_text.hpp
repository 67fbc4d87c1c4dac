#pragma once

#include <string>

#include "views/knowledge.hpp"

namespace cardgolf {

/// The table in a few lines of English, with no line end after the last.
[[nodiscard]] std::string view_text(const GridKnowledge& known);
[[nodiscard]] std::string view_text(const GolfGoKnowledge& known);

}  // namespace cardgolf
