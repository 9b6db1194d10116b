// The mistakes that an output can have, and which of them a wrong answer is.
#pragma once

#include <knight/tours.hpp>
#include <string>
#include <string_view>

namespace knight::detail::check_answers {

enum class Mistake {
  // In an answer.
  no_answer,
  letter_case,
  false_impossible,
  no_tour_in_text,
  bad_square_name,
  illegal_path,
  not_first,
  // In the scenarios.
  missing,
  no_heading,
  printed_twice,
  too_early,
  too_many,
  wrong_heading,
  misnumbered,
  misplaced,
  text_after_answer,
  ends_badly,
  // In white space alone.
  no_empty_line,
  extra_empty_line,
  heading_spacing,
  gap_before_answer,
  answer_spacing,
};

[[nodiscard]] constexpr bool is_in_answer(Mistake mistake) { return mistake <= Mistake::not_first; }

/// Faults of one kind are counted together.
struct Kind {
  Mistake mistake;
  Cause cause = Cause::none;  // This and the rest tell illegal paths apart.
  bool fits_transposed = false;
  bool board_has_no_tour = false;

  bool operator==(const Kind&) const = default;
};

struct Fault {
  Kind kind;
  std::string text;
};

/// Why `printed` is not `right`, the answer for `board`. They must differ in more than white space.
[[nodiscard]] Fault diagnose(Board board, std::string_view printed, std::string_view right);

}  // namespace knight::detail::check_answers
