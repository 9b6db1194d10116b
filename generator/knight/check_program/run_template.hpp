// How a program is told its start: words such as {row}, in its input and its arguments.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/board.hpp"
#include "check_program/run/run_program.hpp"

namespace knight::detail::tester {

inline constexpr std::string_view default_send = R"({row}\n{col}\n)";

struct Sending {
  std::vector<std::string> command;
  std::string input;  // With \n for a line break, as it is typed.

  bool operator==(const Sending&) const = default;
};

/// Our words, with their braces.
[[nodiscard]] std::vector<std::string> start_words();

/// The first word in braces that is not ours, and so is sent as it is.
[[nodiscard]] std::optional<std::string> unknown_word(const Sending& sending);

/// The same with the words that count from 0 for those that count from 1, or else the reverse.
[[nodiscard]] Sending counted_otherwise(const Sending& sending);

/// Throws Error if the input is too long.
[[nodiscard]] RunRequest request_for(const Sending& sending, double timeout, Board board,
                                     Square start);

}  // namespace knight::detail::tester
