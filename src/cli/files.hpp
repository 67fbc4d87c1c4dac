// Reading and writing whole files. The path "-" is standard input or output.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "cli/system/file.hpp"

namespace cardgolf::cli {

/// A path or other argument as a message may show it: UTF-8 with no control characters.
[[nodiscard]] std::string shown_path(std::string_view path);

/// Whether anything has that name, even a link that leads nowhere.
[[nodiscard]] bool is_taken(const std::string& path);
/// Whether it is an ordinary file, or a link to one.
[[nodiscard]] bool is_file(const std::string& path);
/// Whether it is something else that can be opened: "-", a device, a pipe or a folder.
[[nodiscard]] bool is_special(const std::string& path);

/// Hands the file to `take` a piece at a time.
void read_pieces(const std::string& path, const TakePiece& take);

/// The whole file, which is refused if it is past the limit for one JSON text.
[[nodiscard]] std::string read_file(const std::string& path);

/// Text that waits on the disk. Its file has no name, so nothing is left however the program ends.
class Spool {
 public:
  /// `path` is the file that the text is meant for.
  explicit Spool(const std::string& path);

  void write(std::string_view text);
  void read(const TakePiece& take) const;

 private:
  std::optional<File> file_;
  std::string latest_;  ///< What has not gone to the file yet.
};

/// A file that appears whole at commit(), or not at all. A device or a pipe is written at once.
class OutputFile {
 public:
  /// Unless `overwrite`, a file or link that is already there is an error, now and at commit().
  OutputFile(std::string path, bool overwrite);

  void write(std::string_view text);
  void commit();

 private:
  std::string path_;
  bool overwrite_;
  std::optional<Spool> spool_;
  std::optional<File> device_;
};

void write_file(const std::string& path, std::string_view text, bool overwrite);

/// Writes the file whole if `allowed()`, and says whether it did. No other cardgolf can write the
/// file between the question and the writing.
[[nodiscard]] bool write_file_if(const std::string& path, std::string_view text,
                                 const std::function<bool()>& allowed);

/// Fails with what is at `path`, and a hint at --force.
[[noreturn]] void refuse_to_overwrite(const std::string& path);

/// Fails if standard output has not taken all that was written to it.
void flush_output();

}  // namespace cardgolf::cli
