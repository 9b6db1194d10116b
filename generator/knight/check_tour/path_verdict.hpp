// The verdict on one path that has been read.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "check_tour/reader/reader.hpp"
#include "formats/svg/annotation.hpp"

namespace knight::detail {

struct PathVerdict {
  /// From the best to the worst.
  enum Kind { tour, not_closed, wrong_start, unfinished, not_a_tour };

  Kind kind = tour;
  std::string explanation;
  std::optional<Annotation> annotation{};  // Unless it is a tour.
  bool visits_all = false;                 // By legal moves.

  /// The words that begin the output, which scripts rely on.
  [[nodiscard]] std::string_view name() const;
  /// The verdict and the explanation.
  [[nodiscard]] std::string headline() const;
};

/// The path must begin at `start`, if that is given. This also cuts it down to its legal part, and
/// marks a closed tour as such. Throws reader::Unclear rather than find fault with a reading that
/// is in doubt.
[[nodiscard]] PathVerdict judge_path(reader::Reading& reading, std::optional<Square> start);

/// Squares and their numbers as the text has them.
[[nodiscard]] Wording wording_of(const reader::Reading& reading);

}  // namespace knight::detail
