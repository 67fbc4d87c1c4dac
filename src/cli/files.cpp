#include "cli/files.hpp"

#include <fcntl.h>
#include <unistd.h>
#include <utf8proc.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

#include "base/format.hpp"
#include "base/limits.hpp"
#include "cli/command.hpp"

namespace cardgolf::cli {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(std::string_view action, const std::string& path) {
  const std::string_view reason = std::strerror(errno);
  throw Failure(format("cannot {} {}: {}", action, shown_path(path), reason));
}

struct Input {
  int descriptor;
  ~Input() {
    if (descriptor > STDIN_FILENO) close(descriptor);
  }
};

}  // namespace

std::string shown_path(const std::string& path) {
  std::string shown;
  for (std::string_view rest = path; !rest.empty();) {
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()),
                                         std::ssize(rest), &code);
    const bool harmless = length > 0 && utf8proc_category(code) != UTF8PROC_CATEGORY_CC;
    shown += harmless ? rest.substr(0, length) : "?";
    rest.remove_prefix(length > 0 ? length : 1);
  }
  return shown;
}

void read_pieces(const std::string& path, const std::function<void(std::string_view)>& take) {
  const Input input{path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)};
  if (input.descriptor < 0) fail("read", path);
  std::array<char, 1 << 16> piece{};
  while (const ssize_t length = read(input.descriptor, piece.data(), piece.size())) {
    if (length < 0) fail("read", path);
    take({piece.data(), static_cast<std::size_t>(length)});
  }
}

std::string read_file(const std::string& path) {
  std::string text;
  read_pieces(path, [&](std::string_view piece) {
    if (text.append(piece).size() <= limits::text_bytes) return;
    throw Failure(format("{}: the limit is {} bytes", shown_path(path), limits::text_bytes));
  });
  return text;
}

void refuse_to_overwrite(const std::string& path) {
  if (path == "-" || !fs::is_regular_file(path)) return;
  throw Failure(format("{} is already there; add --force to replace it", shown_path(path)));
}

OutputFile::OutputFile(std::string path, bool overwrite)
    : path_(std::move(path)), overwrite_(overwrite) {
  if (!overwrite_) refuse_to_overwrite(path_);
  if (path_ == "-") {
    file_ = stdout;
  } else if (fs::exists(path_) && !fs::is_regular_file(path_)) {
    file_ = std::fopen(path_.c_str(), "we");
  } else {
    if (fs::exists(path_)) path_ = fs::canonical(path_);  // Through a link, which stays a link.
    draft_ = format("{}.{}.tmp", path_, getpid());
    file_ = std::fopen(draft_.c_str(), "wxe");
  }
  if (file_ == nullptr) fail("write", path_);
}

OutputFile::~OutputFile() {
  if (file_ != stdout) std::fclose(file_);
  if (!draft_.empty()) std::remove(draft_.c_str());
}

void OutputFile::write(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), file_) != text.size()) fail("write", path_);
}

void OutputFile::commit() {
  if (std::fflush(file_) != 0) fail("write", path_);
  if (draft_.empty()) return;
  if (fsync(fileno(file_)) != 0) fail("write", path_);
  if (!overwrite_) refuse_to_overwrite(path_);
  if (fs::exists(path_)) fs::permissions(draft_, fs::status(path_).permissions());
  if (std::rename(draft_.c_str(), path_.c_str()) != 0) fail("write", path_);
  draft_.clear();
}

void write_file(const std::string& path, std::string_view text, bool overwrite) {
  OutputFile file(path, overwrite);
  file.write(text);
  file.commit();
}

}  // namespace cardgolf::cli
