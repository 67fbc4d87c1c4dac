#include "cli/fit/log.hpp"

#include <stdexcept>
#include <string_view>

#include "base/error.hpp"
#include "base/format.hpp"
#include "cli/files.hpp"
#include "json/splitter.hpp"

namespace cardgolf::cli::fit {
namespace {

Entry unreadable_entry(std::int64_t line, Status status, std::string_view message) {
  return {.line = line,
          .verdict = format(R"({{"ok":false,"line":{},"rule":"{}","message":{}}})", line,
                            cardgolf_status_name(static_cast<int>(status)), json::escape(message))};
}

Entry read_entry(const json::Piece& piece, const std::string& path) {
  if (!piece.problem.empty()) return unreadable_entry(piece.line, piece.status, piece.problem);
  json::Value value;
  try {
    value = json::parse(piece.text, {.first_line = piece.line});
  } catch (const Error& error) {
    return unreadable_entry(piece.line, error.status(), error.what());
  }
  try {
    return {piece.line, Record(json::Node(value), format("{}:{}", shown_path(path), piece.line))};
  } catch (const std::runtime_error&) {
    return {.line = piece.line, .other_json = std::string(piece.text)};
  }
}

LogFile read_log_file(const std::string& path) {
  LogFile file{path};
  json::Splitter splitter;
  const auto take_entries = [&] {
    for (; const auto piece = splitter.front(""); splitter.pop()) {
      file.entries.push_back(read_entry(*piece, path));
    }
  };
  try {
    read_pieces(path, [&](std::string_view bytes) {
      splitter.feed(bytes);
      take_entries();
    });
  } catch (const Failure& failure) {
    file.problem = failure.what();
  }
  splitter.finish();
  take_entries();
  return file;
}

}  // namespace

Log read_log(const std::vector<std::string>& paths) {
  Log log;
  for (const std::string& path : paths) log.push_back(read_log_file(path));
  return log;
}

}  // namespace cardgolf::cli::fit
