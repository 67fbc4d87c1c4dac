#include "cli/terminal/save_file.hpp"

#include <filesystem>
#include <iostream>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "base/format.hpp"
#include "cli/failure.hpp"
#include "cli/files.hpp"

namespace cardgolf::cli {
namespace {

/// "game.json", "game-2.json" and so on.
std::string numbered(const std::string& wanted, int number) {
  if (number == 1) return wanted;
  const std::string extension = as_utf8(as_path(wanted).extension());
  return format("{}-{}{}", wanted.substr(0, wanted.size() - extension.size()), number, extension);
}

}  // namespace

SaveFile::SaveFile(const Console& console, std::string spare_name)
    : console_(&console), spare_name_(std::move(spare_name)) {}

void SaveFile::adopt(std::string path, std::string text) {
  path_ = std::move(path);
  saved_ = std::move(text);
}

bool SaveFile::holds_our_save(const std::string& path) const {
  std::error_code ignored;
  return has_path() && std::filesystem::file_size(as_path(path), ignored) == saved_.size() &&
         read_file(path) == saved_;
}

bool SaveFile::may_replace(const std::string& path) const {
  return holds_our_save(path) && (path == forced_path_ || !is_read_only(path));
}

bool SaveFile::try_saving(const std::string& path, const std::string& text, bool overwrite) {
  if (is_special(path)) {
    throw Failure(format("cannot save to {}: it is not a file", shown_path(path)));
  }
  const auto allowed = [&] { return overwrite || !is_taken(path) || may_replace(path); };
  if (!allowed() || !write_file_if(path, text, allowed)) return false;
  adopt(path, text);
  return true;
}

void SaveFile::save_as(const std::string& path, const std::string& text, bool overwrite) {
  if (overwrite) forced_path_ = path;
  if (!try_saving(path, text, overwrite)) refuse_to_overwrite(path);
}

void SaveFile::save_as_typed(std::string path, const std::string& text) {
  if (path.size() > 2 && path.front() == path.back() && (path[0] == '"' || path[0] == '\'')) {
    path = path.substr(1, path.size() - 2);
  }
  if (path.starts_with("~/")) path.replace(0, 1, home_folder());
  try {
    if (try_saving(path, text, false)) return;
    throw Failure(format("{} is already there; choose another name", path));
  } catch (const std::runtime_error& error) {
    throw Failure(format("Not saved: {}", shown(error.what())));
  }
}

void SaveFile::save_beside(const std::string& wanted, const std::string& text) {
  for (int number = 1;; ++number) {
    const std::string path = numbered(wanted, number);
    const auto is_free = [&] { return !is_taken(path); };
    if (!is_free() || !write_file_if(path, text, is_free)) continue;
    adopt(path, text);
    return;
  }
}

void SaveFile::tell_of_move(const std::string& wanted, bool read_only) const {
  if (path_ == wanted) return;
  const std::string cause = read_only ? format("{} is read-only", shown(wanted))
                                      : format("Something else has changed {}", shown(wanted));
  console_->complain(format("{}, so saving goes on in {}.", cause, shown(path_)));
}

void SaveFile::save_as_new(const std::string& path, const std::string& text) {
  save_beside(path, text);
  tell_of_move(path, false);
}

bool SaveFile::save(const std::string& text) {
  try {
    const std::string wanted = path_;
    if (!has_path()) {
      save_beside(spare_name_, text);
    } else if (text != saved_ || !holds_our_save(wanted)) {
      const bool read_only = holds_our_save(wanted) && !may_replace(wanted);
      if (is_special(wanted) || !try_saving(wanted, text, false)) save_beside(wanted, text);
      tell_of_move(wanted, read_only);
    }
    return true;
  } catch (const std::runtime_error& error) {
    console_->complain(format("Not saved: {}", shown(error.what())));
    return false;
  }
}

void SaveFile::save_before_leaving(const std::string& text) {
  if (save(text)) return;
  if (!std::exchange(path_, "").empty() && save(text)) return;
  std::cout << text << std::flush;
  throw Failure("no file could be written; copy the JSON above into one to go on from it");
}

std::string SaveFile::shell_word() const {
  return cli::shell_word(inert(path_.starts_with('-') ? "./" + path_ : path_));
}

}  // namespace cardgolf::cli
