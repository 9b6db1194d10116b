#include "count/live.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

namespace knight::detail::counting {
namespace {

/// Adds the patterns that come of taking any of the moves within the cut, or of taking any back.
/// `changed` is what one edge makes of a pattern, if it applies.
template <typename Change>
Patterns across_cut_moves(const Sweep& sweep, Patterns patterns, Pace& pace, Change changed) {
  Patterns more;
  Patterns all;
  for (const SlotPair edge : sweep.cut_moves) {
    const Choice choice(edge);
    more.clear();
    for (const Pattern pattern : patterns) {
      if (const std::optional<Pattern> other = changed(choice, pattern)) {
        more.push_back(*other);
      }
    }
    pace.spend(patterns.size());
    all.clear();
    all.reserve(patterns.size() + more.size());
    std::ranges::set_union(patterns, more, std::back_inserter(all));
    patterns.swap(all);
    pace.spend(patterns.size());
  }
  return patterns;
}

Patterns without_cut_moves(const Sweep& sweep, Patterns patterns, Pace& pace) {
  return across_cut_moves(sweep, std::move(patterns), pace, [](const Choice& edge, Pattern after) {
    return edge.can_lead_to(after) ? std::optional(edge.source_of(after)) : std::nullopt;
  });
}

/// Those of `before` from which the step can lead to one of `after`.
Patterns leading_to(const Patterns& after, const Patterns& before, const Step& step, Pace& pace) {
  const std::vector<Choice> choices = choices_of(step);
  std::vector<PatternFinder> finders(choices.size(), PatternFinder(after));
  Patterns kept;
  for (const Pattern pattern : before) {
    pace.spend(choices.size());
    for (std::size_t at = 0; at < choices.size(); ++at) {
      if (choices[at].can_follow(pattern) && finders[at].place_of(choices[at].target_of(pattern))) {
        kept.push_back(pattern);
        break;
      }
    }
  }
  kept.shrink_to_fit();
  return kept;
}

}  // namespace

Patterns with_cut_moves(const Sweep& sweep, Patterns patterns, Pace& pace) {
  return across_cut_moves(sweep, std::move(patterns), pace, [](const Choice& edge, Pattern before) {
    return edge.can_follow(before) ? std::optional(edge.target_of(before)) : std::nullopt;
  });
}

void keep_live(Trail& trail, const Sweep& sweep, Patterns at_the_cut, Pace& pace) {
  Patterns last;
  std::ranges::set_intersection(trail.back(), without_cut_moves(sweep, std::move(at_the_cut), pace),
                                std::back_inserter(last));
  last.shrink_to_fit();
  trail.back() = std::move(last);
  for (std::size_t after = sweep.steps.size(); after > 0; --after) {
    trail[after - 1] = leading_to(trail[after], trail[after - 1], sweep.steps[after - 1], pace);
  }
}

}  // namespace knight::detail::counting
