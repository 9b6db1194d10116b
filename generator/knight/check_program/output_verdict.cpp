#include "check_program/output_verdict.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "check_tour/text_verdict.hpp"

namespace knight::detail::check_program {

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

OutputVerdict judge_output(std::string_view output, const Symmetry& symmetry, Board board,
                           Square start) try {
  TextVerdict text_verdict = judge_text(source_of(output), {.size = symmetry.printed(board),
                                                            .start = symmetry.printed(board, start),
                                                            .allows_marked_holes = false});
  std::string tally = text_verdict.paths > 1 ? text_verdict.tally() : "";
  return {std::move(text_verdict.worst), std::move(text_verdict.reading), "", std::move(tally)};
} catch (const pasted::NoPath&) {
  return {};
} catch (const pasted::Unclear& refusal) {
  return {.refusal = refusal.what()};
}

}  // namespace knight::detail::check_program
