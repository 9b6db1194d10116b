#include "count/patterns.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string>

#include "count/limits.hpp"

namespace knight::detail::counting {
namespace {

constexpr unsigned bits_a_degree = 2;
static_assert(most_slots * bits_a_degree <= 64);

/// The pattern in which only `slot` has edges.
Pattern only(Slot slot, std::size_t edges) { return Pattern{edges} << (bits_a_degree * slot); }

/// The low bit of each slot that has an edge, among others that mean nothing.
Pattern with_any_edge(Pattern pattern) { return pattern | pattern >> 1; }

/// The low bit of each slot that has two edges, among others that mean nothing.
Pattern with_two_edges(Pattern pattern) { return pattern >> 1; }

Patterns sources_of(const Patterns& after, const Step& step) {
  Patterns all;
  Patterns of_one_choice;
  Patterns merged;
  for (const Choice& choice : choices_of(step)) {
    of_one_choice.clear();
    for (const Pattern pattern : after) {
      if (const std::optional<Pattern> source = choice.source_of(pattern)) {
        of_one_choice.push_back(*source);
      }
    }
    merged.clear();
    std::ranges::set_union(all, of_one_choice, std::back_inserter(merged));
    all.swap(merged);
    if (all.size() > most_patterns_a_step) {
      refuse_to_count("one step has over " + std::to_string(most_patterns_a_step) + " patterns");
    }
  }
  all.shrink_to_fit();
  return all;
}

}  // namespace

Choice::Choice(const Step& step, const std::vector<Member>& taken)
    : had_(only(step.settled.slot, step.settled.need - taken.size())) {
  for (const Member& neighbour : taken) {
    added_ += only(neighbour.slot, 1);
  }
  for (const Member& neighbour : step.later_neighbours) {
    if (neighbour.most_so_far == 0) {
      with_none_ += only(neighbour.slot, 1);
    } else if (neighbour.most_so_far == 1) {
      at_most_one_ += only(neighbour.slot, 1);
    }
  }
  if (taken.size() == 1) {
    joined_ = {step.settled.slot, taken[0].slot};
  } else if (taken.size() == 2) {
    joined_ = {taken[0].slot, taken[1].slot};
  }
}

std::optional<Pattern> Choice::source_of(Pattern after) const {
  if ((with_any_edge(after) & added_) != added_) {
    return std::nullopt;
  }
  const Pattern before = after - added_;
  if ((with_any_edge(before) & with_none_) != 0 || (with_two_edges(before) & at_most_one_) != 0) {
    return std::nullopt;
  }
  return before + had_;
}

std::vector<Choice> choices_of(const Step& step) {
  const std::vector<Member>& later = step.later_neighbours;
  std::vector<Choice> choices;
  const auto offer = [&](const std::vector<Member>& taken) {
    const Member& vertex = step.settled;
    if (taken.size() <= vertex.need && vertex.need - taken.size() <= vertex.most_so_far) {
      choices.emplace_back(step, taken);
    }
  };
  offer({});
  for (std::size_t first = 0; first < later.size(); ++first) {
    offer({later[first]});
    for (std::size_t second = first + 1; second < later.size(); ++second) {
      offer({later[first], later[second]});
    }
  }
  return choices;
}

std::optional<Pattern> complete_pattern(const Step& step) {
  if (!step.all_that_remain) {
    return std::nullopt;
  }
  Pattern pattern = 0;
  for (const Member& member : *step.all_that_remain) {
    pattern += only(member.slot, member.need);
  }
  return pattern;
}

std::vector<Patterns> live_patterns(const Sweep& sweep, const std::function<void()>& on_step) {
  std::vector<Patterns> live(sweep.steps.size() + 1);
  live.back() = {0};
  std::size_t in_all = 0;
  for (std::size_t after = sweep.steps.size(); after > 0; --after) {
    on_step();
    live[after - 1] = sources_of(live[after], sweep.steps[after - 1]);
    in_all += live[after - 1].size();
    if (in_all > most_patterns_in_all) {
      refuse_to_count("its steps have over " + std::to_string(most_patterns_in_all) + " patterns");
    }
  }
  return live;
}

}  // namespace knight::detail::counting
