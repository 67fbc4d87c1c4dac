#pragma once

#include <string>

#include "cli/terminal/console.hpp"

namespace cardgolf::cli {

/// Where work in progress is kept. It only ever replaces what it has itself read or written: if
/// the file has since become something else, or is read-only, it moves to a free name beside it.
class SaveFile {
 public:
  /// With no file yet. The first save takes `spare_name`, or a free name like it.
  SaveFile(const Console& console, std::string spare_name);

  /// Goes on with a file that holds `text`.
  void adopt(std::string path, std::string text);
  /// Saves to `path` now and from now on. Unless `overwrite`, another file there is a Failure.
  void save_as(const std::string& path, const std::string& text, bool overwrite);
  /// Like save_as(), for a path typed at a prompt: no shell has read it, and there is no --force.
  void save_as_typed(std::string path, const std::string& text);
  /// Saves to `path` now and from now on, or to a free name like it if it is taken.
  void save_as_new(const std::string& path, const std::string& text);
  /// Saves; a failure is reported on the console, so that the work can go on.
  bool save(const std::string& text);
  /// The last chance: tries the current folder too, and then prints the text and fails.
  void save_before_leaving(const std::string& text);

  [[nodiscard]] bool has_path() const noexcept { return !path_.empty(); }
  /// The path as a word of a shell command, safe to print.
  [[nodiscard]] std::string shell_word() const;

 private:
  [[nodiscard]] bool holds_our_save(const std::string& path) const;
  [[nodiscard]] bool may_replace(const std::string& path) const;
  [[nodiscard]] bool try_saving(const std::string& path, const std::string& text, bool overwrite);
  void save_beside(const std::string& wanted, const std::string& text);
  void tell_of_move(const std::string& wanted, bool read_only) const;

  const Console* console_;
  std::string spare_name_;
  std::string path_;
  std::string saved_;
  std::string forced_path_;  ///< May be replaced although it is read-only.
};

}  // namespace cardgolf::cli
