// Which boards and starts have a tour, by rule, for any size. docs/tours.md has the table.
// Each function gives the reason in plain words if there is no tour, and nothing if there is one.
#pragma once

#include <optional>
#include <string>

#include "board/board.hpp"

namespace knight {

/// From any start. A board that has a tour has one from A1.
[[nodiscard]] std::optional<std::string> why_no_tour(Board board);

[[nodiscard]] std::optional<std::string> why_no_tour(Board board, Square start);

/// A closed tour passes every square, so the start does not matter.
[[nodiscard]] std::optional<std::string> why_no_closed_tour(Board board);

}  // namespace knight
