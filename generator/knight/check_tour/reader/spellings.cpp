#include "check_tour/reader/spellings.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <tuple>
#include <utility>

#include "check_tour/reader/evidence.hpp"

namespace knight::detail::reader {
namespace {

/// The most numbers in one step of a list, such as its count, two pairs and a degree.
constexpr std::size_t most_fields = 6;

/// What joins two numbers, or nothing if they are too far apart.
std::optional<TextId> glue_between(TokenSpan text, std::size_t first, std::size_t second) {
  constexpr std::size_t most_tokens = 5;
  if (second - first > most_tokens) {
    return std::nullopt;
  }
  TextId glue = text[second].punctuation;
  for (const Token& token : text.subspan(first + 1, second - first - 1)) {
    if (token.is_claimed) {
      return std::nullopt;
    }
    glue = followed_by(followed_by(glue, token.punctuation), token.text);
  }
  if (glue != no_text) {
    return glue;
  }
  if (text[first].line == text[second].line) {
    return id_of(" ");
  }
  return is_only_number(text, first) && is_only_number(text, second) ? std::optional(id_of("\n"))
                                                                     : std::nullopt;
}

/// A run is numbers with the same glue between each two. They may all be squares, or pairs. Or the
/// run is one step, and only some of its fields are the square.
void add_run(std::span<const std::uint32_t> run, TextId glue, Form form, Spellings& spellings) {
  const std::size_t width = form == Form::pairs ? 2 : 1;
  const auto add_from = [&](std::size_t first, TextId spelling) {
    std::vector<std::uint32_t>& places = spellings[spelling];
    for (std::size_t at = first; at + width <= run.size(); at += width) {
      places.push_back(run[at]);
    }
  };
  if (run.size() == 2 && form == Form::pairs) {
    add_from(0, glue);
    return;
  }
  const TextId flat = followed_by(glue, most_fields + 1);
  if (run.size() % width == 0) {
    add_from(0, flat);
  } else if (run.size() > most_fields) {  // The odd one may be the first or the last.
    add_from(0, flat);
    add_from(1, followed_by(flat, 0));
  }
  if (run.size() > width && run.size() <= most_fields) {
    const TextId step = followed_by(glue, static_cast<std::uint32_t>(run.size()));
    for (std::uint32_t field = 0; field + width <= run.size(); ++field) {
      spellings[followed_by(step, field)].push_back(run[field]);
    }
  }
}

/// Reads the words and the number that stand before the spot on its line.
void read_label(TokenSpan text, const Spot* before, Spot& spot) {
  const std::size_t limit = before != nullptr ? before->last_token + 1 : 0;
  for (std::size_t at = spot.first_token; at > limit && at + nearby_tokens > spot.first_token;) {
    const Token& token = text[--at];
    if (token.line != spot.line) {
      break;
    }
    if (is_word(token)) {
      spot.label = followed_by(spot.label, token.text);
    } else if (is_free_number(token)) {
      spot.step = token.value;
    }
  }
  if (spot.label == no_text && before != nullptr && before->line == spot.line) {
    spot.label = before->label;
  }
}

/// The first of the numberings by which the numbers walk best. Between equals, a number that is off
/// the board decides, and then the start.
Numbering best_of(const std::vector<int>& widths, std::span<const Spot> numbers,
                  std::optional<Square> start) {
  Numbering best;
  std::tuple<std::size_t, bool, bool> best_worth;
  Tour path(numbers.size());
  for (const int width : widths) {
    for (const int first : {1, 0}) {
      const Numbering numbering{first, width};
      std::ranges::transform(numbers, path.begin(), [numbering](const Spot& spot) {
        return numbering.square_of(spot.square.column);
      });
      const std::tuple worth{count_moves(path), Extent(path).first_corner().column >= 0,
                             path[0] == start};
      if (best.width == 0 || worth > best_worth) {
        best = numbering;
        best_worth = worth;
      }
    }
  }
  return best;
}

}  // namespace

bool is_only_number(TokenSpan text, std::size_t at) {
  const Token& number = text[at];
  const bool begins_line = at == 0 || text[at - 1].line != number.line;
  const bool ends_line = at + 1 == text.size() || text[at + 1].line != number.line;
  return ends_line && (begins_line || (is_word(text[at - 1]) && number.punctuation != no_text &&
                                       number.punctuation != id_of("#")));
}

Spellings spellings_of(TokenSpan text, Form form) {
  Spellings spellings;
  if (form == Form::names) {
    for (std::uint32_t at = 0; at < text.size(); ++at) {
      if (text[at].kind == Token::name && !text[at].is_claimed) {
        spellings[no_text].push_back(at);
      }
    }
    return spellings;
  }
  std::vector<std::uint32_t> run;
  std::optional<TextId> run_glue;
  for (std::uint32_t at = 0; at < text.size(); ++at) {
    if (!is_free_number(text[at])) {
      continue;
    }
    const auto glue = run.empty() ? std::nullopt : glue_between(text, run.back(), at);
    if (!run.empty() && (glue != run_glue || !glue)) {
      if (run_glue) {
        add_run(run, *run_glue, form, spellings);
      }
      run.erase(run.begin(), run.end() - 1);  // Its last number is the first of the next.
    }
    run_glue = glue;
    run.push_back(at);
  }
  if (run_glue) {
    add_run(run, *run_glue, form, spellings);
  }
  return spellings;
}

Spots spots_at(TokenSpan text, Form form, std::span<const std::uint32_t> places) {
  Spots spots;
  spots.reserve(places.size());
  for (const std::uint32_t place : places) {
    const Token& token = text[place];
    Spot spot{{token.column, token.value}, place, place, token.line};
    if (form == Form::pairs) {
      do {
        ++spot.last_token;
      } while (!is_number(text[spot.last_token]));
      spot.square.column = text[spot.last_token].value;
    } else if (form == Form::numbers) {
      spot.square = {token.value, 0};
    }
    read_label(text, spots.empty() ? nullptr : &spots.back(), spot);
    spots.push_back(spot);
  }
  return spots;
}

bool has_own_line(std::span<const Spot> spots, std::size_t at) {
  return (at == 0 || spots[at - 1].line != spots[at].line) &&
         (at + 1 == spots.size() || spots[at + 1].line != spots[at].line);
}

bool begins_sentence(TokenSpan text, const Spot& spot) {
  const bool begins_line = spot.first_token == 0 || text[spot.first_token - 1].line != spot.line;
  if (!begins_line || spot.last_token + 1 == text.size()) {
    return false;
  }
  const Token& next = text[spot.last_token + 1];
  return is_word(next) && next.line == spot.line &&
         (next.punctuation == no_text || next.punctuation == id_of(")"));
}

Tour squares_in(std::span<const Spot> spots) {
  Tour squares(spots.size());
  std::ranges::transform(spots, squares.begin(), &Spot::square);
  return squares;
}

Numbering best_numbering(std::span<const Spot> numbers, const Expected& expected) {
  constexpr std::size_t most_voters = 1000;
  const std::span<const Spot> voters = numbers.last(std::min(numbers.size(), most_voters));
  // A knight's move changes the number by the width and 2, or by twice the width and 1.
  const int step = std::abs(voters[1].square.column - voters[0].square.column);
  std::vector<int> widths{
      expected.size ? expected.size->columns : 0, 8, 3, 4, 5, 6, 7, 9, 10, 11, 12};
  widths.insert(widths.end(), {step - 2, step + 2, step / 2, step / 2 + 1});
  std::erase_if(widths, [](int width) { return std::cmp_less(width, fewest_to_stand_out); });
  // Only the edge of the board shows the first number, and the voters may not reach it.
  return best_of({best_of(widths, voters, expected.start).width}, numbers, expected.start);
}

}  // namespace knight::detail::reader
