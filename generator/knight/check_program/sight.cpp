#include "check_program/sight.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "check_tour/judgement.hpp"

namespace knight::detail::tester {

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

Sight look_at(std::string_view output, const Symmetry& symmetry, Board board, Square start) try {
  Judgement judgement = judge_text(source_of(output), {.size = symmetry.printed(board),
                                                       .start = symmetry.printed(board, start),
                                                       .allows_marked_holes = false});
  std::string tally = judgement.paths > 1 ? judgement.tally() : "";
  return {std::move(judgement.finding), std::move(judgement.reading), "", std::move(tally)};
} catch (const pasted::NoPath&) {
  return {};
} catch (const pasted::Unclear& refusal) {
  return {.refusal = refusal.what()};
}

}  // namespace knight::detail::tester
