// Reads untrusted text line by line, in bounded memory.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "input/text_decoder.hpp"

namespace knight {

/// Gives the next bytes of a stream, or none at its end.
using ByteSource = std::function<std::string_view()>;

/// Takes UTF-8 or UTF-16, with lines ending in LF, CRLF or CR. No caller has a use for characters
/// beyond ASCII, so each becomes '?'.
class LineReader {
 public:
  static constexpr std::size_t max_line = 65536;

  explicit LineReader(ByteSource source) : source_(std::move(source)) {}

  /// The next line without its line end, or nothing at the end of the text.
  [[nodiscard]] std::optional<std::string> next();

  /// The number of the last line given, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }
  /// Whether the last line was cut at `max_line`. It may be endless, so nothing more is read.
  [[nodiscard]] bool overflowed() const { return overflowed_; }

 private:
  std::optional<char> next_character();

  ByteSource source_;
  std::string_view bytes_;
  input::TextDecoder decoder_;
  std::deque<char> decoded_;
  std::size_t number_ = 0;
  bool after_cr_ = false;
  bool ended_ = false;
  bool overflowed_ = false;
};

}  // namespace knight
