#include "formats/json.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <array>
#include <span>

#include "cli/output.hpp"

namespace knight::detail {

void print_json(const Puzzle& puzzle, std::string_view outcome, const Walk& walk,
                std::string_view reason, Progress& progress) {
  print(fmt::format(R"({{"rows":{},"columns":{},)", puzzle.board.rows, puzzle.board.columns));
  if (!puzzle.holes.empty()) {
    std::string_view lead = R"("holes":[)";
    for (const Square hole : puzzle.holes) {
      print(fmt::format("{}[{},{}]", lead, hole.row, hole.column));
      lead = ",";
    }
    print("],");
  }
  // For printable ASCII, which our words are, fmt's quoting is JSON's.
  print(fmt::format(R"("outcome":{:?},"tour":[)", outcome));
  bool is_first = true;
  walk([&](Square origin, std::span<const Square> squares) {
    for (const Square offset : squares) {
      const Square square = origin + offset;
      std::array<char, sizeof ",[2147483647,2147483647]"> text;
      const char* const end =
          fmt::format_to(text.data(), FMT_COMPILE(",[{},{}]"), square.row, square.column);
      const char* const begin = is_first ? &text[1] : text.data();
      print({begin, end});
      is_first = false;
    }
    progress.advance(squares.size());
  });
  print(reason.empty() ? "]}\n" : fmt::format("],\"reason\":{:?}}}\n", reason));
}

}  // namespace knight::detail
