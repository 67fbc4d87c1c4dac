#pragma once

#include <string>
#include <vector>

#include "records/record.hpp"

namespace cardgolf::verifier {

/// Each change of one option under which a record that fails would pass, as a JSON object such as
/// `{"last_shot":false}`. With `complete`, to pass is also to finish the game.
[[nodiscard]] std::vector<std::string> passing_options(const Record& record, bool complete);

}  // namespace cardgolf::verifier
