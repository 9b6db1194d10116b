// The lines below the board that name every mark and tint of a picture.
#pragma once

#include <optional>
#include <string>

#include "formats/svg/annotation.hpp"
#include "formats/svg/layout.hpp"

namespace knight::detail::picture {

struct Legend {
  std::string elements;
  int width = 0;
  int height = 0;
};

[[nodiscard]] Legend legend_for(const Layout& layout, const Puzzle& puzzle, const Tour& tour,
                                const std::optional<Annotation>& annotation);

}  // namespace knight::detail::picture
