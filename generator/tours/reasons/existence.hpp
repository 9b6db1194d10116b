// Which boards and starts have a tour, by rule, for any size. docs/tours.md has the table.
#pragma once

#include <knight/tours.hpp>
#include <optional>

namespace knight::detail {

/// Why the whole board has no such tour, or nothing if it has one. A board that has a tour has one
/// from A1.
[[nodiscard]] std::optional<Reason> rule_against(Board board, Square start, bool closed);

}  // namespace knight::detail
