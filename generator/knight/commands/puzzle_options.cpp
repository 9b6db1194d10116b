#include "commands/puzzle_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <vector>

#include "board/puzzle.hpp"
#include "commands/stray_squares.hpp"
#include "input/source.hpp"
#include "input/squares.hpp"
#include "input/start_prompt.hpp"
#include "notation/notation.hpp"

namespace knight::detail::commands {
namespace {

Puzzle read_map_file(const std::string& path) try {
  return parse_map(read_text_file(path, "the map, with . a square and # a hole"));
} catch (const std::invalid_argument& fault) {
  throw Error(fmt::format("{}: {}", source_name(path), fault.what()));
}

Board read_sides(const PuzzleOptions& options, int longest_side, std::string_view if_larger) try {
  return parse_board(*options.rows, options.columns, longest_side, if_larger);
} catch (const Error&) {
  if (is_file(*options.rows)) {
    throw Error(
        fmt::format("'{}' is a file, not a board; a map is given with --map, and judge input with "
                    "'knight solve --input'",
                    printable(*options.rows)));
  }
  throw;
}

Puzzle read_board(const PuzzleOptions& options, std::size_t most_squares, std::string_view advice) {
  const std::string past_the_limit =
      fmt::format("; the limit is {} squares{}", most_squares, advice);
  Puzzle puzzle;
  if (options.map) {
    puzzle = read_map_file(*options.map);
  } else if (options.rows) {
    puzzle.board = read_sides(options, static_cast<int>(most_squares), past_the_limit);
  } else {
    throw Error("give the board, as in 8x8 or with --map; see --help");
  }
  if (wide_area(puzzle.board) > most_squares) {
    throw Error(fmt::format("{} has {} squares{}", board_name(puzzle.board),
                            wide_area(puzzle.board), past_the_limit));
  }
  return puzzle;
}

Tour read_prefix(const std::string& prefix, Board board) {
  if (prefix != "-") {
    return squares_on(board, "--prefix", prefix);
  }
  const std::string text = read_text_file("-", "the squares of the prefix");
  Tour squares = squares_on(board, "--prefix: stdin", text);
  if (squares.empty()) {
    throw Error("--prefix: stdin has no squares");
  }
  return squares;
}

/// Squares with which the tour must begin, and the option or the map that gives them.
struct Beginning {
  std::string_view source;
  Tour squares;
};

/// Each must be a path, and all must have the same start. The last one becomes the prefix.
void begin_with(Puzzle& puzzle, const std::vector<Beginning>& beginnings) {
  const Beginning* previous = nullptr;
  for (const Beginning& beginning : beginnings) {
    const Tour& squares = beginning.squares;
    if (squares.empty()) {
      continue;
    }
    if (const PathCheck check = check_path({puzzle.board, puzzle.holes}, squares);
        check.verdict == PathCheck::Verdict::faulty) {
      throw Error(fmt::format("{}: {}", beginning.source, describe(check.reason)));
    }
    if (previous != nullptr && squares[0] != previous->squares[0]) {
      throw Error(fmt::format("{} begins at {}, but {} gives {}", beginning.source,
                              square_name(squares[0]), previous->source,
                              square_name(previous->squares[0])));
    }
    puzzle.prefix = squares;
    previous = &beginning;
  }
}

}  // namespace

void add_puzzle_options(CLI::App& command, PuzzleOptions& options, std::size_t most_squares) {
  CLI::Option* const rows = command.add_option(
      "P", options.rows,
      fmt::format("Rows; or both sides, as in 8x8. Up to {} squares", most_squares));
  command.add_option("Q", options.columns, "Columns; P if absent");
  command
      .add_option("--map", options.map,
                  "In place of P and Q: a line a row, with . a square,\n# a hole and S the start; "
                  "- is stdin")
      ->option_text("FILE")
      ->excludes(rows);
  command.add_option("--holes", options.holes, "These are not part of the board, as in 'A1 H8'")
      ->option_text("SQUARES");
  command
      .add_option("--start", options.start,
                  "Start here: C4, ROW,COLUMN from 1, or - to ask on stdin")
      ->option_text("SQUARE");
  command
      .add_option("--prefix", options.prefix,
                  "Begin with these, as in A1B3C1 or '1,1 3,2 1,3';\n- reads them from stdin")
      ->option_text("SQUARES");
  command.add_option("--end", options.end, "End here")->option_text("SQUARE");
  command.add_flag("--closed", options.closed, "End one move from the start");
  explain_stray_squares(command);
}

void add_holes(Puzzle& puzzle, const std::string& holes) {
  const Tour more = squares_on(puzzle.board, "--holes", holes);
  puzzle.holes.insert(puzzle.holes.end(), more.begin(), more.end());
  put_in_order(puzzle.holes);
}

void require_squares(const Puzzle& puzzle) {
  if (square_count(puzzle) == 0) {
    throw Error(describe({Cause::no_squares}));
  }
}

Square read_start(const std::string& start, Board board, std::string_view command) {
  return start == "-" ? ask_for_start(board, command) : square_on(board, "--start", start);
}

Puzzle read_puzzle(const PuzzleOptions& options, std::size_t most_squares, std::string_view command,
                   std::string_view advice) {
  const std::array inputs{options.map.value_or(""), options.start.value_or(""), options.prefix};
  if (std::ranges::count(inputs, "-") > 1) {
    throw Error("only one of --map, --start and --prefix can be - (stdin)");
  }
  Puzzle puzzle = read_board(options, most_squares, advice);
  add_holes(puzzle, options.holes);
  std::vector<Beginning> beginnings{{"the map's S", puzzle.prefix}};
  if (options.start) {
    beginnings.push_back({"--start", {read_start(*options.start, puzzle.board, command)}});
  }
  beginnings.push_back({"--prefix", read_prefix(options.prefix, puzzle.board)});
  begin_with(puzzle, beginnings);
  if (options.end) {
    puzzle.end = square_on(puzzle.board, "--end", *options.end);
    if (!has(puzzle, *puzzle.end)) {
      throw Error(fmt::format("--end: {} is a hole", square_name(*puzzle.end)));
    }
  }
  puzzle.closed = options.closed;
  return puzzle;
}

}  // namespace knight::detail::commands
