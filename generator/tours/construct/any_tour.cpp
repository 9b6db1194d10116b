#include "construct/any_tour.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <utility>

#include "construct/model.hpp"

namespace knight::detail {
namespace {

/// The tour from entering a zone of the model to leaving it. Every part of the board that the zone
/// stands for has the same runs, so each is followed once and then replayed.
struct Run {
  Tour squares;           // Counted from the first.
  Move exit;              // From the first square to that of the next run.
  unsigned way_back = 0;  // The bit of the move that would return from there.
};

/// The bit of the move that undoes knight_moves[move].
unsigned bit_of_reverse(std::size_t move) { return 1U << (knight_moves.size() - 1 - move); }

/// One number for a square of the model and a set of moves.
std::size_t key_of(Square square, unsigned moves) {
  return index_of(MoveMap::extent, square) << knight_moves.size() | moves;
}

class Runs {
 public:
  Runs(Axis rows, Axis columns, std::optional<Square> start)
      : rows_(rows), columns_(columns), model_(build_model(rows, columns, start)) {}

  [[nodiscard]] unsigned moves(Square at) const { return model_.at(at); }

  /// The run from a square of the model, by its move other than `way_back`.
  const Run& from(Square first, unsigned way_back) {
    Run& run = runs_[key_of(first, way_back)];
    if (run.squares.empty()) {
      run = follow(first, way_back);
    }
    return run;
  }

 private:
  [[nodiscard]] Run follow(Square first, unsigned way_back) const {
    const auto zone = [this](Square square) {
      return Square{columns_.zone_of(square.column), rows_.zone_of(square.row)};
    };
    Tour squares;
    Square at = first;
    do {
      squares.push_back(Square{} + (at - first));
      const unsigned onward = moves(at) & ~way_back;
      if (onward == 0) {
        break;
      }
      const auto move = static_cast<std::size_t>(std::countr_zero(onward));
      at = at + knight_moves[move];
      way_back = bit_of_reverse(move);
    } while (at != first && zone(at) == zone(first));
    return {std::move(squares), at - first, way_back};
  }

  Axis rows_;
  Axis columns_;
  MoveMap model_;
  std::unordered_map<std::size_t, Run> runs_;
};

}  // namespace

void walk_any_tour(Board board, Square start, bool closed, const VisitRun& visit) {
  // A closed tour can be entered anywhere, so its core need not hold the start.
  const Square anchor = closed ? Square{} : start;
  const Axis rows = Axis::divide(board.rows, board.columns, anchor.row);
  const Axis columns = Axis::divide(board.columns, board.rows, anchor.column);
  const Square in_core = anchor + Move{-columns.core_begin(), -rows.core_begin()};
  Runs runs(rows.model(), columns.model(), closed ? std::nullopt : std::optional(in_core));
  const auto in_model = [&](Square square) {
    return Square{columns.line_in_model(square.column), rows.line_in_model(square.row)};
  };

  Square at = start;
  // On a closed tour the start has two moves. The later one is left for the way back.
  unsigned way_back = closed ? std::bit_floor(runs.moves(in_model(start))) : 0;
  for (std::uint64_t left = wide_area(board); left > 0;) {
    const Run& run = runs.from(in_model(at), way_back);
    // A closed tour's runs go on.
    const auto size = static_cast<std::size_t>(std::min<std::uint64_t>(run.squares.size(), left));
    visit(at, {run.squares.data(), size});
    at = at + run.exit;
    way_back = run.way_back;
    left -= size;
  }
}

}  // namespace knight::detail
