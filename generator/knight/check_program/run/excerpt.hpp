// The first and last lines of a stream of any length. An exception's name is at one end or the
// other, whichever language printed it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace knight::detail {

class Excerpt {
 public:
  Excerpt() = default;
  explicit Excerpt(std::string_view text) { add(text); }

  void add(std::string_view bytes);

  /// Printable and cut short, with no blank ones. One in the middle counts those left out.
  [[nodiscard]] std::vector<std::string> lines() const;

 private:
  void end_line();

  std::vector<std::string> kept_;
  std::size_t left_out_ = 0;
  std::string open_line_;
};

/// `heading` and below it what a program wrote, or nothing if there are no lines.
[[nodiscard]] std::string quoted_lines(std::string_view heading,
                                       const std::vector<std::string>& lines);

}  // namespace knight::detail
