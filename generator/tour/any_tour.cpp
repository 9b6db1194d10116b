#include "tour/any_tour.hpp"

namespace knight {

AnyTour::AnyTour(Board board, Square start, bool closed) : start_(start), squares_(board.area()) {
  // A closed tour can be entered anywhere, so its core need not hold the start.
  const Square anchor = closed ? Square{} : start;
  const Axis rows = Axis::divide(board.rows, board.columns, anchor.row);
  const Axis columns = Axis::divide(board.columns, board.rows, anchor.column);
  const Square in_core = anchor + Move{-columns.core_begin(), -rows.core_begin()};
  model_ =
      build_model(rows.model(), columns.model(), closed ? std::nullopt : std::optional(in_core));
  model_rows_ = rows.lines_in_model();
  model_columns_ = columns.lines_in_model();
}

}  // namespace knight
