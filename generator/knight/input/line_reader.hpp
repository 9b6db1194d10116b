// Reads untrusted text line by line, in bounded memory.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "input/byte_source.hpp"

namespace knight::detail {

/// Takes UTF-8 or UTF-16, with lines ending in LF, CRLF or CR.
class LineReader {
 public:
  static constexpr std::size_t max_line = 65536;

  explicit LineReader(ByteSource source, std::size_t longest = max_line)
      : source_(in_utf8(std::move(source))), longest_(longest) {}

  /// The next line without its line end, or nothing at the end of the text.
  [[nodiscard]] std::optional<std::string> next();

  /// The number of the last line given, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }
  /// Whether the last line was too long. It may be endless, so nothing more is read.
  [[nodiscard]] bool overflowed() const { return overflowed_; }
  /// Whether the text ended without a line end. It is known once the last line is given.
  [[nodiscard]] bool ended_in_line() const { return ended_in_line_; }

 private:
  /// Reads until there is text at hand. False at the end.
  bool has_text();

  ByteSource source_;
  std::size_t longest_;
  std::string_view unread_;
  std::size_t number_ = 0;
  bool after_cr_ = false;
  bool ended_in_line_ = false;
  bool overflowed_ = false;
};

}  // namespace knight::detail
