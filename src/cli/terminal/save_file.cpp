#include "cli/terminal/save_file.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <utility>

#include "base/format.hpp"
#include "cli/command.hpp"
#include "cli/files.hpp"

namespace cardgolf::cli {
namespace {

namespace fs = std::filesystem;

bool is_taken(const fs::path& path) { return fs::exists(fs::symlink_status(path)); }

bool holds(const std::string& path, const std::string& text) {
  return fs::is_regular_file(path) && fs::file_size(path) == text.size() && read_file(path) == text;
}

std::string free_name_like(const fs::path& wanted) {
  fs::path path = wanted;
  for (int number = 2; is_taken(path); ++number) {
    path.replace_filename(
        format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
  }
  return path;
}

}  // namespace

SaveFile::SaveFile(const Console& console, std::string spare_name)
    : console_(&console), spare_name_(std::move(spare_name)) {}

void SaveFile::adopt(std::string path, std::string text) {
  path_ = std::move(path);
  saved_ = std::move(text);
}

void SaveFile::save_as(const std::string& path, const std::string& text, bool overwrite) {
  if (path == "-" || (fs::exists(path) && !fs::is_regular_file(path))) {
    throw Failure(format("cannot save to {}: it is not a file", shown_path(path)));
  }
  write_file(path, text, overwrite || (has_path() && holds(path, saved_)));
  adopt(path, text);
}

void SaveFile::save_as_typed(std::string path, const std::string& text) {
  if (path.size() > 2 && path.front() == path.back() && (path[0] == '"' || path[0] == '\'')) {
    path = path.substr(1, path.size() - 2);
  }
  const char* const home = std::getenv("HOME");
  if (path.starts_with("~/") && home != nullptr) path.replace(0, 1, home);
  try {
    if (is_taken(path) && !(has_path() && holds(path, saved_))) {
      throw Failure(format("{} is already there; choose another name", path));
    }
    save_as(path, text, false);
  } catch (const std::runtime_error& error) {
    throw Failure(format("Not saved: {}", shown(error.what())));
  }
}

bool SaveFile::save(const std::string& text) {
  try {
    if (has_path() && holds(path_, saved_)) {
      if (text != saved_) save_as(path_, text, true);
      return true;
    }
    const std::string before = path_;
    save_as(free_name_like(has_path() ? path_ : spare_name_), text, false);
    if (!before.empty() && before != path_) {
      console_->complain(format("Something else has changed {}, so saving goes on in {}.",
                                shown(before), shown(path_)));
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
  std::string path = inert(path_.starts_with('-') ? "./" + path_ : path_);
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '.' || c == '/' || c == '-' || c == '_';
  };
  if (std::ranges::all_of(path, is_plain)) return path;
  std::string word = "'";
  for (const char c : path) word += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
  return word + "'";
}

}  // namespace cardgolf::cli
