#include "check_program/starts_advice.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdint>
#include <string_view>
#include <vector>

#include "cli/error.hpp"
#include "notation/notation.hpp"

namespace knight::detail::check_program {
namespace {

std::string in_single_quotes(const std::string& text) {
  return "'" + replaced(text, "'", R"('\'')") + "'";
}

bool is_fit_for_terminal(std::string text) {
  std::erase(text, '\\');
  return printable(text, text.size()) == text;
}

/// A format with which printf gives `text`, in printable ASCII.
std::string printf_format_of(std::string_view text) {
  std::string format;
  for (const char byte : text) {
    const auto code = static_cast<std::uint8_t>(byte);
    if (code < ' ' || code > '~' || byte == '\\' || byte == '%' || byte == '-') {
      format += fmt::format("\\{:03o}", code);
    } else {
      format += byte;
    }
  }
  return format;
}

/// `text` as one word of a POSIX shell.
std::string shell_word(const std::string& text) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,=";
  if (!text.empty() && text.find_first_not_of(plain) == std::string::npos) {
    return text;
  }
  if (is_fit_for_terminal(text)) {
    return in_single_quotes(text);
  }
  // The shell drops line breaks from the end of what printf gives, so those stay outside.
  const std::size_t end = text.find_last_not_of('\n') + 1;
  const std::string breaks = end < text.size() ? in_single_quotes(text.substr(end)) : "";
  return fmt::format("\"$(printf {})\"{}", in_single_quotes(printf_format_of(text.substr(0, end))),
                     breaks);
}

std::string command_line_for(Board board, const RunTemplate& run_template,
                             const std::optional<std::string>& timeout) {
  const bool is_square = board.rows == board.columns;
  std::vector<std::string> words{"knight", "test", "--starts",
                                 is_square ? std::to_string(board.rows) : board_name(board)};
  if (timeout) {
    words.insert(words.end(), {"--timeout", *timeout});
  }
  if (run_template.input != default_send) {
    words.insert(words.end(), {"--send", run_template.input});
  }
  if (run_template.command[0].starts_with('-')) {
    words.emplace_back("--");
  }
  words.insert(words.end(), run_template.command.begin(), run_template.command.end());
  for (std::string& word : words) {
    word = shell_word(word);
  }
  return fmt::format("  {}\n", fmt::join(words, " "));
}

}  // namespace

std::string advice_on_command(const StartsResult& result, const RunTemplate& typed,
                              const std::optional<std::string>& timeout) {
  if (const std::optional<WorkingInput>& input = result.working_input) {
    return fmt::format("This gave a tour from {}, so test it with:\n{}", square_name(input->start),
                       command_line_for(result.board, input->run_template, timeout));
  }
  if (result.other_board) {
    return "Test it on that board:\n" + command_line_for(*result.other_board, typed, timeout);
  }
  return "";
}

std::string advice_on_unread_input(const StartRun& one) {
  if (one.run.end.kind == RunEnd::could_not_start) {
    return "";
  }
  std::string text =
      "  If it asks for other input, such as the board's size first, give that with --send.\n";
  if (!one.has_tour && one.excerpt.empty()) {
    text += "  Unless another start gives a tour, it must say on stdout that there is none.\n";
  }
  return text;
}

std::string advice_on_end(const StartRun& one) {
  const std::string again = "  If it asks \"again?\", add the answer that ends it to --send.\n";
  const RunEnd::Kind end = one.run.end.kind;
  if (one.verdict == StartRun::timed_out) {
    return again + "  If it is only slow, raise --timeout.\n";
  }
  const bool died = end == RunEnd::crashed || end == RunEnd::bad_status;
  const bool may_have_answered = one.gave_tour() || (!one.has_tour && !one.excerpt.empty());
  const bool died_late = one.verdict == StartRun::crashed && died && may_have_answered;
  if (died_late && end == RunEnd::bad_status && !one.gave_tour()) {
    return again + "  If it only says that there is no tour, let it exit with 0.\n";
  }
  return died_late || one.verdict == StartRun::flooded ? again : "";
}

std::string advice_on_wrong_starts(const StartsResult& result) {
  if (!result.always_from) {
    return "";
  }
  return fmt::format("  Every path begins on {}. If it reads a start at all, see --send.\n",
                     square_name(*result.always_from));
}

std::string note_on_unknown_word(const RunTemplate& run_template) {
  const std::optional<std::string> word = unknown_word(run_template);
  if (!word) {
    return "";
  }
  return fmt::format("Note: {} was sent as typed. The words that stand for the start are\n  {}\n",
                     quote(*word), fmt::join(start_words(), " "));
}

}  // namespace knight::detail::check_program
