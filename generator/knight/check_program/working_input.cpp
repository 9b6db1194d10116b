#include "check_program/working_input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "cli/progress.hpp"

namespace knight::detail::check_program {
namespace {

/// A legal path from its start shows that a run understood the input, but a few may do so by
/// chance.
bool nearly_all_fail(const std::vector<StartRun>& runs) {
  constexpr std::ptrdiff_t one_in = 8;
  const auto understood = [](const StartRun& one) {
    return one.gave_tour() || one.printed.is(PathVerdict::unfinished);
  };
  return one_in * std::ranges::count_if(runs, understood) <=
         std::ranges::count(runs, true, &StartRun::has_tour);
}

/// Starts that have a tour and did not give one. Off the first lines and the diagonal, a wrong
/// count is least likely to give the right square by chance, so only those are given if there are.
Tour telling_starts(const StartsResult& result) {
  Tour failed;
  Tour telling;
  for (std::size_t index = 0; index < area(result.board); ++index) {
    const Square start = square_at(result.board, index);
    const bool gave_tour = index < result.runs.size() && result.runs[index].gave_tour();
    if (gave_tour || !has_tour({.board = result.board, .prefix = {start}})) {
      continue;
    }
    failed.push_back(start);
    if (start.row > 0 && start.column > 0 && start.row != start.column) {
      telling.push_back(start);
    }
  }
  return telling.empty() ? failed : telling;
}

/// The least change first. What the user typed is kept, but the default is only a guess.
std::vector<RunTemplate> likely_inputs(const RunTemplate& run_template, Board board) {
  const std::string both_sides = fmt::format(R"({} {}\n)", board.rows, board.columns);
  const std::string a_side_a_line = fmt::format(R"({}\n{}\n)", board.rows, board.columns);
  const std::string size =
      board.rows == board.columns ? fmt::format(R"({}\n)", board.rows) : both_sides;
  RunTemplate recounted = counted_otherwise(run_template);
  if (run_template.input == default_send && recounted.command != run_template.command) {
    recounted.input = default_send;  // The start is in the arguments.
  }
  std::vector<RunTemplate> inputs{recounted};
  for (const std::string& first : {size, a_side_a_line}) {
    inputs.push_back({run_template.command, first + run_template.input});
    inputs.push_back({recounted.command, first + recounted.input});
  }
  if (run_template.input == default_send) {
    for (const char* const start :
         {R"({row} {col}\n)", R"({row0} {col0}\n)", R"({square}\n)", R"({lower}\n)"}) {
      inputs.push_back({run_template.command, start});
      inputs.push_back({run_template.command, size + start});
    }
  }
  std::vector<RunTemplate> distinct;
  for (const RunTemplate& other : inputs) {
    const bool is_new = other != run_template && std::ranges::count(distinct, other) == 0;
    if (is_new && other.input.size() <= Child::most_input) {
      distinct.push_back(other);
    }
  }
  return distinct;
}

/// One run cannot show how the board is printed, so only the commonest ways are allowed.
bool gives_tour(const ProgramRun& run, const SentStart& start) {
  const std::string_view output = first_round(run);
  return std::any_of(
      symmetries.begin(), symmetries.begin() + common_symmetries,
      [&](const Symmetry& way) { return judge_output(output, way, start).is(PathVerdict::tour); });
}

}  // namespace

std::optional<WorkingInput> find_working_input(const Program& program,
                                               const RunTemplate& run_template,
                                               const StartsResult& result) {
  const Tour starts = nearly_all_fail(result.runs) ? telling_starts(result) : Tour{};
  if (starts.empty()) {
    return std::nullopt;
  }
  const Square start = starts.front();
  std::vector<RunTemplate> tries = likely_inputs(run_template, result.board);
  // If the test stopped before this start, it may pass with no change at all.
  if (index_of(result.board, start) >= result.runs.size()) {
    tries.insert(tries.begin(), run_template);
  }
  Progress progress("trying other input", tries.size());
  const auto run_from = [&](Square square, const RunTemplate& tried) {
    return program.run(request_for(tried, program.timeout, result.board, square),
                       [&progress] { progress.advance(0); });
  };
  std::size_t time_outs = 0;
  for (const RunTemplate& tried : tries) {
    const ProgramRun run = run_from(start, tried);
    progress.advance(1);
    const SentStart sent{result.board, start, sends_name(tried)};
    if (gives_tour(run, sent)) {
      // A program that ignores its input may begin on that square by chance.
      const bool always_begins_there =
          starts.size() > 1 && gives_tour(run_from(starts.back(), tried), sent);
      return tried != run_template && !always_begins_there
                 ? std::optional(WorkingInput{tried, start})
                 : std::nullopt;
    }
    time_outs += hangs(run) ? 1U : 0U;
    if (time_outs == most_time_outs) {
      break;
    }
  }
  return std::nullopt;
}

}  // namespace knight::detail::check_program
