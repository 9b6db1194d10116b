// `describe`, for a path that somebody has written in a notation of their own.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "board/notation.hpp"

namespace knight {

/// How a sentence numbers and names the squares of a path.
struct Wording {
  std::size_t first_number = 1;
  std::function<std::string(Square)> square = [](Square at) { return name(at); };
};

[[nodiscard]] std::string describe(const Reason& reason, const Wording& wording);

}  // namespace knight
