#include "formats/fatal_move.hpp"

#include <fmt/format.h>

#include <cstddef>

namespace knight::detail {

std::vector<std::string> describe_fatal_move(const Tour& path, const Hint& advice,
                                             const Wording& wording) {
  const std::size_t place = advice.lost_at.value();
  const std::string fatal = wording.square(path[place]);
  std::vector<std::string> clauses{fmt::format("square {}, {}, cannot be finished, and {} can",
                                               place + wording.first_number, fatal,
                                               wording.square(advice.next.value()))};
  if (advice.reason.cause != Cause::searched) {
    clauses.push_back(fmt::format("after {}: {}", fatal, describe(advice.reason, wording)));
  }
  return clauses;
}

}  // namespace knight::detail
