// Why a path cannot be completed, in the three rules of docs/proofs.md.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "solver/graph.hpp"
#include "solver/mode.hpp"

namespace knight::detail::exact {

enum class Rule { count, cut, assume };

struct Step {
  Rule rule{};
  std::vector<Vertex> vertices;
};

/// Collects the steps when proving, and otherwise stays empty.
class Argument {
 public:
  explicit Argument(Mode mode) : mode_(mode) {}

  [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }

  void add(Rule rule, std::span<const Vertex> vertices = {}) {
    if (mode_ == Mode::proving) {
      steps_.push_back({rule, {vertices.begin(), vertices.end()}});
    }
  }
  void cut_back_to(std::size_t steps) { steps_.resize(steps); }

 private:
  Mode mode_;
  std::vector<Step> steps_;
};

}  // namespace knight::detail::exact
