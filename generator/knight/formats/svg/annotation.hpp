#pragma once

#include <cstddef>
#include <knight/tours.hpp>
#include <optional>
#include <string_view>

namespace knight::detail {

/// What a picture marks on a path that is no tour. The labels are our own words, of up to 15
/// letters: they are not escaped.
struct Annotation {
  Square at;
  std::string_view label;
  bool is_fault = true;           // Otherwise the path merely stops at `at`.
  bool is_step = false;           // The path would go on to `at`, and may not.
  std::size_t first_number = 1;   // So that the picture counts as the message about it does.
  std::optional<Square> works{};  // The square to take instead of `at`, or else after it.
  std::optional<Square> fork{};   // From where, unless `works` is another start.
  Tour stranded{};                // The squares that a fatal move left with one way in, or none.
  std::string_view stranded_label{};
};

}  // namespace knight::detail
