#include "check_program/starts.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>
#include <utility>

#include "check_program/run/excerpt.hpp"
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
void judge_in_each_view(std::vector<View>& views, std::string_view output, Board board,
                        Square start) {
  // Megabytes in which the plain view finds no path are not worth reading seven more times.
  constexpr std::size_t long_output = std::size_t{1} << 20;
  const OutputVerdict plain = judge_output(output, views[0].symmetry, board, start);
  const bool is_hopeless = !plain.path_verdict && output.size() > long_output;
  views[0].outputs.push_back(plain);
  for (View& view : std::span(views).subspan(1)) {
    view.outputs.push_back(is_hopeless ? plain : judge_output(output, view.symmetry, board, start));
  }
  const bool has_path = views[0].outputs.back().has_legal_path();
  const auto misfits = [has_path](const View& view) {
    const OutputVerdict& printed = view.outputs.back();
    return printed.is(PathVerdict::wrong_start) || (has_path && !printed.has_legal_path());
  };
  views.erase(std::remove_if(views.begin() + 1, views.end(), misfits), views.end());
}

/// Whether a run that printed no tour came to its answer, although it did not exit with 0.
bool has_answered(const StartRun& one, const std::vector<StartRun>& all) {
  const ProgramRun& run = one.run;
  // A message and a status, as in exit("no solution"). An exception takes more lines.
  if (run.end.kind == RunEnd::bad_status && run.errors.size() <= 1) {
    return !one.excerpt.empty() || !run.errors.empty();
  }
  // It asked "again?": it ends so after a tour too, or in the words of Python or Java for that.
  // A time-out without repeats may be a search that has not ended.
  const auto ends_alike = [&](const StartRun& other) {
    const bool is_same = other.run.end == run.end && other.run.errors == run.errors;
    return other.printed.is(PathVerdict::tour) && (one.loops ? other.loops : is_same);
  };
  const auto names_end_of_input = [](const std::string& line) {
    return line.starts_with("EOFError") || line.find("NoSuchElementException") != std::string::npos;
  };
  return (run.end.kind != RunEnd::timed_out || one.loops) && !one.excerpt.empty() &&
         (std::ranges::any_of(all, ends_alike) ||
          std::ranges::any_of(run.errors, names_end_of_input));
}

StartRun::Verdict verdict_on(const StartRun& one, const std::vector<StartRun>& all) {
  const OutputVerdict& printed = one.printed;
  const RunEnd::Kind end = one.run.end.kind;
  const StartRun::Verdict right = one.has_tour ? StartRun::tour : StartRun::none_exists;
  const StartRun::Verdict if_right = one.needed_second_run ? StartRun::timed_out_once : right;
  if (printed.is(PathVerdict::tour)) {
    return if_right;
  }
  const bool broke_off = end != RunEnd::clean && !has_answered(one, all);
  if (broke_off && was_stopped(one.run)) {
    return end == RunEnd::timed_out ? StartRun::timed_out : StartRun::flooded;
  }
  if (printed.is(PathVerdict::not_a_tour)) {
    return StartRun::illegal;
  }
  if (printed.is(PathVerdict::wrong_start)) {
    return StartRun::elsewhere;
  }
  if (printed.is(PathVerdict::unfinished) && one.has_tour) {
    return StartRun::stuck;
  }
  if (broke_off) {
    return StartRun::crashed;
  }
  if (!printed.refusal.empty()) {
    return StartRun::unclear;
  }
  return one.has_tour ? StartRun::missed : if_right;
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
    judge_in_each_view(views, round, board, start);
    one.excerpt = Excerpt(std::exchange(one.run.output, {})).lines();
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
  return result;
}

}  // namespace knight::detail::check_program
