#include "check_program/starts_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstddef>
#include <functional>
#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "check_program/run/excerpt.hpp"
#include "check_program/starts_advice.hpp"
#include "check_tour/look_ahead.hpp"
#include "cli/error.hpp"
#include "cli/progress.hpp"
#include "cli/words.hpp"
#include "notation/notation.hpp"
#include "notation/text.hpp"

namespace knight::detail::check_program {
namespace {

struct StartMark {
  char sign;
  std::string_view meaning;
};

/// In the order of StartRun::Verdict.
constexpr std::array<StartMark, StartRun::flooded + 1> start_marks{{
    {'.', "a tour"},
    {'-', "no tour, and none exists"},
    {'I', "an illegal path"},
    {'U', "an unfinished path"},
    {'W', "a path from the wrong square"},
    {'N', "no tour, but one exists"},
    {'S', "nothing on stdout"},
    {'?', "output that cannot be read"},
    {'C', "a crash"},
    {'T', "a time-out"},
    {'t', "a time-out that did not repeat"},
    {'E', "endless output"},
}};

using StartRuns = std::vector<const StartRun*>;

std::map<StartRun::Verdict, StartRuns> by_verdict(const StartsResult& result) {
  std::map<StartRun::Verdict, StartRuns> groups;
  for (const StartRun& one : result.runs) {
    groups[one.verdict].push_back(&one);
  }
  return groups;
}

std::string starts_named(const StartRuns& runs) {
  constexpr std::size_t most_named = 8;
  std::string text = counted(runs.size(), "start") + ":";
  for (std::size_t at = 0; at < std::min(runs.size(), most_named); ++at) {
    text += " " + square_name(runs[at]->start);
  }
  return text + (runs.size() > most_named ? " ..." : "");
}

std::string map_of_starts(const StartsResult& result) {
  const Board board = result.board;
  std::string text = "  ";
  for (int column = 0; column < board.columns; ++column) {
    text += " " + column_name(column);
  }
  for (int row = 0; row < board.rows; ++row) {
    text += fmt::format("\n{:2}", row + 1);
    for (int column = 0; column < board.columns; ++column) {
      text += {' ', start_marks.at(result.runs[index_of(board, {column, row})].verdict).sign};
    }
  }
  return text + "\n";
}

/// The arguments are given only if they name the start.
std::string given_to(const StartRun& one, const StartsResult& result) {
  std::string text = fmt::format("From {}, with the input '{}'", square_name(one.start),
                                 printable(one.request.input));
  const std::vector<std::string>& command = one.request.command;
  const auto differs = [&](const StartRun& other) { return other.request.command != command; };
  if (std::ranges::any_of(result.runs, differs)) {
    text += " and the arguments";
    for (std::size_t at = 1; at < command.size(); ++at) {
      text += " " + quote(command[at]);
    }
  }
  return text + ":\n";
}

std::string fatal_move(const reader::Reading& reading) {
  Progress progress("looking for the fatal move", area(reading.puzzle.board));
  Annotation annotation{};
  std::string text;
  for (const std::string& sentence : look_ahead(reading, annotation, {std::ref(progress)})) {
    text += "  " + sentence + "\n";
  }
  return text;
}

std::string quoted_output(const StartRun& one) {
  return one.excerpt.empty() ? "  it printed nothing\n"
                             : quoted_lines("  it printed:", one.excerpt);
}

std::string what_happened(const StartRun& one) {
  std::string text;
  const bool shows_path = one.verdict == StartRun::illegal || one.verdict == StartRun::stuck ||
                          one.verdict == StartRun::elsewhere;
  if (shows_path) {
    text += fmt::format("  {}\n", one.printed.path_verdict->headline());
    text += one.printed.tally.empty() ? "" : "  " + one.printed.tally;
  } else if (one.verdict == StartRun::unclear) {
    text += fmt::format("  {}\n", one.printed.refusal);
  }
  if (one.verdict == StartRun::stuck) {
    text += fatal_move(one.printed.reading);
  }
  if (one.verdict == StartRun::timed_out_once) {
    return "  it timed out, and passed when run again; a first run can be slow\n";
  }
  if (one.gave_tour()) {
    return fmt::format("  the tour was right, but it {}\n", one.run.end.words);
  }
  if (!shows_path) {
    text += quoted_output(one);
  }
  if (one.run.end.kind != RunEnd::clean) {
    text += fmt::format("  it {}\n", one.run.end.words);
  }
  return text;
}

/// The letters of what a run said, without those of square names.
std::string wording_in(const StartRun& one) {
  const std::string text =
      fmt::format("{} ", fmt::join(one.excerpt.empty() ? one.run.errors : one.excerpt, " "));
  std::string letters;
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if ((std::isalpha(byte) != 0 || byte > '~') && !is_digit(text[at + 1])) {
      letters += text[at];
    }
  }
  return letters;
}

/// Any words pass where there is no tour, so the user must see them: each wording once.
std::string taken_as_none(const StartsResult& result) {
  constexpr std::size_t most_quoted = 3;
  std::set<std::string> wordings;
  std::string text;
  for (const StartRun& one : result.runs) {
    const bool is_new =
        one.verdict == StartRun::none_exists && wordings.insert(wording_in(one)).second;
    if (is_new && wordings.size() <= most_quoted) {
      text += fmt::format("Taken as \"there is none\", from {}:\n{}", square_name(one.start),
                          quoted_output(one));
      if (one.excerpt.empty() || (one.run.end.kind != RunEnd::clean && !one.run.errors.empty())) {
        text += quoted_lines("  its stderr:", one.run.errors);
      }
    }
  }
  if (wordings.size() > most_quoted) {
    text += fmt::format("And {}.\n", counted(wordings.size() - most_quoted, "other wording"));
  }
  return text;
}

std::string notes_on(const StartsResult& result) {
  std::string text;
  if (result.symmetry != symmetries[0]) {
    text += fmt::format("In every run the board is printed {}; paths are named as printed.\n",
                        result.symmetry.name);
  }
  if (std::ranges::any_of(result.runs,
                          [](const StartRun& one) { return one.printed.reading.column_first; })) {
    text += "Its pairs give the column first.\n";
  }
  StartRuns ended_badly;
  for (const StartRun& one : result.runs) {
    if (one.passes() && one.run.end.kind != RunEnd::clean) {
      ended_badly.push_back(&one);
    }
  }
  if (!ended_badly.empty()) {
    text += fmt::format("Note: after a right output it {}. That is not held against {}\n",
                        ended_badly[0]->run.end.words, starts_named(ended_badly));
  }
  if (std::ranges::none_of(result.runs, &StartRun::has_tour)) {
    text += "Note: this board has no tour, so the test shows little.\n";
  }
  return text;
}

bool stopped_early(const StartsResult& result) { return result.runs.size() < area(result.board); }

/// Then one run is shown, and there is no map.
bool blames_no_start(const StartsResult& result) {
  return result.working_input || result.other_board || result.nothing_read || stopped_early(result);
}

std::string first_failure(const StartsResult& result) {
  const StartRun& one = *std::ranges::find(result.runs, false, &StartRun::passes);
  std::string text =
      given_to(one, result) + what_happened(one) + quoted_lines("  its stderr:", one.run.errors);
  if (result.working_input || result.other_board) {
    return text;  // There is better advice.
  }
  return text + advice_on_unread_input(one) + advice_on_end(one);
}

}  // namespace

