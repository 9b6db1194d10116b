#include "input/start_prompt.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "cli/error.hpp"
#include "cli/number.hpp"
#include "cli/output.hpp"
#include "cli/platform.hpp"
#include "input/line_reader.hpp"
#include "input/source.hpp"
#include "input/squares.hpp"
#include "notation/text.hpp"

namespace knight::detail {
namespace {

/// `line` without the separators around it.
std::string stripped(const std::string& line) {
  const std::string text = with_ascii_twins(line);
  std::string_view rest = text;
  skip(rest, separators);
  return std::string(rest.substr(0, rest.find_last_not_of(separators) + 1));
}

class Prompt {
 public:
  Prompt(Board board, std::string_view command) : board_(board), command_(command) {}

  Square ask() {
    for (;;) {
      const std::string line = next_line();
      const bool is_one_word = line.find_first_of(separators) == std::string::npos;
      try {
        if (!is_one_word || (!row_ && is_one_square(line))) {
          // The line must end the square. If it does not, the questions begin again.
          return square_on(board_, "start", take_row() + line);
        }
        if (row_) {
          return {parse_positive("column", line, board_.columns) - 1, *row_ - 1};
        }
        row_ = parse_positive("row", line, board_.rows);
      } catch (const Error& error) {
        complain(error.what());
      }
    }
  }

 private:
  static constexpr std::size_t most_lines = 10'000;  // Empty ones may come without end.

  std::string take_row() {
    const std::optional<int> row = std::exchange(row_, std::nullopt);
    return row ? fmt::format("{} ", *row) : "";
  }

  /// A person gets another try; piped input is refused.
  void complain(const std::string& cause) {
    if (!at_terminal_) {
      throw Error(fmt::format("stdin: line {}: {}", lines_.number(), cause));
    }
    report(command_, cause);
  }

  /// The next one that is not empty.
  std::string next_line() {
    const std::string_view what = row_ ? "column" : "row";
    for (;;) {
      if (at_terminal_) {
        print_message(
            row_ ? fmt::format("Start column (1 to {}): ", board_.columns)
                 : fmt::format("Start row (1 to {}), or a square such as A1: ", board_.rows));
      }
      const std::optional<std::string> line = lines_.next();
      if (!line) {
        if (at_terminal_) {
          print_message("\n");
        }
        throw Error(fmt::format("stdin: the input ended before the start's {}", what));
      }
      if (lines_.overflowed() || lines_.number() > most_lines) {
        throw Error(
            fmt::format("stdin: line {}: {} is not a {}", lines_.number(), quote(*line), what));
      }
      if (std::string text = stripped(*line); !text.empty()) {
        return text;
      }
    }
  }

  Board board_;
  std::string_view command_;
  bool at_terminal_ = is_terminal(stdin);
  LineReader lines_{open_source("-", "")};  // It has prompts of its own.
  std::optional<int> row_;                  // From 1, once it has been given by itself.
};

}  // namespace

Square ask_for_start(Board board, std::string_view command) { return Prompt(board, command).ask(); }

}  // namespace knight::detail
