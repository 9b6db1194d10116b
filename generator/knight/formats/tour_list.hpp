// Many tours of one puzzle, one after the other.
#pragma once

#include <cstddef>
#include <knight/tours.hpp>
#include <string>
#include <vector>

#include "cli/progress.hpp"
#include "formats/render.hpp"

namespace knight::detail {

/// `path` and `json` give a line a tour. `grid` and `board` are set apart by an empty line.
class TourList {
 public:
  /// Throws Error for a format that holds just one tour. `puzzle` must outlive this.
  TourList(Format format, const Puzzle& puzzle);

  void print_next(const Tour& tour);

 private:
  void print_as_path(const Tour& tour);

  Format format_;
  const Puzzle& puzzle_;
  Progress no_progress_{"", 1, /*wanted=*/false};
  bool is_first_ = true;

  // A tour mostly differs from the one before only near its end, so the rest of its text is kept.
  Tour previous_;
  std::string line_;
  std::vector<std::size_t> name_begins_;
};

}  // namespace knight::detail
