#include "pasted/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

#include "board/notation.hpp"
#include "read/line_reader.hpp"
#include "read/text.hpp"

namespace knight::pasted {
namespace {

constexpr std::size_t max_bytes = std::size_t{64} << 20;
constexpr std::size_t max_tokens = 10'000'000;

bool is_lower(char byte) { return byte >= 'a' && byte <= 'z'; }
bool is_upper(char byte) { return byte >= 'A' && byte <= 'Z'; }
bool is_alphanumeric(char byte) { return is_lower(byte) || is_upper(byte) || is_digit(byte); }
bool is_one_of(char byte, std::string_view bytes) {
  return bytes.find(byte) != std::string_view::npos;
}

/// In UTF-8 these begin the letters of other scripts. E2 begins arrows and frames.
bool begins_other_letter(char byte) {
  const auto value = static_cast<std::uint8_t>(byte);
  return value >= 0xC3 && value <= 0xED && value != 0xE2;
}

/// A blank past either end of the line.
char byte_at(std::string_view line, std::size_t at) { return at < line.size() ? line[at] : ' '; }

/// Whether the byte at `at` goes with the piece that began with `first`.
bool continues(char first, std::string_view line, std::size_t at) {
  const char byte = line[at];
  if (is_alphanumeric(first)) {  // 0.5 and 1/5 are one piece.
    return is_alphanumeric(byte) ||
           (is_one_of(byte, "./") && is_digit(line[at - 1]) && is_digit(byte_at(line, at + 1)));
  }
  if (begins_other_letter(first)) {
    return static_cast<std::uint8_t>(byte) >= 0x80;
  }
  return byte == first && is_one_of(first, ".#-_*?");
}

bool begins_blank_cell(std::string_view text) {
  return text.starts_with("| ") && skip(text = text.substr(1), " ").starts_with('|');
}

/// The length of a date such as 2020-07-19 at the front, which is one word; or 0.
std::size_t date_size(std::string_view text) {
  constexpr std::string_view form = "0000-00-00";
  const auto shape = [](char byte) { return is_digit(byte) ? '0' : byte; };
  return std::ranges::equal(text.substr(0, form.size()), form, {}, shape) ? form.size() : 0;
}

/// Takes a name in either case off the front. `N` before a lower-case one is the piece.
std::optional<Square> take_name(std::string_view& text) {
  text.remove_prefix(
      text.size() > 2 && text[0] == 'N' && is_lower(text[1]) && is_digit(text[2]) ? 1 : 0);
  const std::string_view::iterator digits =
      std::ranges::find_if_not(text, is_lower(text[0]) ? is_lower : is_upper);
  const std::string upper =
      in_capitals({text.begin(), std::find_if_not(digits, text.end(), is_digit)});
  text.remove_prefix(upper.size());
  std::string_view rest = upper;
  return take_square(rest);
}

bool is_digits(std::string_view text) { return std::ranges::all_of(text, is_digit); }

class Scanner {
 public:
  void scan(std::string_view line, int number) {
    const std::size_t first = tokens_.size();
    next_ = {.after_stop = next_.after_stop, .line = number, .group = next_.group};
    for (std::size_t at = 0, end = 0; at < line.size(); at = end) {
      for (end = at + std::max<std::size_t>(1, date_size(line.substr(at)));
           end < line.size() && continues(line[at], line, end);) {
        ++end;
      }
      next_.left = next_.right;
      next_.right += is_one_of(line[at], ",;\t") ? field_width : static_cast<int>(end - at);
      add_piece(line, at, end);
    }
    for (Token& token : std::span(tokens_).subspan(first)) {
      token.in_prose = next_.in_prose;
    }
  }

  Tokens finish() {
    // A knight changes its column at every move, where "3/64" and "4/64" do not.
    const bool are_pairs = new_divisors_ > 2 && 2 * new_divisors_ > fractions_;
    const Token::Kind otherwise = fractions_ >= 3 ? Token::recurring_word : Token::word;
    for (Token& token : tokens_) {
      if (token.kind == Token::half) {
        token.kind = are_pairs ? Token::number : otherwise;
      } else if (is_word(token) && word_counts_[static_cast<std::size_t>(token.value)] >= 3) {
        token.kind = Token::recurring_word;
      }
    }
    return std::move(tokens_);
  }

 private:
  static constexpr int field_width = 16;  // Wider than any number, so that an empty field shows.
  static constexpr int too_large = 100'000'000;  // For any board, but not for arithmetic.
  static constexpr std::size_t most_words_counted = 10'000;

  static int value_of(std::string_view digits) {
    int value = too_large;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return std::min(value, too_large);
  }

