#include <fmt/format.h>

#include <functional>
#include <memory>

#include "board/limits.hpp"
#include "commands/commands.hpp"
#include "commands/format_options.hpp"
#include "commands/puzzle_options.hpp"
#include "grade/path_verdict.hpp"
#include "read/squares.hpp"
#include "support/output.hpp"
#include "support/progress.hpp"

namespace knight::commands {
namespace {

struct ShowOptions {
  std::string file = "-";
  bool closed = false;
  Typed size;
  Typed start;
  std::string holes;
  FormatOptions format;
};

std::string look_ahead_with_progress(const pasted::Reading& reading, Flaw& flaw) {
  Progress progress("looking ahead", square_count(reading.puzzle));
  return grade::look_ahead(reading, flaw, {std::ref(progress)});
}

pasted::Expected read_expected(const ShowOptions& options) {
  pasted::Expected expected;
  if (options.size) {
    expected.size = parse_board(*options.size, std::nullopt, limits::side);
  }
  if (options.start) {
    const Board largest{limits::side, limits::side};
    expected.start = parse_square("--start", *options.start, expected.size.value_or(largest));
  }
  return expected;
}

int show_text(const ShowOptions& options) {
  const pasted::Expected expected = read_expected(options);
  pasted::Reading reading = pasted::read(open_source(options.file), expected);
  Puzzle& puzzle = reading.puzzle;
  const Style style = read_style(options.format, puzzle.board);
  add_holes(puzzle, options.holes);
  require_squares(puzzle);
  puzzle.closed = options.closed;

  grade::Finding finding = grade::judge_path(reading, expected.start);
  const auto say = options.format.format ? print_message : print;
  say(finding.text + "\n");
  flush_output();  // The hint may take long.
  if (finding.kind == grade::Finding::unfinished) {
    say(look_ahead_with_progress(reading, *finding.flaw));
  }
  say(grade::account_of(reading, finding));
  if (options.format.format && !reading.path.empty() &&
      (style.format != Format::c || !finding.flaw)) {
    render(style, puzzle, walk_of(reading.path), finding.flaw);
  }
  return finding.flaw ? exit_no : exit_done;
}

int run_show(const ShowOptions& options) {
  try {
    return show_text(options);
  } catch (const pasted::Unclear& refusal) {
    throw Error(fmt::format("{}: {}", source_name(options.file), refusal.what()));
  }
}

}  // namespace

CLI::App* add_show(CLI::App& program, Ending& ending) {
  const auto options = std::make_shared<ShowOptions>();
  CLI::App* const command = program.add_subcommand("show", "Check or draw a pasted tour");
  command->add_option("FILE", options->file,
                      "A program's output, with a numbered grid, square names\nor coordinates; "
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
  add_format_options(*command, options->format,
                     "Print it as path, grid, board, svg or c; the verdict\nthen goes to stderr");
  command->footer(
      "Exits with 0 for a tour, 1 for a fault or an unfinished path, and 2 if the\n"
      "text is unclear. On up to 250000 squares, it says how an unfinished path goes\n"
      "on, or where it was lost.\n\n"
      "Example:\n  ./my-program | knight show --format svg > tour.svg");
  return command->callback([options, &ending] { ending.status = run_show(*options); });
}

}  // namespace knight::commands
