// Finds where one list ends and the next begins. Cutting a faulty list could hide its fault, so a
// list goes on until the squares show that another begins.
#pragma once

#include <cstddef>
#include <vector>

#include "check_tour/reader/entries.hpp"

namespace knight::detail::pasted {

/// Cuts and joins the listings of successive paragraphs into lists, on a board with `holes` holes.
[[nodiscard]] std::vector<Listing> cut_into_lists(const std::vector<Listing>& paragraphs,
                                                  std::size_t holes);

}  // namespace knight::detail::pasted