  void add_piece(std::string_view line, std::size_t at, std::size_t end) {
    const std::string_view piece = line.substr(at, end - at);
    const std::string_view rest = line.substr(at);
    const char sign = piece[0];
    const char before = byte_at(line, at - 1);
    const char after = byte_at(line, end);
    const bool alone = piece.size() <= 2 && !is_alphanumeric(before) && !is_alphanumeric(after);
    const bool is_drawn = after == '>' || before == '+' || (piece == "--" && before == '|');
    if (is_digit(sign) && is_digits(piece)) {
      // No minus sign in 1-2, ---1 or -1-.
      const bool minus =
          before == '-' && after != '-' && is_one_of(byte_at(line, at - 2), " \t,;:|([{");
      add(Token::number, minus ? -value_of(piece) : value_of(piece));
    } else if (is_alphanumeric(sign)) {
      add_run(piece);
    } else if (begins_other_letter(sign)) {
      add_word(piece);
    } else if (alone && is_one_of(sign, ".#") && !is_dot_of_pair(rest)) {
      add(sign == '.' ? Token::dot : Token::hole);
    } else if ((alone && is_one_of(sign, "-_*?") && !is_drawn) || begins_blank_cell(rest)) {
      add(Token::filler);
    } else if (rest.starts_with("♞") || rest.starts_with("♘")) {
      add(Token::mark);
    } else if (is_one_of(sign, ")]}([{")) {
      next_.group = is_one_of(sign, "([{") ? ++groups_ : 0;
    }
    const bool ends_label = sign == ':' || (is_one_of(sign, "([{") && is_lower(before));
    const bool follows_x = before == 'x' || before == 'X';
    next_.after_label |= (ends_label && (next_.in_prose || follows_x)) || sign == '=';
    next_.after_stop |= is_one_of(sign, ")]}([{;");
  }

  /// As Lisp prints one: (6 . 4).
  [[nodiscard]] bool is_dot_of_pair(std::string_view text) const {
    return !tokens_.empty() && tokens_.back().after_stop && text.starts_with(". ") &&
           skip(text = text.substr(1), " -0123456789").starts_with(')');
  }

  /// Letters and digits with nothing between them: a fraction, names, a lone letter, or a word.
  void add_run(std::string_view run) {
    const std::size_t slash = run.find('/');
    if (slash < run.size() && is_digits(run.substr(0, slash)) && is_digits(run.substr(slash + 1))) {
      add(Token::half, value_of(run));
      add(Token::half, value_of(run.substr(slash + 1)));
      ++fractions_;
      new_divisors_ += std::exchange(divisor_, next_.value) == next_.value ? 0 : 1;
      return;
    }
    const std::size_t size = tokens_.size();
    for (std::string_view rest = run; const auto square = take_name(rest);) {
      add(Token::name, std::min(square->row, too_large), square->column);
      if (rest.empty()) {
        return;
      }
    }
    if (tokens_.size() > size + 1) {
      refuse(next_.line, quote(run) + " begins as squares do, and ends otherwise");
    }
    tokens_.resize(size);
    if (run == "x" || run == "X" || run == "None" || run == "null") {
      add(Token::mark);
    } else if (run.size() > 1) {
      add_word(run);
    }
  }

  void add_word(std::string_view text) {
    // One with a digit may be a damaged number, however often it comes.
    if (std::ranges::any_of(text, is_digit) || words_.size() == most_words_counted) {
      return add(Token::word);
    }
    const int word = words_.emplace(text, static_cast<int>(words_.size()) + 1).first->second;
    ++word_counts_[static_cast<std::size_t>(word)];
    add(Token::word, word);
  }

  void add(Token::Kind kind, int value = 0, int column = 0) {
    if (tokens_.size() == max_tokens) {
      refuse(next_.line, fmt::format("past the limit of {} numbers, names and words", max_tokens));
    }
    next_.kind = kind;
    next_.value = value;
    next_.column = column;
    next_.in_prose |= is_word(next_) || is_name(next_);
    tokens_.push_back(next_);
    next_.after_label = next_.after_stop = false;
  }

  Tokens tokens_;
  Token next_;
  int groups_ = 0;
  std::map<std::string, int> words_;
  std::vector<int> word_counts_ = std::vector<int>(most_words_counted + 1);
  int fractions_ = 0;
  int divisor_ = -1;
  int new_divisors_ = 0;
};

/// A terminal's colours are ESC [, numbers, and a letter.
std::string without_colours(std::string_view line) {
  std::string plain;
  for (std::size_t at = 0; (at = line.find("\x1b[")) != std::string_view::npos;) {
    plain += line.substr(0, at);
    line.remove_prefix(at + 2);
    line.remove_prefix(skip(line, "0123456789;").empty() ? 0 : 1);
  }
  return plain.append(line);
}

}  // namespace

Tokens read_tokens(ByteSource source) {
  std::size_t bytes = 0;
  LineReader lines(
      [&] {
        const std::string_view piece = source();
        bytes += piece.size();
        if (bytes > max_bytes) {
          throw Unclear(fmt::format("longer than the limit of {} MiB", max_bytes >> 20));
        }
        return piece;
      },
      SIZE_MAX);
  Scanner scanner;
  while (const std::optional<std::string> line = lines.next()) {
    const auto number = static_cast<int>(lines.number());
    if (line->find('\0') != std::string::npos) {
      refuse(number, "byte 0x00 is not text; save it as UTF-8");
    }
    scanner.scan(with_ascii_twins(without_colours(*line)), number);
  }
  return scanner.finish();
}

std::vector<TokenSpan> split(TokenSpan tokens, bool (*apart)(const Token&, const Token&)) {
  std::vector<TokenSpan> parts;
  for (std::size_t first = 0, end = 1; end <= tokens.size(); ++end) {
    if (end == tokens.size() || apart(tokens[end - 1], tokens[end])) {
      parts.push_back(tokens.subspan(first, end - first));
      first = end;
    }
  }
  return parts;
}

std::string at_line(int line, std::string_view cause) {
  return fmt::format("line {}: {}", line, cause);
}

void refuse(int line, std::string_view cause) { throw Unclear(at_line(line, cause)); }

}  // namespace knight::pasted
