// A sparse set: every operation costs what it touches, however large the board is.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/graph.hpp"

namespace knight::detail::exact {

class VertexSet {
 public:
  explicit VertexSet(Vertex graph_size) : present_(graph_size), members_(graph_size) {}

  /// In the order of their insertion.
  [[nodiscard]] std::span<const Vertex> members() const { return {members_.data(), size_}; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool contains(Vertex vertex) const { return present_[vertex] != 0; }

  /// Does nothing if it is a member already.
  void insert(Vertex vertex) {
    if (!contains(vertex)) {
      present_[vertex] = 1;
      members_[size_] = vertex;
      ++size_;
    }
  }

  Vertex take_newest() {
    --size_;
    present_[members_[size_]] = 0;
    return members_[size_];
  }

  void clear() {
    for (const Vertex member : members()) {
      present_[member] = 0;
    }
    size_ = 0;
  }

 private:
  std::vector<std::uint16_t> present_;  // A byte could alias anything, which slows the callers.
  std::vector<Vertex> members_;
  std::size_t size_ = 0;
};

}  // namespace knight::detail::exact
