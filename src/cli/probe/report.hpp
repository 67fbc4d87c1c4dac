#pragma once

#include <string>

#include "cli/probe/survey.hpp"

namespace cardgolf::cli::probe {

/// Each fault, then what was tried, as whole lines for people.
[[nodiscard]] std::string report_text(const Survey& survey);
/// The same as lines of JSON.
[[nodiscard]] std::string report_json(const Survey& survey);

}  // namespace cardgolf::cli::probe
