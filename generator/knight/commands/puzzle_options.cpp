#include "commands/puzzle_options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/notation.hpp"
#include "grade/diagnosis.hpp"
#include "read/board_map.hpp"
#include "read/squares.hpp"
#include "read/start_prompt.hpp"
#include "read/text.hpp"

namespace knight::commands {
namespace {

Puzzle read_board(const Arguments& arguments) {
  for (const std::string side : {"P", "Q"}) {
    if (is_list_of_squares(in_capitals(arguments.get(side).value_or("")))) {
      throw Error(quote(arguments.at(side)) +
                  " is no side of a board; join a list of squares, or put it in quotes");
    }
  }
  arguments.exclude("--map", {"P"});
  if (arguments.has("--map")) {
    if (arguments.at("--map") == "-" && arguments.get("--start") == "-") {
      throw Error("only one of --map and --start can be - (stdin)");
    }
    return read_map(arguments.at("--map"));
  }
  if (!arguments.has("P")) {
    throw Error("give the board, as in 8x8 or with --map; see --help");
  }
  return {parse_board(arguments.at("P"), arguments.get("Q"), lettered_max_side,
                      "; 'knight tour' gives a tour of a larger board, though not the first")};
}

void begin_with(Puzzle& puzzle, std::string_view what, const Tour& squares) {
  if (const auto misstep = grade::first_misstep(puzzle, squares)) {
    throw Error(fmt::format("{}: {}", what, grade::describe(*misstep, squares)));
  }
  if (!squares.empty() && !puzzle.prefix.empty() && squares[0] != puzzle.prefix[0]) {
    throw Error(fmt::format("{} begins at {}, but {}the map's S gives {}", what, name(squares[0]),
                            what == "--start" ? "" : "--start or ", name(puzzle.prefix[0])));
  }
  puzzle.prefix = squares.empty() ? puzzle.prefix : squares;
}

}  // namespace

std::vector<Parameter> puzzle_parameters(const std::vector<Parameter>& more) {
  std::vector<Parameter> parameters{
      {"P", "", "Rows, 1 to 26; or both sides, as in 8x8"},
      {"Q", "", "Columns; P if absent"},
      {"--map", "FILE",
       "In place of P and Q: a line a row, with . a square,\n# a hole and S the start; - is stdin"},
      {"--holes", "SQUARES", "These are not part of the board, as in 'A1 H8'"},
      {"--start", "SQUARE", "Start here: C4, ROW,COLUMN from 1, or - to ask on stdin"},
      {"--prefix", "SQUARES", "Begin with these, as in A1B3C1"},
      {"--end", "SQUARE", "End here"},
      {"--closed", "", "End one move from the start"}};
  parameters.insert(parameters.end(), more.begin(), more.end());
  return parameters;
}

void add_holes(Puzzle& puzzle, const Arguments& arguments) {
  Tour& holes = puzzle.holes;
  const Tour more = parse_squares("--holes", arguments.get("--holes").value_or(""), puzzle.board);
  holes.insert(holes.end(), more.begin(), more.end());
  std::ranges::sort(holes);
  holes.erase(std::unique(holes.begin(), holes.end()), holes.end());
  if (square_count(puzzle) == 0) {
    throw Error("no squares are left: all are holes");
  }
}

Square read_start(const Arguments& arguments, Board board, std::string_view command) {
  const std::string& start = arguments.at("--start");
  return start == "-" ? ask_for_start(board, command) : parse_square("--start", start, board);
}

Puzzle read_puzzle(const Arguments& arguments, std::string_view command) {
  Puzzle puzzle = read_board(arguments);
  add_holes(puzzle, arguments);
  begin_with(puzzle, "the map's S", Tour(puzzle.prefix));
  if (arguments.has("--start")) {
    begin_with(puzzle, "--start", {read_start(arguments, puzzle.board, command)});
  }
  begin_with(puzzle, "--prefix",
             parse_squares("--prefix", arguments.get("--prefix").value_or(""), puzzle.board));
  if (arguments.has("--end")) {
    puzzle.end = parse_square("--end", arguments.at("--end"), puzzle.board);
    if (!has(puzzle, *puzzle.end)) {
      throw Error(fmt::format("--end: {} is a hole", name(*puzzle.end)));
    }
  }
  puzzle.closed = arguments.has("--closed");
  return puzzle;
}

}  // namespace knight::commands
