#include "solver/connectivity.hpp"

#include <algorithm>

namespace knight::exact {
namespace {

/// Depth-first search for a cut vertex, by low points.
class CutFinder {
 public:
  explicit CutFinder(const Cover& cover) : cover_(cover), entered_(cover.graph().size()) {
    explore(0);
  }

  [[nodiscard]] bool connected() const { return Vertex(clock_) == cover_.graph().size(); }
  /// One cut vertex, or none.
  [[nodiscard]] const std::vector<Vertex>& cut() const { return cut_; }

 private:
  int explore(Vertex from) {
    int earliest = entered_[from] = ++clock_;
    // Nothing lies above the root, so only its second branch shows it to be a cut.
    int cut_off_branches = from == 0 ? -1 : 0;
    for (const Arc arc : cover_.need(from) == 0 ? cover_.held(from) : cover_.graph().arcs(from)) {
      if (cover_.state(arc) == EdgeState::banned) {
        continue;
      }
      if (entered_[arc.to] != 0) {
        earliest = std::min(earliest, entered_[arc.to]);
        continue;
      }
      const int branch_earliest = explore(arc.to);
      earliest = std::min(earliest, branch_earliest);
      cut_off_branches += branch_earliest >= entered_[from] ? 1 : 0;
    }
    if (cut_off_branches > 0) {
      cut_.assign(1, from);
    }
    return earliest;
  }

  const Cover& cover_;
  std::vector<int> entered_;
  std::vector<Vertex> cut_;
  int clock_ = 0;
};

struct Chain {
  Vertex far_end;
  Vertex vertices;
};

/// Follows the used edges from `end`, which has exactly one.
Chain chain_from(const Cover& cover, Vertex end) {
  const auto held = cover.held(end);
  Vertex previous = end;
  Chain chain{held[cover.state(held[0]) == EdgeState::used ? 0 : 1].to, 2};
  for (; cover.need(chain.far_end) == 0; ++chain.vertices) {
    const Vertex next = cover.onward(previous, chain.far_end).to;
    previous = chain.far_end;
    chain.far_end = next;
  }
  return chain;
}

}  // namespace

bool falls_apart(const Cover& cover, Argument& argument) {
  const CutFinder finder(cover);
  if (!finder.connected()) {
    argument.add(Rule::cut);
    return true;
  }
  if (!finder.cut().empty()) {
    argument.add(Rule::cut, finder.cut());
    return true;
  }
  return false;
}

bool ban_early_loops(Cover& cover, Argument& argument) {
  bool banned = false;
  for (Vertex end = 0; end < cover.graph().size(); ++end) {
    if (cover.need(end) != 1) {
      continue;
    }
    const Chain chain = chain_from(cover, end);
    for (const Arc arc : cover.graph().arcs(end)) {
      if (arc.to == chain.far_end && cover.is_open(arc) && chain.vertices < cover.graph().size()) {
        argument.add(Rule::assume, std::array{end, arc.to});
        argument.add(Rule::cut);
        cover.ban(end, arc);
        banned = true;
      }
    }
  }
  return banned;
}

}  // namespace knight::exact
