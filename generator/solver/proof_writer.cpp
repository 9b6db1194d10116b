#include "solver/proof_writer.hpp"

#include "board/notation.hpp"

namespace knight {
namespace {

std::string header(const Puzzle& puzzle) {
  std::string text = is_plain(puzzle) ? "knight-proof 1\n" : "knight-proof 2\n";
  text += "board " + std::to_string(puzzle.board.rows) + " " +
          std::to_string(puzzle.board.columns) + "\n";
  text += puzzle.holes.empty() ? "" : "holes " + answer_text(puzzle.holes) + "\n";
  text += puzzle.prefix.empty() ? "" : "prefix " + answer_text(puzzle.prefix) + "\n";
  text += puzzle.end ? "last " + name(*puzzle.end) + "\n" : "";
  return text + (puzzle.closed ? "closed\n" : "");
}

}  // namespace

std::string write_proof(const Puzzle& puzzle, const Control& control) {
  constexpr std::array keywords{"count", "cut", "assume"};
  std::vector<std::string> words;  // For each vertex.
  for (const Square square : squares_of(puzzle)) {
    words.push_back(" " + name(square));
  }
  words.emplace_back(" *");

  std::string refutations;
  const auto on_refusal = [&](std::size_t place, Square square, const exact::Argument& argument) {
    refutations += "refute " + std::to_string(place) + " " + name(square) + "\n";
    for (const exact::Step& step : argument.steps()) {
      refutations += keywords.at(static_cast<std::size_t>(step.rule));
      for (const exact::Vertex vertex : step.vertices) {
        refutations += words[vertex];
      }
      refutations += '\n';
    }
  };
  const std::optional<Tour> tour = exact::first_tour(puzzle, control, on_refusal);
  return header(puzzle) + "answer " + answer_text(tour) + "\n" + refutations + "end\n";
}

}  // namespace knight
