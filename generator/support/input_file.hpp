#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace knight {

/// A file, or stdin for `-`, read piece by piece. Failures throw Error.
class InputFile {
 public:
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// The next bytes, valid until the next call. Empty at the end.
  [[nodiscard]] std::string_view read();

  /// The name to use in messages.
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::string name_;
  std::vector<char> buffer_;
  bool is_stdin_;
  int file_;
};

}  // namespace knight
