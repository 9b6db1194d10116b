#include "check_tour/reader/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <utility>

#include "input/line_reader.hpp"
#include "notation/notation.hpp"
#include "notation/text.hpp"

namespace knight::detail::reader {
namespace {

constexpr std::size_t max_bytes = std::size_t{64} << 20;
constexpr std::size_t max_tokens = 10'000'000;
constexpr int too_large = 100'000'000;  // For any board, but not for arithmetic.
constexpr std::string_view signs_of_marks = ".#-_*?&@$";

bool is_lower(char byte) { return byte >= 'a' && byte <= 'z'; }
bool is_upper(char byte) { return byte >= 'A' && byte <= 'Z'; }
bool is_alphanumeric(char byte) { return is_lower(byte) || is_upper(byte) || is_digit(byte); }
bool is_one_of(char byte, std::string_view bytes) { return bytes.find(byte) < bytes.size(); }

/// In UTF-8 these begin the letters of other scripts. E2 begins arrows and frames.
bool begins_other_letter(char byte) {
  const auto value = static_cast<std::uint8_t>(byte);
  return value >= 0xC3 && value <= 0xED && value != 0xE2;
}

/// A blank past either end of the line.
char byte_at(std::string_view line, std::size_t at) { return at < line.size() ? line[at] : ' '; }

/// Whether the next byte goes with `piece`, which is the front of `rest`.
bool continues(std::string_view piece, std::string_view rest) {
  const char first = piece[0];
  const char byte = byte_at(rest, piece.size());
  if (is_alphanumeric(first)) {  // 0.5 and 2020-07-19 are one piece each.
    const bool joins = is_one_of(byte, piece.size() >= 4 && is_digit(first) ? ".-" : ".");
    const bool is_exponent = byte == '+' && is_digit(first) && is_one_of(piece.back(), "eE");
    return is_alphanumeric(byte) || is_exponent ||
           (joins && is_digit(piece.back()) && is_digit(byte_at(rest, piece.size() + 1)));
  }
  return begins_other_letter(first) ? static_cast<std::uint8_t>(byte) >= 0x80
                                    : byte == first && is_one_of(first, signs_of_marks);
}

/// The length of the piece that begins at `at`. A time such as 10:11:12 is one.
std::size_t piece_length(std::string_view line, std::size_t at) {
  constexpr std::string_view time = "00:00:00";
  const auto fits = [](char byte, char model) {
    return model == ':' ? byte == ':' : is_digit(byte);
  };
  const bool is_time = std::ranges::equal(line.substr(at, time.size()), time, fits) &&
                       byte_at(line, at - 1) != ':' && byte_at(line, at + time.size()) != ':';
  std::size_t size = is_time ? time.size() : 1;
  while (continues(line.substr(at, size), line.substr(at))) {
    ++size;
  }
  return size;
}

/// Takes a name in either case off the front. `N` before a lower-case one is the piece.
std::optional<Square> take_name(std::string_view& text) {
  if (text.size() > 2 && text[0] == 'N' && is_lower(text[1]) && is_digit(text[2])) {
    text.remove_prefix(1);
  }
  const std::string_view::iterator digits =
      std::ranges::find_if_not(text, is_lower(text[0]) ? is_lower : is_upper);
  const std::string upper =
      in_capitals({text.begin(), std::find_if_not(digits, text.end(), is_digit)});
  text.remove_prefix(upper.size());
  std::string_view rest = upper;
  return take_square(rest);
}

/// Also 12.0 and 1.2e+01, but not 12.5.
std::optional<int> whole_number(std::string_view text) {
  if (std::ranges::all_of(text, is_digit)) {
    int value = too_large;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return std::min(value, too_large);
  }
  if (!is_digit(text[0]) || text.find_first_of(".+") == std::string_view::npos) {
    return std::nullopt;
  }
  const std::string digits(text);
  char* end = nullptr;
  const double value = std::min(std::strtod(digits.c_str(), &end), double{too_large});
  return *end == '\0' && value == std::floor(value) ? std::optional(static_cast<int>(value))
                                                    : std::nullopt;
}

/// Some bytes that belong together, within their line.
struct Piece {
  std::string_view line;
  std::size_t at;
  std::string_view text;

