#include "lines.hpp"

#include <algorithm>

#include "format.hpp"

namespace knight::detail::verify {

Lines::Lines(std::string_view text) : bytes_in_all_(text.size()), unread_(text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (unread_.starts_with(byte_order_mark)) {
    unread_.remove_prefix(byte_order_mark.size());
  }
}

void Lines::advance() {
  words_.clear();
  while (words_.empty() && !unread_.empty()) {
    const std::string_view line = unread_.substr(0, unread_.find('\n'));
    unread_.remove_prefix(std::min(line.size() + 1, unread_.size()));
    ++lines_read_;
    split_into_words(line);
  }
}

void Lines::split_into_words(std::string_view line) {
  constexpr std::string_view blanks = " \t\r";
  // A line with this many names a vertex or an edge twice, so it is rejected whatever the rest of
  // it is. A graph has at most six edges a square.
  constexpr std::size_t most_words_kept = 7 * most_squares;
  std::size_t begin = line.find_first_not_of(blanks);
  while (begin != std::string_view::npos && words_.size() < most_words_kept) {
    const std::size_t end = std::min(line.find_first_of(blanks, begin), line.size());
    words_.push_back(line.substr(begin, end - begin));
    begin = line.find_first_not_of(blanks, end);
  }
}

std::string_view Lines::keyword() const { return words_.empty() ? "" : words_[0]; }

std::span<const std::string_view> Lines::operands() const {
  if (words_.empty()) {
    return {};
  }
  return std::span(words_).subspan(1);
}

bool Lines::is(std::string_view keyword, std::size_t operand_count) const {
  return words_.size() == 1 + operand_count && words_[0] == keyword;
}

std::string Lines::joined() const {
  std::string text(keyword());
  for (const std::string_view word : operands()) {
    text += ' ';
    text += word;
  }
  return text;
}

std::size_t Lines::number() const { return std::max<std::size_t>(lines_read_, 1); }

}  // namespace knight::detail::verify
