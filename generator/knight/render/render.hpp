// The ways to print a tour, and their limits.
#pragma once

#include <string_view>

#include "render/svg.hpp"

namespace knight {

enum class Format { path, grid, board, svg, c };

struct Style {
  Format format = Format::path;
  std::string name{};     // For `c`: a C identifier, or empty for names after the board.
  bool animated = false;  // For `svg`.
};

/// Reads the value of --format. Throws Error if it is unknown, or if `board` is past its limit.
[[nodiscard]] Format parse_format(std::string_view text, Board board);

/// `walk` is a legal path of at least one square. If it is no tour, `svg` shows `flaw`.
void render(const Style& style, const Puzzle& puzzle, const Walk& walk,
            const std::optional<Flaw>& flaw = std::nullopt);

}  // namespace knight
