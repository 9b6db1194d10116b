#pragma once

#include <knight/tours.hpp>
#include <optional>
#include <string>

#include "formats/svg/annotation.hpp"

namespace knight::detail::picture {

/// A picture of `tour` on a chequered board, with row 1 at the top. No side is over 32,767 pixels.
[[nodiscard]] std::string svg(const Puzzle& puzzle, const Tour& tour,
                              const std::optional<Annotation>& annotation, bool animated = false);

}  // namespace knight::detail::picture
