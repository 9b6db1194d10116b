// Any text is refused or gets a verdict, and what is called a tour is one.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "grade/path_verdict.hpp"
#include "referee.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace knight;
  std::string_view text(reinterpret_cast<const char*>(data), size);
  try {
    pasted::Reading reading = pasted::read([&text] { return std::exchange(text, {}); }, {});
    const Puzzle& puzzle = reading.puzzle;
    grade::Finding finding = grade::judge_path(reading);
    if (finding.kind == grade::Finding::unfinished && area(puzzle.board) <= 64 &&
        grade::look_ahead(reading, *finding.flaw, {}).empty()) {
      std::abort();
    }
    if (finding.kind == grade::Finding::tour && puzzle.holes.empty()) {
      test::Referee referee(puzzle.board.rows, puzzle.board.columns);
      for (const Square square : reading.path) {
        referee.add(square.row + 1, square.column + 1);
      }
      if (!referee.is_tour()) {
        std::abort();
      }
    }
    if (area(puzzle.board) <= 1000 && !reading.path.empty() &&
        !svg(puzzle, reading.path, finding.flaw, size % 2 == 0).ends_with("</svg>\n")) {
      std::abort();
    }
  } catch (const pasted::Unclear&) {
    return 0;
  }
  return 0;
}
