// How an unfinished path goes on, or where and why it was lost.
#pragma once

#include <string>
#include <vector>

#include "check_tour/reader/reader.hpp"
#include "formats/svg/annotation.hpp"

namespace knight::detail {

/// Gives sentences, and moves `annotation` to what they speak of. There are none if the reading
/// does not place the path on its board. Past the solver's limit, one says so.
[[nodiscard]] std::vector<std::string> look_ahead(const reader::Reading& reading,
                                                  Annotation& annotation, const Control& control);

}  // namespace knight::detail
