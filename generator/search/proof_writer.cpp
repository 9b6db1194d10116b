#include "search/proof_writer.hpp"

#include <fmt/format.h>

#include "board/notation.hpp"
#include "search/exact_dfs.hpp"

namespace knight {

std::string write_proof(Board board) {
  constexpr std::array keywords{"count", "cut", "assume"};
  std::vector<std::string> words;
  for (std::size_t index = 0; index < board.area(); ++index) {
    words.push_back(fmt::format(" {}", name(board.square(index))));
  }
  words.emplace_back(" *");

  std::string refutations;
  const auto tour = exact::first_tour(
      board, [&](std::size_t place, Square square, const exact::Argument& argument) {
        refutations += fmt::format("refute {} {}\n", place, name(square));
        for (const exact::Step& step : argument.steps()) {
          refutations += keywords.at(static_cast<std::size_t>(step.rule));
          for (const exact::Vertex vertex : step.vertices) {
            refutations += words[vertex];
          }
          refutations += '\n';
        }
      });
  return fmt::format("knight-proof 1\nboard {} {}\nanswer {}\n{}end\n", board.rows, board.columns,
                     answer_text(tour), refutations);
}

}  // namespace knight
