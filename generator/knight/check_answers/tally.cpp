#include "check_answers/tally.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <utility>

namespace knight::detail::check_answers {

void Tally::add(Kind kind, std::string text) {
  constexpr std::size_t most_kinds = 5;
  ++count_;
  if (const auto known = std::ranges::find(entries_, kind, &Entry::kind); known != entries_.end()) {
    ++known->count;
  } else if (entries_.size() < most_kinds) {
    entries_.push_back({kind, std::move(text), 1});
  }
}

std::vector<std::string> Tally::lines() const {
  std::vector<std::string> lines;
  std::uint64_t left_out = count_;
  for (const Entry& entry : entries_) {
    lines.push_back(entry.example + (entry.count == 1
                                         ? ""
                                         : fmt::format(" (and {} more like it, {} in all)",
                                                       entry.count - 1, entry.count)));
    left_out -= entry.count;
  }
  if (left_out > 0) {
    lines.push_back(fmt::format("and {} more with other causes", left_out));
  }
  return lines;
}

}  // namespace knight::detail::check_answers
