#include "grade/diagnosis.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/notation.hpp"
#include "read/text.hpp"
#include "support/error.hpp"

namespace knight::grade {
namespace {

/// The first thing that keeps `squares` from being a tour of `board`, if any.
std::optional<std::string> first_flaw(Board board, const Tour& squares) {
  if (const auto misstep = first_misstep({board}, squares)) {
    return describe(*misstep, squares);
  }
  for (std::size_t index = 0; squares.size() < area(board); ++index) {
    if (std::ranges::count(squares, square_at(board, index)) == 0) {
      return fmt::format("the tour stops after {} of {} squares: {} is missing", squares.size(),
                         area(board), name(square_at(board, index)));
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Misstep> first_misstep(const Puzzle& puzzle, const Tour& path) {
  std::vector<bool> visited(area(puzzle.board));
  for (std::size_t index = 0; index < path.size(); ++index) {
    const Square square = path[index];
    if (!has(puzzle, square)) {
      return Misstep{contains(puzzle.board, square) ? Misstep::hole : Misstep::off_board, index};
    }
    if (visited[index_of(puzzle.board, square)]) {
      const auto earlier = std::ranges::find(path, square) - path.begin();
      return Misstep{Misstep::repeat, index, static_cast<std::size_t>(earlier)};
    }
    if (index > 0 && !is_move(path[index - 1], square)) {
      return Misstep{Misstep::jump, index};
    }
    visited[index_of(puzzle.board, square)] = true;
  }
  return std::nullopt;
}

std::string describe(const Misstep& misstep, const Tour& path, const Wording& wording) {
  std::string cause = misstep.kind == Misstep::hole ? "is a hole" : "is off the board";
  if (misstep.kind == Misstep::repeat) {
    cause = fmt::format("repeats square {}", misstep.earlier + wording.first_number);
  } else if (misstep.kind == Misstep::jump) {
    cause = "is not a knight's move from " + wording.square(path[misstep.index - 1]);
  }
  return fmt::format("square {} is {}, which {}", misstep.index + wording.first_number,
                     wording.square(path[misstep.index]), cause);
}

std::string diagnose(Board board, std::string_view printed, std::string_view right) {
  const std::string given = without_blanks(printed);
  if (given.empty()) {
    return "the answer is missing";
  }
  if (same_but_for_case(given, right)) {
    return fmt::format("{} has letters in the wrong case; it should be {}", quote(printed),
                       quote(right));
  }
  if (same_but_for_case(given, no_tour_text)) {
    return fmt::format("'impossible', but the board has a tour: {}", right);
  }
  std::string_view rest = given;
  const Tour squares = take_squares(rest);
  if (squares.empty()) {
    return fmt::format("{} is neither a tour nor 'impossible'", quote(printed));
  }
  if (!rest.empty()) {
    for (std::size_t taken = rest.size(); taken < given.size(); ++taken) {
      printed = skip(printed, " \t\n").substr(1);
    }
    return fmt::format("square {} is not a letter and a number: {}", squares.size() + 1,
                       quote(skip(printed, " \t\n")));
  }
  if (auto flaw = first_flaw(board, squares)) {
    if (!first_flaw(transposed(board), squares)) {
      *flaw += fmt::format("; the tour fits the transposed board, {}: are p and q swapped?",
                           name(transposed(board)));
    }
    return right == no_tour_text ? *flaw + "; this board has no tour" : *flaw;
  }
  const Tour first = take_squares(right);
  const auto differing = std::ranges::mismatch(squares, first);
  return fmt::format("a valid tour but not the first: square {} is {}, where {} works",
                     differing.in1 - squares.begin() + 1, name(*differing.in1),
                     name(*differing.in2));
}

}  // namespace knight::grade
