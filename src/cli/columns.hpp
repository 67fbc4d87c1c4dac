#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cardgolf::cli {

using Cells = std::vector<std::string>;

/// Lines with the cells in columns. `sides` has '>' for each column that is aligned right. Width is
/// counted in bytes, so anything but ASCII belongs in the last column.
[[nodiscard]] std::string in_columns(const std::vector<Cells>& rows, std::string_view sides);

}  // namespace cardgolf::cli
