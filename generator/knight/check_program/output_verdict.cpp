#include "check_program/output_verdict.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "check_tour/text_verdict.hpp"
#include "notation/notation.hpp"
#include "notation/text.hpp"

namespace knight::detail::check_program {
namespace {

OutputVerdict judge_as(std::string_view output, std::optional<Board> board,
                       std::optional<Square> start) try {
  TextVerdict text =
      judge_text(source_of(output), {.size = board, .start = start, .allows_marked_holes = false});
  std::string tally = text.paths > 1 ? text.tally() : "";
  return {std::move(text.worst), std::move(text.reading), "", std::move(tally)};
} catch (const reader::NoPath&) {
  return {};
} catch (const reader::Unclear& refusal) {
  return {.refusal = refusal.what()};
}

bool names_each_square(std::string_view capitals, const Tour& path) {
  std::size_t at = 0;
  for (const Square square : path) {
    at = capitals.find(square_name(square), at);
  }
  return at != std::string_view::npos;
}

/// Whether a line has the letters of the board's columns, and no others.
bool has_column_letters(std::string_view capitals, Board board) {
  std::string heading = "\n";
  for (int column = 0; column < board.columns; ++column) {
    heading += column_name(column);
  }
  std::string letters = "\n" + std::string(capitals) + "\n";
  std::erase_if(letters, [](char byte) { return byte != '\n' && (byte < 'A' || byte > 'Z'); });
  return letters.find(heading + "\n") != std::string::npos;
}

}  // namespace

std::string_view first_round(const ProgramRun& run) {
  const std::string_view output = run.output;
  constexpr std::size_t longest_sample = 4096;
  const std::size_t sample = std::min(output.size() / 2, longest_sample);
  if (sample == 0 || !was_stopped(run)) {
    return output;
  }
  // The end of the output came before, one period earlier.
  const std::size_t last = output.size() - sample;
  const std::size_t earlier = output.rfind(output.substr(last), last - 1);
  if (earlier == std::string_view::npos) {
    return output;
  }
  const std::size_t period = last - earlier;
  // Go back to where the repeats begin.
  std::size_t end = last;
  while (end > period && output[end - 1] == output[end - 1 - period]) {
    --end;
  }
  return output.substr(0, end);
}

OutputVerdict judge_output(std::string_view output, const Symmetry& symmetry,
                           const SentStart& start) {
  const Board page = symmetry.printed(start.board);
  OutputVerdict verdict = judge_as(output, page, symmetry.printed(start.board, start.square));
  if (start.by_name && symmetry != symmetries[0] && verdict.has_legal_path()) {
    const std::string text = in_capitals(output);
    if (names_each_square(text, verdict.reading.path) || has_column_letters(text, page)) {
      return judge_as(output, start.board, start.square);
    }
  }
  return verdict;
}

std::optional<Board> board_of_tour_in(std::string_view output) {
  const OutputVerdict verdict = judge_as(output, std::nullopt, std::nullopt);
  // A lone number is a tour of 1x1.
  if (verdict.is(PathVerdict::tour) && verdict.reading.path.size() > 1) {
    return verdict.reading.puzzle.board;
  }
  return std::nullopt;
}

}  // namespace knight::detail::check_program
