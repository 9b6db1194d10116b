#include "count/meetings.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>

#include "count/live.hpp"

namespace knight::detail::counting {
namespace {

/// A pattern of the cut as a number in base 3, whatever slots a sweep gave its vertices.
std::size_t code_of(Pattern pattern, const std::vector<Slot>& slots) {
  std::size_t code = 0;
  for (const Slot slot : slots) {
    code = 3 * code + edges_at(pattern, slot);
  }
  return code;
}

std::size_t all_codes(const Plan& plan) {
  std::size_t codes = 1;
  for (std::size_t place = 0; place < plan.left_slots.size(); ++place) {
    codes *= 3;
  }
  return codes;
}

/// The left pattern of the meeting's image.
Pattern image_of(const Plan& plan, Pattern left, const Symmetry& symmetry) {
  Pattern image = 0;
  for (std::size_t place = 0; place < plan.left_slots.size(); ++place) {
    const unsigned edges = edges_at(left, plan.left_slots[place]);
    image += only(plan.left_slots[symmetry.image[place]], symmetry.swaps_sides ? 2 - edges : edges);
  }
  return image;
}

bool is_least_image(const Plan& plan, Pattern left) {
  return std::all_of(
      plan.symmetries.begin() + 1, plan.symmetries.end(),
      [&](const Symmetry& symmetry) { return left <= image_of(plan, left, symmetry); });
}

}  // namespace

Patterns find_meetings(const Plan& plan, std::vector<Trail>& trails, Pace& pace) {
  const bool has_one_sweep = plan.sweeps.size() == 1;
  const std::size_t work_a_pattern = plan.left_slots.size();
  Patterns right = with_cut_moves(plan.sweeps.back(), trails.back().back(), pace);
  Patterns left =
      has_one_sweep ? right : with_cut_moves(plan.sweeps.front(), trails.front().back(), pace);

  // The codes of a meeting's two patterns add up to the last code.
  const std::size_t last_code = all_codes(plan) - 1;
  std::vector<bool> fits(last_code + 1);
  for (const Pattern pattern : right) {
    pace.spend(work_a_pattern);
    fits[last_code - code_of(pattern, plan.right_slots)] = true;
  }
  std::vector<bool> is_met(last_code + 1);
  std::erase_if(left, [&](Pattern pattern) {
    pace.spend(work_a_pattern);
    const std::size_t code = code_of(pattern, plan.left_slots);
    // Both sides have vertices, so a cycle through all of them has ends at the cut.
    is_met[code] = fits[code] && ends_in(pattern) > 0 && is_least_image(plan, pattern);
    return !is_met[code];
  });
  left.shrink_to_fit();
  std::erase_if(right, [&](Pattern pattern) {
    pace.spend(work_a_pattern);
    const bool serves_the_left = has_one_sweep && is_met[code_of(pattern, plan.left_slots)];
    return !serves_the_left && !is_met[last_code - code_of(pattern, plan.right_slots)];
  });

  keep_live(trails.back(), plan.sweeps.back(), std::move(right), pace);
  if (!has_one_sweep) {
    keep_live(trails.front(), plan.sweeps.front(), left, pace);
  }
  return left;
}

Pattern right_pattern(const Plan& plan, Pattern left) {
  Pattern right = 0;
  for (std::size_t place = 0; place < plan.left_slots.size(); ++place) {
    right += only(plan.right_slots[place], 2 - edges_at(left, plan.left_slots[place]));
  }
  return right;
}

unsigned meetings_alike(const Plan& plan, Pattern left) {
  const auto unchanged = std::ranges::count_if(plan.symmetries, [&](const Symmetry& symmetry) {
    return image_of(plan, left, symmetry) == left;
  });
  return static_cast<unsigned>(std::ssize(plan.symmetries) / unchanged);
}

}  // namespace knight::detail::counting
