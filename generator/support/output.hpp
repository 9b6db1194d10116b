// Writing that notices failure. fmt's own file output reports success on a full disk.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace knight {

/// Writes all of `text` to stdout, unbuffered, or throws Error.
void print(std::string_view text);

/// Gathers small pieces of text for `print`. Call `flush` after the last.
class BufferedOutput {
 public:
  void add(std::string_view text) {
    buffer_ += text;
    if (buffer_.size() >= std::size_t{64} * 1024) {
      flush();
    }
  }
  void flush() {
    print(buffer_);
    buffer_.clear();
  }

 private:
  std::string buffer_;
};

struct FileText {
  std::filesystem::path path;
  std::string text;
};

/// Writes every file in full beside its target before it replaces any, so that a failed write
/// leaves all the old files whole. Throws Error.
void replace_files(const std::vector<FileText>& files);

}  // namespace knight