std::string verdict_on_starts(const StartsResult& result) {
  const std::string board = board_name(result.board);
  if (result.working_input) {
    return fmt::format("failed: the program needs the starts of {} sent in another way\n", board);
  }
  if (result.other_board) {
    return fmt::format("failed: the program prints tours of {}, not of {}\n",
                       board_name(*result.other_board), board);
  }
  if (stopped_early(result)) {
    const auto timed_out = [](const StartRun& one) { return one.verdict == StartRun::timed_out; };
    return fmt::format(
        "failed: the first {} starts of {} all {}, so the test stopped\n", result.runs.size(),
        board, std::ranges::all_of(result.runs, timed_out) ? "timed out" : "ran without end");
  }
  if (result.nothing_read) {
    const bool wants_path = std::ranges::any_of(result.runs, &StartRun::has_tour);
    return fmt::format("failed: no {} could be read in the output of any start of {}\n",
                       wants_path ? "path" : "answer", board);
  }
  const auto failed = std::ranges::count(result.runs, false, &StartRun::passes);
  std::string text =
      failed == 0
          ? fmt::format("accepted: all {} starts of {}\n", result.runs.size(), board)
          : fmt::format("failed: {} of the {} starts of {}\n", failed, result.runs.size(), board);
  text += map_of_starts(result);
  for (const auto& group : by_verdict(result)) {
    if (const StartMark& mark = start_marks.at(group.first); group.second[0]->passes()) {
      text += fmt::format("{}  {}: {}\n", mark.sign, mark.meaning, group.second.size());
    }
  }
  return text + taken_as_none(result) + notes_on(result);
}

std::string faults_of_starts(const StartsResult& result) {
  if (blames_no_start(result)) {
    return first_failure(result);
  }
  std::string text;
  std::vector<std::string> errors_shown;
  for (const auto& group : by_verdict(result)) {
    const StartRun& one = *group.second[0];
    if (one.passes()) {
      continue;
    }
    const StartMark& mark = start_marks.at(group.first);
    text += fmt::format("{}  {}, from {}\n  {}{}", mark.sign, mark.meaning,
                        starts_named(group.second), given_to(one, result), what_happened(one));
    const bool explains = one.run.end.kind != RunEnd::clean || one.excerpt.empty();
    if (explains && !one.run.errors.empty() && one.run.errors != errors_shown) {
      errors_shown = one.run.errors;
      text += quoted_lines("  its stderr:", errors_shown);
    }
    text +=
        group.first == StartRun::elsewhere ? advice_on_wrong_starts(result) : advice_on_end(one);
  }
  return text;
}

std::string score_of_starts(const StartsResult& result) {
  const std::size_t starts = area(result.board);
  // From a program that may not have understood its input, printing no tour is no answer.
  const auto counts = [&result](const StartRun& one) {
    return blames_no_start(result) ? one.verdict == StartRun::tour : one.passes();
  };
  std::string text =
      fmt::format("{} of {} starts pass", std::ranges::count_if(result.runs, counts), starts);
  if (stopped_early(result)) {
    text += fmt::format("; {} not tried", starts - result.runs.size());
  }
  return text + "\n";
}

}  // namespace knight::detail::check_program
