#include "check_program/start_verdict.hpp"

#include <algorithm>
#include <string_view>

namespace knight::detail::check_program {
namespace {

/// In the words of Python or Java.
bool names_end_of_input(std::string_view line) {
  return line.starts_with("EOFError") || line.find("NoSuchElementException") < line.size();
}

/// Then it fails, whatever it printed.
bool has_crashed(const ProgramRun& run) {
  return run.end.kind != RunEnd::clean && run.end.kind != RunEnd::bad_status && !was_stopped(run);
}

/// Whether the run ended at a question such as "again?", since the others do so after a tour.
bool ended_at_question(const StartRun& one, const std::vector<StartRun>& all) {
  const ProgramRun& run = one.run;
  if (run.end.kind == RunEnd::timed_out && !one.loops) {
    return false;  // It may be a search that has not ended.
  }
  const bool lacked_input = std::ranges::any_of(run.errors, names_end_of_input);
  return std::ranges::any_of(all, [&](const StartRun& other) {
    const bool ends_alike =
        one.loops ? other.loops : other.run.end == run.end && other.run.errors == run.errors;
    return other.gave_tour() && (ends_alike || lacked_input);
  });
}

/// Whether a run that printed no tour, and has not crashed, came to its answer.
bool has_answered(const StartRun& one, const std::vector<StartRun>& all) {
  const ProgramRun& run = one.run;
  const bool is_clean = run.end.kind == RunEnd::clean;
  // As in exit("no solution"). An exception takes more lines.
  const bool gave_up = run.end.kind == RunEnd::bad_status && run.errors.size() <= 1;
  // A program that never began prints nothing either, or fails with a message after its banner.
  // A tour from another start rules that out.
  const bool may_not_have_begun = one.excerpt.empty() || (!is_clean && !run.errors.empty());
  if (may_not_have_begun && std::ranges::none_of(all, &StartRun::gave_tour)) {
    return false;
  }
  return is_clean || gave_up || (!one.excerpt.empty() && ended_at_question(one, all));
}

}  // namespace

StartRun::Verdict verdict_on(const StartRun& one, const std::vector<StartRun>& all) {
  const OutputVerdict& printed = one.printed;
  const RunEnd::Kind end = one.run.end.kind;
  const bool crashed = has_crashed(one.run);
  const bool answered = !crashed && (one.gave_tour() || has_answered(one, all));
  if (!answered && was_stopped(one.run)) {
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
  if (!answered && end != RunEnd::clean) {
    return StartRun::crashed;
  }
  if (!printed.refusal.empty()) {
    return StartRun::unclear;
  }
  if (one.has_tour && !one.gave_tour()) {
    return StartRun::missed;
  }
  if (!answered) {
    return StartRun::silent;
  }
  if (one.needed_second_run) {
    return StartRun::timed_out_once;
  }
  return one.has_tour ? StartRun::tour : StartRun::none_exists;
}

}  // namespace knight::detail::check_program
