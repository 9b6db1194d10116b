#include "check_program/starts.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <span>
#include <string_view>
#include <utility>

#include "check_program/run/excerpt.hpp"
#include "check_program/start_verdict.hpp"
#include "check_program/working_input.hpp"
#include "cli/progress.hpp"

namespace knight::detail::check_program {
namespace {

/// All outputs so far, as they read if the board is printed in one way.
struct View {
  Symmetry symmetry;
  std::vector<OutputVerdict> outputs{};

  [[nodiscard]] std::ptrdiff_t paths_that_fit() const {
    return std::ranges::count_if(outputs, [](const OutputVerdict& printed) {
      return printed.path_verdict && !printed.is(PathVerdict::wrong_start);
    });
  }
};

/// The first view is the plain one. Another is dropped at the first path that it does not fit.
void judge_in_each_view(std::vector<View>& views, std::string_view output, const SentStart& start) {
  // Megabytes in which the plain view finds no path are not worth reading seven more times.
  constexpr std::size_t long_output = std::size_t{1} << 20;
  const OutputVerdict plain = judge_output(output, views[0].symmetry, start);
  const bool is_hopeless = !plain.path_verdict && output.size() > long_output;
  views[0].outputs.push_back(plain);
  for (View& view : std::span(views).subspan(1)) {
    view.outputs.push_back(is_hopeless ? plain : judge_output(output, view.symmetry, start));
  }
  const bool has_path = views[0].outputs.back().has_legal_path();
  const auto misfits = [has_path](const View& view) {
    const OutputVerdict& printed = view.outputs.back();
    return printed.is(PathVerdict::wrong_start) || (has_path && !printed.has_legal_path());
  };
  views.erase(std::remove_if(views.begin() + 1, views.end(), misfits), views.end());
}

std::optional<Square> common_first_square(const std::vector<StartRun>& runs) {
  Tour firsts;
  for (const StartRun& one : runs) {
    const bool has_one_path = one.printed.tally.empty();  // Of several, only the worst is known.
    if (one.printed.has_legal_path() && has_one_path) {
      firsts.push_back(one.printed.reading.path[0]);
    }
  }
  if (firsts.size() > 1 && std::ranges::count(firsts, firsts[0]) == std::ssize(firsts)) {
    return firsts[0];
  }
  return std::nullopt;
}

std::optional<Board> common_other_board(const StartsResult& result) {
  std::set<Board> boards;
  for (const StartRun& one : result.runs) {
    if (one.gave_tour()) {
      return std::nullopt;
    }
    if (one.other_board) {
      boards.insert(*one.other_board);
    }
  }
  if (boards.size() != 1) {
    return std::nullopt;
  }
  const Board other = *boards.begin();
  const bool is_ours = other == result.board || other == transposed(result.board);
  const bool can_be_tested = std::max(other.rows, other.columns) <= lettered_max_side;
  return !is_ours && can_be_tested ? std::optional(other) : std::nullopt;
}

/// Whether the first few runs all had to be stopped, with no round and no tour to show for it.
bool always_hangs(const std::vector<StartRun>& runs, const std::vector<View>& views) {
  const auto hung = [](const StartRun& one) { return was_stopped(one.run) && !one.loops; };
  const auto sees_tour = [](const View& view) {
    return std::ranges::any_of(view.outputs,
                               [](const OutputVerdict& at) { return at.is(PathVerdict::tour); });
  };
  return runs.size() == most_time_outs && std::ranges::all_of(runs, hung) &&
         std::ranges::none_of(views, sees_tour);
}

/// Gives the runs without their outputs and verdicts, and adds the outputs to `views`.
std::vector<StartRun> run_from_each_start(const Program& program, Board board,
                                          const RunTemplate& run_template,
                                          std::vector<View>& views) {
  std::vector<StartRun> runs;
  Progress progress("running from each start", area(board));
  const auto on_wait = [&progress] { progress.advance(0); };
  bool time_outs_repeat = false;
  for (std::size_t index = 0; index < area(board) && !always_hangs(runs, views); ++index) {
    const Square start = square_at(board, index);
    StartRun one{start, has_tour({.board = board, .prefix = {start}}),
                 request_for(run_template, program.timeout, board, start)};
    one.run = program.run(one.request, on_wait);
    if (one.run.end.kind == RunEnd::timed_out && !time_outs_repeat && hangs(one.run)) {
      one.run = program.run(one.request, on_wait);
      time_outs_repeat = one.run.end.kind == RunEnd::timed_out;
      one.needed_second_run = !time_outs_repeat;
    }
    const std::string_view round = first_round(one.run);
    one.loops = round.size() < one.run.output.size();
    judge_in_each_view(views, round, {board, start, sends_name(run_template)});
    if (!views[0].outputs.back().is(PathVerdict::tour)) {
      one.other_board = board_of_tour_in(round);
    }
    one.excerpt = Excerpt(round).lines();
    std::string().swap(one.run.output);  // It may have megabytes.
    runs.push_back(std::move(one));
    progress.advance(1);
  }
  return runs;
}

}  // namespace

StartsResult test_starts(const Program& program, Board board, const std::string& send) {
  const RunTemplate run_template{program.command, send};
  std::vector<View> views;
  views.reserve(symmetries.size());
  for (const Symmetry& symmetry : symmetries) {
    views.push_back({symmetry});
  }
  StartsResult result{board, run_from_each_start(program, board, run_template, views)};

  View& best = *std::ranges::max_element(views, {}, &View::paths_that_fit);
  result.symmetry = best.symmetry;
  for (std::size_t index = 0; index < result.runs.size(); ++index) {
    result.runs[index].printed = std::move(best.outputs[index]);
  }
  for (StartRun& one : result.runs) {
    one.verdict = verdict_on(one, result.runs);
  }
  const auto has_path = [](const StartRun& one) { return one.printed.path_verdict.has_value(); };
  result.nothing_read = std::ranges::none_of(result.runs, has_path) &&
                        (std::ranges::any_of(result.runs, &StartRun::has_tour) ||
                         std::ranges::none_of(result.runs, &StartRun::passes));
  result.always_from = common_first_square(result.runs);
  result.working_input = find_working_input(program, run_template, result);
  if (!result.working_input) {
    result.other_board = common_other_board(result);
  }
  return result;
}

}  // namespace knight::detail::check_program
