// The ways to print a tour, and their limits.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "board/board.hpp"
#include "formats/svg/annotation.hpp"

namespace knight::detail {

enum class Format { path, grid, board, json, svg, c };

struct Style {
  Format format = Format::path;
  std::string name{};     // For `c`: a C identifier, or empty for names after the board.
  bool animated = false;  // For `svg`.
};

/// What is said about a path, by the formats that can say it.
struct Remarks {
  std::string_view outcome = "found";  // For `json`, as is the reason.
  std::string reason{};
  std::optional<Annotation> annotation{};  // For `svg`.
};

/// "path, grid, board, json, svg or c"
[[nodiscard]] std::string format_names();

/// Reads the value of --format. Throws Error if it is unknown.
[[nodiscard]] Format parse_format(std::string_view text);

/// Throws Error if `board` is past the format's limit.
void require_within_limit(Format format, Board board);

/// `walk` is a legal path. Only for `json` may it be empty.
void render(const Style& style, const Puzzle& puzzle, const Walk& walk,
            const Remarks& remarks = {});

}  // namespace knight::detail
