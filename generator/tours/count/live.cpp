#include "count/live.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>
#include <vector>

namespace knight::detail::counting {
namespace {

void add_all(Patterns& patterns, const Patterns& more, Patterns& spare) {
  spare.clear();
  spare.reserve(patterns.size() + more.size());
  std::ranges::set_union(patterns, more, std::back_inserter(spare));
  patterns.swap(spare);
}

Patterns without_cut_edges(const Sweep& sweep, Patterns patterns, Pace& pace) {
  Patterns sources;
  Patterns spare;
  for (const SlotPair edge : sweep.cut_edges) {
    pace.spend(patterns.size());
    const Choice choice(edge);
    sources.clear();
    for (const Pattern pattern : patterns) {
      if (choice.can_lead_to(pattern)) {
        sources.push_back(choice.source_of(pattern));
      }
    }
    add_all(patterns, sources, spare);
  }
  return patterns;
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

Patterns with_cut_edges(const Sweep& sweep, Patterns patterns, Pace& pace) {
  Patterns targets;
  Patterns spare;
  for (const SlotPair edge : sweep.cut_edges) {
    pace.spend(patterns.size());
    const Choice choice(edge);
    targets.clear();
    for (const Pattern pattern : patterns) {
      if (choice.can_follow(pattern)) {
        targets.push_back(choice.target_of(pattern));
      }
    }
    add_all(patterns, targets, spare);
  }
  return patterns;
}

void keep_live(Trail& trail, const Sweep& sweep, Patterns at_the_cut, Pace& pace) {
  Patterns last;
  std::ranges::set_intersection(trail.back(), without_cut_edges(sweep, std::move(at_the_cut), pace),
                                std::back_inserter(last));
  last.shrink_to_fit();
  trail.back() = std::move(last);
  for (std::size_t after = sweep.steps.size(); after > 0; --after) {
    trail[after - 1] = leading_to(trail[after], trail[after - 1], sweep.steps[after - 1], pace);
  }
}

}  // namespace knight::detail::counting
