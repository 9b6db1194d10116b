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

}  // namespace

std::string advice_on_input(const StartsResult& result, const std::optional<std::string>& timeout) {
  const RunTemplate& run_template = result.working_input->run_template;
  std::vector<std::string> words{"knight", "test", "--starts", board_name(result.board)};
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
  return fmt::format("This gave a tour from {}, so test it with:\n  {}\n",
                     square_name(result.working_input->start), fmt::join(words, " "));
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
