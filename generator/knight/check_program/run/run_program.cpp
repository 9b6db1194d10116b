#include "check_program/run/run_program.hpp"

#include <fmt/format.h>

#include <chrono>
#include <optional>

#include "check_program/run/excerpt.hpp"
#include "check_program/run/sanitizer_watch.hpp"
#include "cli/interruption.hpp"

namespace knight::detail {

ProgramRun run_program(const RunRequest& request, const std::function<void()>& on_wait) {
  ProgramRun run;
  Excerpt all_errors;
  SanitizerWatch sanitizer;
  Child child(request.command, request.input);
  const auto start = std::chrono::steady_clock::now();
  while (!DeferredInterruption::is_pending()) {
    // Asked first: once it has ended, all that it wrote itself can be read without waiting.
    const std::optional<RunEnd> end = child.end();
    const std::string output = child.read(Child::out);
    const std::string errors = child.read(Child::err);
    run.output += output;
    all_errors.add(errors);
    sanitizer.add(errors);
    run.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    const bool is_late = run.seconds > request.most_seconds;
    if (run.output.size() > request.most_mib << 20) {
      run.end = {
          RunEnd::flooded,
          fmt::format("printed endless output, and was stopped after {} MiB", request.most_mib)};
      break;
    }
    if (!end && is_late) {
      run.end = {RunEnd::timed_out, fmt::format("timed out after {:.4g} s", request.most_seconds)};
      break;
    }
    // A filter that it started may write after it has ended. Its stderr is waited for only after a
    // failure, but what is there already may hold a sanitizer's report.
    run.left_open = child.is_open(Child::out);
    const bool has_failed = end && end->kind != RunEnd::clean;
    const bool awaits_errors = has_failed ? child.is_open(Child::err) : !errors.empty();
    if (end && (is_late ? output.empty() : !run.left_open && !awaits_errors)) {
      run.end = *end;
      break;
    }
    on_wait();
    if (output.empty() && errors.empty()) {
      child.wait();
    }
  }
  run.errors = all_errors.lines();
  sanitizer.add(run.output);  // A script may have joined the two streams.
  if (sanitizer.report()) {
    run.end = {RunEnd::sanitizer_report, "got a sanitizer's report: " + *sanitizer.report()};
  }
  return run;
}

}  // namespace knight::detail