  [[nodiscard]] char before(std::size_t back = 1) const { return byte_at(line, at - back); }
  [[nodiscard]] char after() const { return byte_at(line, at + text.size()); }
  [[nodiscard]] std::string_view rest() const { return line.substr(at); }
};

/// There is no minus sign in 1-2, ---1 or -1-.
bool is_negative(const Piece& piece) {
  return piece.before() == '-' && piece.after() != '-' && is_one_of(piece.before(2), " \t,;:|([{");
}

bool begins_blank_cell(std::string_view text) {
  if (!text.starts_with("| ")) {
    return false;
  }
  text.remove_prefix(1);
  return skip(text, " ").starts_with('|');
}

/// As in `x = 3`, `"x": 3` or the prompt `X:`.
bool is_label(const Piece& piece) {
  std::string_view rest = piece.rest().substr(piece.text.size());
  skip(rest, " \"'");
  return rest.starts_with('=') || rest.starts_with(':');
}

/// The kind of mark that a piece of punctuation is, if any.
std::optional<Token::Kind> mark_of_sign(const Piece& piece) {
  const char sign = piece.text[0];
  if (piece.rest().starts_with("♞") || piece.rest().starts_with("♘")) {
    return Token::knight;
  }
  if (piece.rest().starts_with("·")) {
    return Token::dot;
  }
  if (begins_blank_cell(piece.rest())) {
    return Token::blank;
  }
  const bool stands_alone = !is_alphanumeric(piece.before()) && !is_alphanumeric(piece.after());
  const bool is_drawn =  // A part of an arrow or a rule.
      piece.text.size() > 2 || piece.after() == '>' || piece.before() == '+' ||
      (piece.text == "--" && piece.before() == '|');
  const bool is_full_stop = sign == '.' && is_one_of(piece.before(), ")]");
  if (!stands_alone || is_drawn || is_full_stop || !is_one_of(sign, signs_of_marks)) {
    return std::nullopt;
  }
  if (is_one_of(sign, ".#")) {
    return sign == '.' ? Token::dot : Token::hole;
  }
  return is_one_of(sign, "&@$") ? Token::knight : Token::filler;
}

/// The kind of mark that a run of letters is, if any.
std::optional<Token::Kind> mark_of_letters(const Piece& piece) {
  const std::string_view text = piece.text;
  if (text.size() == 1 && !is_label(piece)) {
    return is_one_of(text[0], "KkNS") ? Token::knight : Token::mark;
  }
  if (text == "XX" || text == "None" || text == "null" || text == "nil") {
    return Token::mark;
  }
  return std::nullopt;
}

class Scanner {
 public:
  void scan(std::string_view line, int number) {
    next_.line = number;
    line_has_word_ = false;
    std::size_t at = line.find_first_not_of(" \t");
    next_.after_empty_line |= at >= line.size();
    while (at < line.size()) {
      const std::size_t size = piece_length(line, at);
      add_piece({line, at, line.substr(at, size)});
      at = line.find_first_not_of(" \t", at + size);
    }
  }

  Tokens finish() { return std::move(tokens_); }

 private:
  void add_piece(const Piece& piece) {
    const char first = piece.text[0];
    const bool is_letters = is_alphanumeric(first) || begins_other_letter(first);
    if (const std::optional<int> number = whole_number(piece.text)) {
      const bool has_minus = is_negative(piece);
      next_.punctuation = has_minus ? punctuation_before_last_ : next_.punctuation;
      add(Token::number, has_minus ? -*number : *number);
    } else if (const auto mark = is_letters ? mark_of_letters(piece) : mark_of_sign(piece)) {
      next_.text = id_of(piece.text);
      add(*mark, first);
    } else if (!is_letters) {
      punctuate(first);
    } else if (!add_names(piece.text)) {
      next_.is_key = piece.before() == '"' && piece.after() == '"' && is_label(piece);
      add_word(piece.text);
    }
  }

  void punctuate(char sign) {
    next_.after_bracket |= is_one_of(sign, "()[]{};");
    next_.after_brace |= sign == '{';
    next_.after_label |= line_has_word_ && is_one_of(sign, ":=");
    punctuation_before_last_ = next_.punctuation;
    next_.punctuation = followed_by(next_.punctuation, static_cast<std::uint8_t>(sign));
  }

  /// Names may be joined, as in A1B3C1.
  bool add_names(std::string_view run) {
    names_.clear();
    std::string_view rest = run;
    while (!rest.empty() && names_.size() <= max_tokens) {
      const std::optional<Square> square = take_name(rest);
      if (!square && names_.size() > 1) {
        refuse(next_.line, quote(run) + " begins as squares do, and ends otherwise");
      }
      if (!square) {
        return false;
      }
      names_.push_back(*square);
    }
    for (const Square square : names_) {
      next_.column = square.column;
      add(Token::name, std::min(square.row, too_large));
    }
    return true;
  }

  void add_word(std::string_view text) {
    for (const char byte : text) {
      if (!is_digit(byte)) {
        next_.text = followed_by(next_.text, static_cast<std::uint8_t>(byte));
      }
    }
    line_has_word_ = true;
    add(Token::word, 0);
  }

  void add(Token::Kind kind, int value) {
    if (tokens_.size() == max_tokens) {
      refuse(next_.line, fmt::format("past the limit of {} numbers, names and words", max_tokens));
    }
    next_.kind = kind;
    next_.value = value;
    tokens_.push_back(next_);
    next_ = {.line = next_.line};
  }

  Tokens tokens_;
  Token next_;
  Tour names_;
  TextId punctuation_before_last_ = no_text;  // The last may turn out to be a minus sign.
  bool line_has_word_ = false;
};

/// A terminal's colours are ESC [, numbers, and a letter. `tput` adds ESC ( B.
std::string without_colours(std::string_view line) {
  std::string plain;
  for (std::size_t at = line.find('\x1b'); at < line.size(); at = line.find('\x1b')) {
    plain += line.substr(0, at);
    line.remove_prefix(at + 1);
    if (!skip(line, "[(?0123456789;").empty()) {
      line.remove_prefix(1);
    }
  }
  return plain.append(line);
}

}  // namespace

Tokens read_tokens(ByteSource source) {
  LineReader lines(std::move(source), max_bytes);
  Scanner scanner;
  std::size_t bytes = 0;
  while (const std::optional<std::string> line = lines.next()) {
    const auto number = static_cast<int>(lines.number());
    bytes += line->size() + 1;
    if (bytes > max_bytes) {
      refuse(number, fmt::format("longer than the limit of {} MiB", max_bytes >> 20));
    }
    if (line->find('\0') != std::string::npos) {
      refuse(number, "byte 0x00 is not text; save it as UTF-8");
    }
    scanner.scan(with_ascii_twins(without_colours(*line)), number);
  }
  return scanner.finish();
}

std::string at_line(int line, std::string_view cause) {
  return fmt::format("line {}: {}", line, cause);
}

void refuse(int line, std::string_view cause) { throw Unclear(at_line(line, cause)); }

}  // namespace knight::detail::reader
