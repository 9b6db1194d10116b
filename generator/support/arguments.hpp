// Reads the values of arguments. CLI11's own conversion would take 010 for 8 and wrap -1.
#pragma once

#include <cstdint>
#include <string_view>

#include "board/board.hpp"

namespace knight {

/// A decimal number from `least` to `most`. Otherwise throws an Error that begins with `place` and,
/// if the number is too large, ends with `if_larger`.
[[nodiscard]] std::uint64_t parse_number(std::string_view place, std::string_view text,
                                         std::uint64_t least, std::uint64_t most,
                                         std::string_view if_larger = "");

/// A number from 1 to `most`, as `parse_number` reads it.
[[nodiscard]] int parse_positive(std::string_view place, std::string_view text, int most,
                                 std::string_view if_larger = "");

/// The board of the arguments P and Q.
[[nodiscard]] Board parse_board(std::string_view rows, std::string_view columns, int most,
                                std::string_view if_larger = "");

/// The value of --start: `C4` in either case, or `ROW,COLUMN` from 1. It must be on the board.
[[nodiscard]] Square parse_start(std::string_view text, Board board);

}  // namespace knight
