#include "check_program/working_input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "cli/progress.hpp"

namespace knight::detail::tester {
namespace {

/// A legal path from its start shows that a run understood the input, but a few may do so by
/// chance.
bool nearly_all_fail(const std::vector<StartRun>& runs) {
  constexpr std::ptrdiff_t one_in = 8;
  const auto understood = [](const StartRun& one) {
    return one.sight.is(PathVerdict::tour) || one.sight.is(PathVerdict::unfinished);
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
    const bool gave_tour =
        index < result.runs.size() && result.runs[index].sight.is(PathVerdict::tour);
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
std::vector<Sending> likely_mends(const Sending& sending, Board board) {
  const std::string both_sides = fmt::format(R"({} {}\n)", board.rows, board.columns);
  const std::string a_side_a_line = fmt::format(R"({}\n{}\n)", board.rows, board.columns);
  const std::string size =
      board.rows == board.columns ? fmt::format(R"({}\n)", board.rows) : both_sides;
  Sending recounted = counted_otherwise(sending);
  if (sending.input == default_send && recounted.command != sending.command) {
    recounted.input = default_send;  // The start is in the arguments.
  }
  std::vector<Sending> mends{recounted};
  for (const std::string& first : {size, a_side_a_line}) {
    mends.push_back({sending.command, first + sending.input});
    mends.push_back({recounted.command, first + recounted.input});
  }
  if (sending.input == default_send) {
    for (const char* const start :
         {R"({row} {col}\n)", R"({row0} {col0}\n)", R"({square}\n)", R"({lower}\n)"}) {
      mends.push_back({sending.command, start});
      mends.push_back({sending.command, size + start});
    }
  }
  std::vector<Sending> distinct;
  for (const Sending& mend : mends) {
    const bool is_new = mend != sending && std::ranges::count(distinct, mend) == 0;
    if (is_new && mend.input.size() <= Child::most_input) {
      distinct.push_back(mend);
    }
  }
  return distinct;
}

/// One run cannot show how the board is printed, so only the commonest ways are allowed.
bool gives_tour(const ProgramRun& run, Board board, Square start) {
  const std::string_view output = first_round(run);
  return std::any_of(symmetries.begin(), symmetries.begin() + common_symmetries,
                     [&](const Symmetry& way) {
                       return look_at(output, way, board, start).is(PathVerdict::tour);
                     });
}

}  // namespace

std::optional<Mend> find_mend(const Program& program, const Sending& sending,
                              const StartsResult& result) {
  const Tour starts = nearly_all_fail(result.runs) ? telling_starts(result) : Tour{};
  if (starts.empty()) {
    return std::nullopt;
  }
  const Square start = starts.front();
  std::vector<Sending> tries = likely_mends(sending, result.board);
  // If the test stopped before this start, it may pass with no mend at all.
  if (index_of(result.board, start) >= result.runs.size()) {
    tries.insert(tries.begin(), sending);
  }
  Progress progress("trying other input", tries.size());
  const auto run_from = [&](Square square, const Sending& tried) {
    return program.run(request_for(tried, program.timeout, result.board, square),
                       [&progress] { progress.advance(0); });
  };
  std::size_t time_outs = 0;
  for (const Sending& tried : tries) {
    const ProgramRun run = run_from(start, tried);
    progress.advance(1);
    if (gives_tour(run, result.board, start)) {
      // A program that ignores its input may begin on that square by chance.
      const bool always_begins_there =
          starts.size() > 1 && gives_tour(run_from(starts.back(), tried), result.board, start);
      return tried != sending && !always_begins_there ? std::optional(Mend{tried, start})
                                                      : std::nullopt;
    }
    time_outs += was_stopped(run) && first_round(run) == run.output ? 1U : 0U;
    if (time_outs == most_time_outs) {
      break;
    }
  }
  return std::nullopt;
}

}  // namespace knight::detail::tester
