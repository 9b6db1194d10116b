#include "formats/tour_list.hpp"

#include <algorithm>

#include "cli/error.hpp"
#include "cli/output.hpp"
#include "formats/grid.hpp"
#include "formats/json.hpp"

namespace knight::detail {

TourList::TourList(Format format, const Puzzle& puzzle) : format_(format), puzzle_(puzzle) {
  if (format == Format::svg || format == Format::c) {
    throw Error(
        "--format: an svg or c file holds one tour; list them as path, grid, board or json, and "
        "give one to 'knight show'");
  }
}

void TourList::print_next(const Tour& tour) {
  if (format_ == Format::path) {
    print_as_path(tour);
  } else if (format_ == Format::json) {
    print_json(puzzle_, Remarks().outcome, walk_of(tour), "", no_progress_);
  } else {
    if (!is_first_) {
      print("\n");
    }
    print_grid(puzzle_, walk_of(tour), /*labelled=*/format_ == Format::board, no_progress_);
  }
  is_first_ = false;
}

void TourList::print_as_path(const Tour& tour) {
  const auto shared =
      static_cast<std::size_t>(std::ranges::mismatch(tour, previous_).in1 - tour.begin());
  previous_.resize(tour.size());
  name_begins_.resize(tour.size());
  line_.resize(name_begins_[shared]);
  for (std::size_t place = shared; place < tour.size(); ++place) {
    previous_[place] = tour[place];
    name_begins_[place] = line_.size();
    line_ += square_name(tour[place]);
  }
  line_ += '\n';
  print(line_);
}

}  // namespace knight::detail
