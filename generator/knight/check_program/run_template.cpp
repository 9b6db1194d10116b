#include "check_program/run_template.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <utility>

#include "cli/error.hpp"
#include "notation/notation.hpp"

namespace knight::detail::check_program {
namespace {

/// Each word, and what to put in its place.
using Replacements = std::vector<std::pair<std::string, std::string>>;

/// Other braces stay, since an argument may be a program's text.
RunTemplate with_replacements(RunTemplate run_template, const Replacements& replacements) {
  for (const auto& [word, value] : replacements) {
    run_template.input = replaced(run_template.input, word, value);
    for (std::size_t at = 1; at < run_template.command.size(); ++at) {
      run_template.command[at] = replaced(run_template.command[at], word, value);
    }
  }
  return run_template;
}

Replacements words_for(Board board, Square start) {
  const int index = start.row * board.columns + start.column;
  const auto letter = static_cast<char>('a' + start.column);
  return {{"{row}", std::to_string(start.row + 1)},
          {"{col}", std::to_string(start.column + 1)},
          {"{row0}", std::to_string(start.row)},
          {"{col0}", std::to_string(start.column)},
          {"{square}", square_name(start)},
          {"{lower}", fmt::format("{}{}", letter, start.row + 1)},
          {"{index}", std::to_string(index + 1)},
          {"{index0}", std::to_string(index)}};
}

/// A shell's ${name} is not meant for us.
std::optional<std::string> unknown_word_in(std::string_view text) {
  constexpr std::string_view letters =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_+-";
  const std::vector<std::string> ours = start_words();
  for (std::size_t open = text.find('{'); open < text.size(); open = text.find('{', open + 1)) {
    const std::size_t close = text.find_first_not_of(letters, open + 1);
    const bool is_word = close < text.size() && text[close] == '}' && close > open + 1;
    if (is_word && !text.substr(0, open).ends_with('$')) {
      std::string word(text.substr(open, close + 1 - open));
      if (std::ranges::count(ours, word) == 0) {
        return word;
      }
    }
  }
  return std::nullopt;
}

/// There is room for all the tours from a corner of 5x5, or for a framed grid after every move.
std::size_t most_mib_for(Board board) {
  constexpr std::size_t mib_for_all_tours = 4;
  constexpr std::size_t bytes_a_cell = 16;
  constexpr std::size_t mib = std::size_t{1} << 20;
  return mib_for_all_tours + bytes_a_cell * area(board) * area(board) / mib;
}

}  // namespace

std::string replaced(std::string text, std::string_view word, std::string_view value) {
  std::size_t at = text.find(word);
  while (at != std::string::npos) {
    text.replace(at, word.size(), value);
    at = text.find(word, at + value.size());
  }
  return text;
}

std::vector<std::string> start_words() {
  std::vector<std::string> words;
  for (const auto& replacement : words_for({1, 1}, {})) {
    words.push_back(replacement.first);
  }
  return words;
}

std::optional<std::string> unknown_word(const RunTemplate& run_template) {
  std::optional<std::string> word = unknown_word_in(run_template.input);
  for (std::size_t at = 1; !word && at < run_template.command.size(); ++at) {
    word = unknown_word_in(run_template.command[at]);
  }
  return word;
}

bool sends_name(const RunTemplate& run_template) {
  return with_replacements(run_template, {{"{square}", ""}, {"{lower}", ""}}) != run_template;
}

RunTemplate counted_otherwise(const RunTemplate& run_template) {
  RunTemplate from_0 = with_replacements(
      run_template, {{"{row}", "{row0}"}, {"{col}", "{col0}"}, {"{index}", "{index0}"}});
  if (from_0 != run_template) {
    return from_0;
  }
  return with_replacements(run_template,
                           {{"{row0}", "{row}"}, {"{col0}", "{col}"}, {"{index0}", "{index}"}});
}

RunRequest request_for(const RunTemplate& run_template, double timeout, Board board, Square start) {
  const RunTemplate filled = with_replacements(run_template, words_for(board, start));
  RunRequest request{filled.command, replaced(filled.input, "\\n", "\n"), timeout,
                     most_mib_for(board)};
  if (request.input.size() > Child::most_input) {
    throw Error(fmt::format("the text to send has over {} bytes", Child::most_input));
  }
  return request;
}

}  // namespace knight::detail::check_program
