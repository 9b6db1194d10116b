#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <climits>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check_tour/look_ahead.hpp"
#include "check_tour/text_verdict.hpp"
#include "cli/number.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "commands/commands.hpp"
#include "commands/format_options.hpp"
#include "commands/puzzle_options.hpp"
#include "commands/stray_squares.hpp"
#include "input/source.hpp"
#include "input/squares.hpp"
#include "notation/text.hpp"

namespace knight::detail::commands {
namespace {

struct ShowOptions {
  std::string file = "-";
  bool closed = false;
  Typed size;
  Typed start;
  Typed expect;
  std::string holes;
  FormatOptions format;
};

std::vector<std::string> look_ahead_with_progress(const reader::Reading& reading,
                                                  Annotation& annotation) {
  Progress progress("looking ahead", square_count(reading.puzzle));
  return look_ahead(reading, annotation, {std::ref(progress)});
}

reader::Expected read_expected(const ShowOptions& options) {
  reader::Expected expected{.closed = options.closed};
  if (options.size) {
    expected.size = parse_board(*options.size, std::nullopt, limits::longest_side);
  }
  const Board board = expected.size.value_or(Board{limits::longest_side, limits::longest_side});
  if (options.start) {
    expected.start = square_on(board, "--start", *options.start);
  }
  expected.holes = squares_on(board, "--holes", options.holes);
  put_in_order(expected.holes);
  return expected;
}

/// Without --size, only the text shows whether the options suit the board.
void check_options_against(Puzzle puzzle, const ShowOptions& options, Format format) {
  require_within_limit(format, puzzle.board);
  add_holes(puzzle, options.holes);
  require_squares(puzzle);
}

void render_path(const Style& style, const reader::Reading& reading,
                 const PathVerdict& path_verdict, const std::vector<std::string>& advice) {
  const bool is_tour = path_verdict.kind == PathVerdict::tour;
  if ((style.format == Format::c && !is_tour) ||
      (style.format != Format::json && reading.path.empty())) {
    return;
  }
  Remarks remarks{.outcome = path_verdict.name(), .annotation = path_verdict.annotation};
  if (!is_tour) {
    remarks.reason = path_verdict.explanation;
  }
  if (!advice.empty()) {
    remarks.reason += fmt::format(". {}", fmt::join(advice, " "));
  }
  render(style, reading.puzzle, walk_of(reading.path), remarks);
}

std::optional<std::uint64_t> read_expected_tours(const ShowOptions& options) {
  if (!options.expect) {
    return std::nullopt;
  }
  return parse_positive("--expect", *options.expect, INT_MAX);
}

/// With a format, stdout is for the tour alone.
void say(const ShowOptions& options, std::string_view text) {
  if (options.format.format) {
    print_message(text);
  } else {
    print(text);
  }
}

int show_text(const ShowOptions& options, std::optional<std::uint64_t> expected_tours) {
  const Style style = read_style(options.format);
  const reader::Expected expected = read_expected(options);
  TextVerdict text_verdict = judge_text(
      open_source(options.file, "a tour, as a numbered grid or a list of squares"), expected);
  const reader::Reading& reading = text_verdict.reading;
  PathVerdict& path_verdict = text_verdict.worst;
  check_options_against(reading.puzzle, options, style.format);

  const bool is_tour = path_verdict.kind == PathVerdict::tour;
  const bool is_miscounted =
      expected_tours && (*expected_tours != text_verdict.tours || text_verdict.first_repeat);
  if (is_miscounted && is_tour) {
    say(options, fmt::format("wrong count: {}\n", text_verdict.miscount(*expected_tours)));
  } else {
    say(options, path_verdict.headline() + "\n");
  }
  say(options, text_verdict.tally());
  if (is_miscounted && !is_tour) {
    say(options, fmt::format("The text has {}.\n", text_verdict.miscount(*expected_tours)));
  }
  flush_output();  // Looking ahead may take long.
  std::vector<std::string> advice;
  if (path_verdict.kind == PathVerdict::unfinished) {
    advice = look_ahead_with_progress(reading, *path_verdict.annotation);
  }
  for (const std::string& sentence : advice) {
    say(options, sentence + "\n");
  }
  say(options, text_verdict.account());
  if (options.format.format) {
    render_path(style, reading, path_verdict, advice);
  }
  return is_tour && !is_miscounted ? exit_done : exit_no;
}

/// A square, or a number of one, is left to the advice about squares.
std::string refuse_second_file(const std::string& word) {
  if (!is_one_square(word) && !std::ranges::all_of(word, is_digit)) {
    throw Error(fmt::format("{} was not expected; it takes one file", quote(word)));
  }
  return word;
}

int run_show(const ShowOptions& options) {
  const std::optional<std::uint64_t> expected_tours = read_expected_tours(options);
  try {
    return show_text(options, expected_tours);
  } catch (const reader::Unclear& refusal) {
    if (expected_tours && dynamic_cast<const reader::NoPath*>(&refusal) != nullptr) {
      say(options, fmt::format("wrong count: {}\n", TextVerdict().miscount(*expected_tours)));
      return exit_no;
    }
    throw Error(fmt::format("{}: {}", source_name(options.file), refusal.what()));
  }
}

}  // namespace

CLI::App* add_show(CLI::App& program, Ending& ending) {
  const auto options = std::make_shared<ShowOptions>();
  CLI::App* const command = program.add_subcommand("show", "Check or draw a pasted tour");
  command->add_option("FILE", options->file,
                      "A program's output, with a numbered grid or a list\nof squares; "
                      "stdin if - or absent");
  command->add_flag("--closed", options->closed, "The tour must end one move from its start");
  command
      ->add_option("--start", options->start, "The tour must begin here: C4, or ROW,COLUMN from 1")
      ->option_text("SQUARE");
  command->add_option("--size", options->size, "The board, if a list does not reach its edges")
      ->option_text("PxQ");
  command
      ->add_option("--holes", options->holes,
                   "These are not part of the board; a grid has # for them")
      ->option_text("SQUARES");
  command
      ->add_option("--expect", options->expect,
                   "The text must have exactly N tours, none of them twice")
      ->option_text("N");
  add_format_options(*command, options->format,
                     "Print the path so; the verdict then goes to stderr");
  explain_stray_squares(*command);
  command->get_option("STRAY")->transform(refuse_second_file);
  command->footer(
      "Exits with 0 for a tour, 1 for a fault, an unfinished path or a wrong count,\n"
      "and 2 if the text is unclear. Of several paths, the worst gives the verdict. On\n"
      "up to 1000000 squares, it says how an unfinished path goes on, or where it was\n"
      "lost.\n\n"
      "Example:\n  ./my-program | knight show --format svg > tour.svg");
  return command->callback([options, &ending] { ending.status = run_show(*options); });
}

}  // namespace knight::detail::commands
