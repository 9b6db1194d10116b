#include "count/pattern.hpp"

namespace knight::detail::counting {

Choice::Choice(const Step& step, const std::vector<Slot>& taken)
    : settled_(only(step.settled, 3)), had_(only(step.settled, 2 - taken.size())) {
  for (const Slot slot : taken) {
    added_ += only(slot, 1);
  }
  for (const Neighbour& neighbour : step.later_neighbours) {
    if (neighbour.least_edges == 1) {
      need_one_ += only(neighbour.slot, 1);
    } else if (neighbour.least_edges == 2) {
      need_two_ += only(neighbour.slot, 1);
    }
    if (neighbour.most_edges == 1) {
      allow_one_ += only(neighbour.slot, 1);
    }
  }
  if (taken.size() == 1) {
    joined_ = {step.settled, taken[0]};
  } else if (taken.size() == 2) {
    joined_ = {taken[0], taken[1]};
  }
}

std::vector<Choice> choices_of(const Step& step) {
  if (step.link_edge) {
    return {Choice(), Choice(*step.link_edge)};
  }
  const std::vector<Neighbour>& later = step.later_neighbours;
  std::vector<Choice> choices{Choice(step, {})};
  for (std::size_t first = 0; first < later.size(); ++first) {
    choices.push_back(Choice(step, {later[first].slot}));
    for (std::size_t second = first + 1; second < later.size(); ++second) {
      choices.push_back(Choice(step, {later[first].slot, later[second].slot}));
    }
  }
  return choices;
}

}  // namespace knight::detail::counting
