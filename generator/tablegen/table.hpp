// The solved boards, as the writers of generated files receive them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "board/board.hpp"

namespace knight::detail {

/// Every generated file begins with these words.
inline constexpr std::string_view banner_opening = "/* Written by knight-tablegen. Do not edit;";

struct SolvedBoard {
  Board board;
  Tour tour;
};

struct Table {
  int max_area = 0;
  /// The boards that have a tour, in the order of `boards_up_to`. All others have none.
  std::vector<SolvedBoard> tours;

  [[nodiscard]] int max_side() const;
  /// The bytes that hold any answer as a C string.
  [[nodiscard]] std::size_t answer_size() const;
  /// The comment that opens a generated file, valid in C89 and in C++.
  [[nodiscard]] std::string banner() const;
};

}  // namespace knight::detail
