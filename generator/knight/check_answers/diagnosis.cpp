#include "check_answers/diagnosis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "cli/error.hpp"
#include "notation/notation.hpp"
#include "notation/text.hpp"

namespace knight::detail::check_answers {
namespace {

bool is_tour(const PathCheck& check) { return check.reason.cause == Cause::none; }

Fault illegal_path(const Reason& reason, const Tour& squares, bool board_has_no_tour) {
  const Board other = transposed(reason.board);
  const bool fits = is_tour(check_path({other}, squares));
  return {{Mistake::illegal_path, reason.cause, fits, board_has_no_tour},
          describe(reason) +
              (fits ? "; the tour fits the transposed board, " + board_name(other) +
                          ": are p and q swapped?"
                    : "") +
              (board_has_no_tour ? "; this board has no tour" : "")};
}

}  // namespace

Fault diagnose(Board board, std::string_view printed, std::string_view right) {
  const std::string given = without_blanks(printed);
  if (given.empty()) {
    return {{Mistake::no_answer}, "the answer is missing"};
  }
  if (same_but_for_case(given, right)) {
    return {{Mistake::letter_case},
            fmt::format("{} has letters in the wrong case; it should be {}", quote(printed),
                        quote(right))};
  }
  if (same_but_for_case(given, no_tour_text)) {
    return {{Mistake::false_impossible},
            fmt::format("'impossible', but the board has a tour: {}", right)};
  }
  std::string_view rest = given;
  const Tour squares = take_squares(rest);
  if (squares.empty()) {
    return {{Mistake::no_tour_in_text},
            fmt::format("{} is neither a tour nor 'impossible'", quote(printed))};
  }
  if (!rest.empty()) {
    for (std::size_t taken = rest.size(); taken < given.size(); ++taken) {
      printed = skip(printed, " \t\n").substr(1);
    }
    return {{Mistake::bad_square_name},
            fmt::format("square {} is not a letter and a number: {}", squares.size() + 1,
                        quote(skip(printed, " \t\n")))};
  }
  if (const PathCheck check = check_path({board}, squares); !is_tour(check)) {
    return illegal_path(check.reason, squares, right == no_tour_text);
  }
  const Tour first = take_squares(right);
  const auto differing = std::ranges::mismatch(squares, first);
  return {{Mistake::not_first},
          fmt::format("a valid tour but not the first: square {} is {}, where {} works",
                      differing.in1 - squares.begin() + 1, square_name(*differing.in1),
                      square_name(*differing.in2))};
}

}  // namespace knight::detail::check_answers
