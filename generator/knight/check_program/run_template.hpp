// How a program is told its start: words such as {row}, in its input and its arguments.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/board.hpp"
#include "check_program/run/run_program.hpp"

namespace knight::detail::check_program {

inline constexpr std::string_view default_send = R"({row}\n{col}\n)";

/// A command and its input, with our words not yet replaced by a start.
struct RunTemplate {
  std::vector<std::string> command;
  std::string input;  // With \n for a line break, as it is typed.

  bool operator==(const RunTemplate&) const = default;
};

/// `text` with `value` in place of each `word`.
[[nodiscard]] std::string replaced(std::string text, std::string_view word, std::string_view value);

/// Our words, with their braces.
[[nodiscard]] std::vector<std::string> start_words();

/// The first word in braces that is not ours, and so is sent as it is.
[[nodiscard]] std::optional<std::string> unknown_word(const RunTemplate& run_template);

/// Whether the start is sent as a name, such as C4.
[[nodiscard]] bool sends_name(const RunTemplate& run_template);

/// The same with the words that count from 0 for those that count from 1, or else the reverse.
[[nodiscard]] RunTemplate counted_otherwise(const RunTemplate& run_template);

/// Throws Error if the input is too long.
[[nodiscard]] RunRequest request_for(const RunTemplate& run_template, double timeout, Board board,
                                     Square start);

}  // namespace knight::detail::check_program
