#include "input/start_prompt.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <cstdio>
#include <optional>
#include <string>

#include "cli/error.hpp"
#include "cli/number.hpp"
#include "cli/output.hpp"
#include "cli/platform.hpp"
#include "input/source.hpp"
#include "input/squares.hpp"
#include "notation/line_reader.hpp"
#include "notation/text.hpp"

namespace knight::detail {
namespace {

class Prompt {
 public:
  Prompt(Board board, std::string_view command) : board_(board), command_(command) {}

  Square ask() {
    for (;;) {
      const Square start = ask_square();
      if (skip_separators().empty()) {
        return start;
      }
      complain(quote(rest_) + " follows the column");
    }
  }

 private:
  static constexpr std::size_t most_lines = 10'000;  // Empty ones may come without end.
  static constexpr const char* separators = " \t,()[]";

  Square ask_square() {
    for (;;) {
      const std::string word = next_word("row", board_.rows);
      int row = 0;
      try {
        if (is_list_of_squares(in_capitals(word))) {
          return square_on(board_, "start", word);
        }
        row = parse_positive("row", word, board_.rows);
      } catch (const Error& error) {
        complain(error.what());
        continue;
      }
      return {ask_column() - 1, row - 1};
    }
  }

  int ask_column() {
    for (;;) {
      const std::string word = next_word("column", board_.columns);
      try {
        return parse_positive("column", word, board_.columns);
      } catch (const Error& error) {
        complain(error.what());
      }
    }
  }

  /// A person gets another try; piped input is refused.
  void complain(const std::string& cause) {
    if (!at_terminal_) {
      throw Error(fmt::format("stdin: line {}: {}", lines_.number(), cause));
    }
    report(command_, cause);
    rest_.clear();  // The rest of a bad line is no answer to the next question.
  }

  const std::string& skip_separators() {
    return rest_.erase(0, rest_.find_first_not_of(separators));
  }

  /// Both numbers may stand on one line.
  std::string next_word(std::string_view what, int most) {
    while (skip_separators().empty()) {
      if (at_terminal_) {
        print_message(fmt::format("Start {} (1 to {}){}: ", what, most,
                                  what == "row" ? ", or a square such as A1" : ""));
      }
      std::optional<std::string> line = lines_.next();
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
      rest_ = with_ascii_twins(*line);
    }
    std::string word = rest_.substr(0, rest_.find_first_of(separators));
    rest_.erase(0, word.size());
    return word;
  }

  Board board_;
  std::string_view command_;
  bool at_terminal_ = is_terminal(stdin);
  LineReader lines_{open_source("-", "")};  // It has prompts of its own.
  std::string rest_;
};

}  // namespace

Square ask_for_start(Board board, std::string_view command) { return Prompt(board, command).ask(); }

}  // namespace knight::detail
