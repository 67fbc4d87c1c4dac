// Reading and writing files. The path "-" is standard input or output.
#pragma once

#include <cstdio>
#include <functional>
#include <string>
#include <string_view>

namespace cardgolf::cli {

/// A path or other argument as a message may show it: UTF-8 with no control characters.
[[nodiscard]] std::string shown_path(const std::string& path);

/// Hands the file to `take` a piece at a time.
void read_pieces(const std::string& path, const std::function<void(std::string_view)>& take);

/// The whole file, which is refused if it is past the limit for one JSON text.
[[nodiscard]] std::string read_file(const std::string& path);

/// Fails if something is at `path`, with a hint at --force.
void refuse_to_overwrite(const std::string& path);

/// A file that appears whole at commit(), or not at all.
class OutputFile {
 public:
  /// Unless `overwrite`, a file that is already there is an error, now and at commit().
  OutputFile(std::string path, bool overwrite);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(std::string_view text);
  void commit();

 private:
  std::string path_;
  bool overwrite_;
  std::string draft_;  ///< Empty for standard output or a device, which are written directly.
  std::FILE* file_ = nullptr;
};

void write_file(const std::string& path, std::string_view text, bool overwrite);

}  // namespace cardgolf::cli
