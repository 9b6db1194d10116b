// Makes the tokens of a text from its bytes.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <utility>

#include "check_tour/reader/tokens.hpp"
#include "input/line_reader.hpp"
#include "notation/notation.hpp"
#include "notation/text.hpp"

namespace knight::detail::pasted {
namespace {

constexpr std::size_t max_bytes = std::size_t{64} << 20;
constexpr std::size_t max_tokens = 10'000'000;
constexpr std::size_t most_words_counted = 10'000;
constexpr int too_large = 100'000'000;  // For any board, but not for arithmetic.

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
  if (is_alphanumeric(first)) {  // 0.5, 1/5 and 2020-07-19 are one piece each.
    const bool joins = is_one_of(byte, piece.size() >= 4 && is_digit(first) ? "./-" : "./");
    return is_alphanumeric(byte) ||
           (joins && is_digit(piece.back()) && is_digit(byte_at(rest, piece.size() + 1)));
  }
  return begins_other_letter(first) ? static_cast<std::uint8_t>(byte) >= 0x80
                                    : byte == first && is_one_of(first, ".#-_*?");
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

bool is_digits(std::string_view text) { return std::ranges::all_of(text, is_digit); }

int value_of(std::string_view digits) {
  int value = too_large;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return std::min(value, too_large);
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

/// Also 12.0, but not 12.5.
bool is_whole_number(std::string_view text) {
  const std::size_t point = text.find_first_not_of("0123456789");
  return point > 0 && text.find_first_not_of(".0", point) == std::string_view::npos;
}

/// There is no minus sign in 1-2, ---1 or -1-.
bool is_negative(const Piece& piece) {
  return piece.before() == '-' && piece.after() != '-' && is_one_of(piece.before(2), " \t,;:|([{");
}

/// A lone capital is none, since it labels a column or draws the knight, unless it is a prompt.
bool is_run_of_letters(const Piece& piece) {
  const char first = piece.text[0];
  if (piece.text.size() == 1 && piece.after() != ':') {
    return is_lower(first);
  }
  return is_alphanumeric(first) || begins_other_letter(first);
}

bool begins_blank_cell(std::string_view text) {
  if (!text.starts_with("| ")) {
    return false;
  }
  text.remove_prefix(1);
  return skip(text, " ").starts_with('|');
}

/// As in `x = 3` or `"x": 3`.
bool names_coordinate(const Piece& piece) {
  std::string_view rest = piece.rest().substr(1);
  skip(rest, " \"'");
  return rest.starts_with('=') || rest.starts_with(':');
}

/// The kind of cell that a piece is, if it stands for one and is no number.
std::optional<Token::Kind> sign_of(const Piece& piece) {
  const std::string_view text = piece.text;
  if (((text == "x" || text == "X") && !names_coordinate(piece)) || text == "None" ||
      text == "null" || piece.rest().starts_with("♞") || piece.rest().starts_with("♘")) {
    return Token::mark;
  }
  if (begins_blank_cell(piece.rest())) {
    return Token::filler;
  }
  if (text.size() > 2 || is_alphanumeric(piece.before()) || is_alphanumeric(piece.after())) {
    return std::nullopt;
  }
  if (is_one_of(text[0], ".#")) {
    return text[0] == '.' ? Token::dot : Token::hole;
  }
  const bool is_drawn =
      piece.after() == '>' || piece.before() == '+' || (text == "--" && piece.before() == '|');
  if (is_one_of(text[0], "-_*?") && !is_drawn) {
    return Token::filler;
  }
  return std::nullopt;
}

class Scanner {
 public:
  void scan(std::string_view line, int number) {
    const std::size_t first = tokens_.size();
    const bool wraps = depth_ >= 2;  // In [[1, 2], [3, 4]], only brackets end a row.
    next_ = {.begins_row = next_.begins_row || !wraps, .line = number};
    if (!wraps) {
      clause_ = first;
    }
    std::size_t at = 0;
    while (at < line.size()) {
      std::size_t size = 1;
      while (continues(line.substr(at, size), line.substr(at))) {
        ++size;
      }
      add_piece({line, at, line.substr(at, size)});
      at += size;
    }
    for (Token& token : std::span(tokens_).subspan(first)) {
      token.in_prose = next_.in_prose;
    }
  }

  Tokens finish() { return std::move(tokens_); }

 private:
  /// The uses of a word since it last stayed away for long.
  struct Uses {
    std::size_t count = 0;
    std::size_t last = 0;  // This and the next are places among the tokens.
    std::size_t last_but_one = 0;
    std::size_t values_before_last = 0;
  };

  void add_piece(const Piece& piece) {
    if (is_whole_number(piece.text)) {
      const int value = value_of(piece.text);
      add(Token::number, is_negative(piece) ? -value : value);
    } else if (const std::optional<Token::Kind> sign = sign_of(piece)) {
      add(*sign);
    } else if (is_run_of_letters(piece)) {
      add_run(piece.text, piece.after() == ':');
    } else {
      punctuate(piece.text[0], piece.before());
    }
  }

  void punctuate(char sign, char before) {
    if (sign == '=' || (sign == ':' && next_.in_prose)) {
      next_.after = Token::label;
    } else if (is_one_of(sign, "([{")) {
      if (is_lower(before) && next_.in_prose) {
        next_.after = sign == '(' ? Token::call : Token::label;
      } else if (next_.after == Token::call) {
        next_.after = Token::label;  // As in array([[1, 4], ...
      }
      ++depth_;
      clause_ = tokens_.size();
    } else if (is_one_of(sign, ";}])")) {
      end_clause();
      if (sign != ';' && depth_ > 0) {
        --depth_;
      }
    }
  }

  /// Brackets or semicolons round several cells make a row. Round one, they only decorate.
  void end_clause() {
    if (tokens_.size() > clause_ + 1) {
      tokens_[clause_].begins_row = true;
      next_.begins_row = true;
    }
    clause_ = tokens_.size();
  }

  /// Letters and digits with nothing between them: a pair such as 1/5, names, or a word.
  void add_run(std::string_view run, bool is_heading) {
    const std::size_t slash = run.find('/');
    if (slash < run.size() && is_digits(run.substr(0, slash)) && is_digits(run.substr(slash + 1))) {
      // As in "3/64:" or "move 3/64", it may count the moves instead.
      const bool follows_word =
          !next_.begins_row && next_.after == Token::nothing && is_any_word(tokens_.back());
      if (is_heading || follows_word) {
        add_word("/");
      } else {
        add(Token::number, value_of(run));
        add(Token::number, value_of(run.substr(slash + 1)));
      }
    } else if (!add_names(run)) {
      add_word(run);
    }
  }

  bool add_names(std::string_view run) {
    Tour squares;
    std::string_view rest = run;
    while (!rest.empty() && squares.size() <= max_tokens) {
      const std::optional<Square> square = take_name(rest);
      if (!square && squares.size() > 1) {
        refuse(next_.line, quote(run) + " begins as squares do, and ends otherwise");
      }
      if (!square) {
        return false;
      }
      squares.push_back(*square);
    }
    for (const Square square : squares) {
      add(Token::name, std::min(square.row, too_large), square.column);
    }
    return true;
  }

  void add_word(std::string_view text) {
    depth_ = 0;  // Prose may leave a bracket open.
    if (std::ranges::any_of(text, is_digit)) {
      add(Token::odd_word);
      return;
    }
    add(Token::word);
    if (words_.size() == most_words_counted) {
      words_.clear();
    }
    note_use(words_[std::string(text)]);
  }

  /// A word becomes a separator when it comes three times, each within a step or a line of the
  /// last. The "Solution" above each of many tours does not.
  void note_use(Uses& uses) {
    const std::size_t place = tokens_.size() - 1;
    const int line = tokens_[place].line;
    const bool is_close =
        uses.count > 0 && (values_ - uses.values_before_last <= values_in_a_step ||
                           line == tokens_[uses.last].line + 1);
    if (is_close) {
      tokens_[uses.last].value = line;
      ++uses.count;
    } else {
      uses.count = 1;
    }
    if (uses.count >= 3) {
      for (const std::size_t use : {uses.last_but_one, uses.last, place}) {
        tokens_[use].kind = Token::separator;
      }
    }
    uses.last_but_one = uses.last;
    uses.last = place;
    uses.values_before_last = values_;
  }

  void add(Token::Kind kind, int value = 0, int column = 0) {
    if (tokens_.size() == max_tokens) {
      refuse(next_.line, fmt::format("past the limit of {} numbers, names and words", max_tokens));
    }
    next_.kind = kind;
    next_.value = value;
    next_.column = column;
    tokens_.push_back(next_);
    if (is_value(next_)) {
      ++values_;
    }
    next_ = {.in_prose = next_.in_prose || !is_cell(next_), .line = next_.line};
  }

  Tokens tokens_;
  Token next_;
  std::size_t values_ = 0;
  std::size_t clause_ = 0;  // The first token after the last bracket or semicolon.
  int depth_ = 0;
  std::map<std::string, Uses> words_;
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

}  // namespace knight::detail::pasted
