#include "cli/columns.hpp"

#include <algorithm>

namespace cardgolf::cli {

std::string in_columns(const std::vector<Cells>& rows, std::string_view sides) {
  std::vector<std::size_t> widths;
  for (const Cells& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string lines;
  for (const Cells& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - row[i].size(), ' ');
      line += i < sides.size() && sides[i] == '>' ? padding + row[i] : row[i] + padding;
      line += "  ";
    }
    line.erase(line.find_last_not_of(' ') + 1);
    lines.append(line) += '\n';
  }
  return lines;
}

}  // namespace cardgolf::cli
