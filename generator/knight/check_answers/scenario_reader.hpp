// Cuts a solution's output into scenarios, forgiving enough to say what is wrong with each.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <utility>

#include "input/line_reader.hpp"

namespace knight::detail::check_answers {

/// A line that is not empty, without its trailing blanks.
struct Line {
  std::size_t number = 0;
  std::size_t empty_before = 0;
  std::string text;
};

/// A heading and the lines up to the next one.
struct Scenario {
  /// The number in the heading; nothing for text before the first heading, which `heading` then is.
  std::optional<std::uint64_t> number;
  Line heading;
  Line answer_line;  // The heading's own line, if the answer is there too or is missing.
  Line extra_line;   // The first line after the answer's, if any.

  std::string title;     // The heading alone, without blanks.
  std::string answer;    // The first text after it, as printed.
  std::string all_text;  // All text after it without blanks, cut short well past the longest tour.
};

class ScenarioReader {
 public:
  /// The output may be endless, so reading stops after this many lines without a heading.
  static constexpr std::size_t max_lines_a_scenario = 10'000;

  explicit ScenarioReader(ByteSource source) : lines_(std::move(source)) {}

  [[nodiscard]] std::optional<Scenario> next();

  /// If a limit stopped the reading: the line and the limit.
  [[nodiscard]] const std::optional<std::string>& stopped() const { return stopped_; }
  /// Once all is read: whether the output ends inside a line, and any part of a heading there.
  [[nodiscard]] bool ended_in_line() const { return lines_.ended_in_line(); }
  [[nodiscard]] const std::optional<Line>& cut_heading() const { return cut_heading_; }
  [[nodiscard]] std::size_t lines_read() const { return lines_.number(); }

 private:
  /// A piece, or several if line breaks stand inside a heading.
  std::optional<Line> next_joined();
  /// A line, cut in two where a heading follows other text because a newline was forgotten.
  std::optional<Line> next_piece();
  std::optional<Line> next_line();

  LineReader lines_;
  std::optional<Line> rest_of_line_;
  std::deque<Line> looked_ahead_;
  std::optional<Line> cut_heading_;
  std::optional<Scenario> held_back_;
  std::size_t heading_line_ = 0;
  std::optional<std::string> stopped_;
};

}  // namespace knight::detail::check_answers
