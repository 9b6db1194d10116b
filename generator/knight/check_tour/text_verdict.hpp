// The verdict on a whole text, for `knight show` and `knight test --starts` alike.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "check_tour/path_verdict.hpp"
#include "check_tour/reader/reader.hpp"

namespace knight::detail {

struct TextVerdict {
  /// The first of the worst paths, cut down to its legal part, and what was found of it.
  reader::Reading reading{};
  PathVerdict worst{};
  std::size_t paths = 0;
  std::size_t tours = 0;  // Of those, the ones that are all that was expected.
  reader::Skipped skipped{};
  std::optional<reader::Repeat> first_repeat{};

  /// A line on how many paths there were and what was skipped, or nothing if one was all.
  [[nodiscard]] std::string tally() const;
  /// Lines on how the path was read.
  [[nodiscard]] std::string account() const;
  /// How many tours there are instead, and the first repeat.
  [[nodiscard]] std::string miscount(std::uint64_t expected_tours) const;
};

/// Throws reader::Unclear or reader::NoPath.
[[nodiscard]] TextVerdict judge_text(ByteSource source, const reader::Expected& expected);

}  // namespace knight::detail
