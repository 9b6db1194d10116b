// `describe`, for a path that somebody has written in a notation of their own.
#pragma once

#include <cstddef>
#include <functional>
#include <knight/tours.hpp>
#include <string>

namespace knight::detail {

/// How a sentence numbers and names the squares of a path.
struct Wording {
  std::size_t first_number = 1;
  std::function<std::string(Square)> square = square_name;
};

[[nodiscard]] std::string describe(const Reason& reason, const Wording& wording);

}  // namespace knight::detail
