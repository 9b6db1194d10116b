#include "solver/conflict.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "solver/tuning.hpp"

namespace knight::detail::exact {
namespace {

/// Bans can share a moment. The edge breaks the tie, so every standard library sorts alike.
std::pair<Moment, Edge> order_of(Fact fact) { return {fact.moment, fact.hop.arc.edge}; }

}  // namespace

Conflict ConflictAnalyser::analyse() {
  history_.catch_up();
  std::vector<Fact>& facts = conflict_.facts;
  std::vector<std::size_t>& steps = conflict_.steps;
  steps.push_back(state_.argument.steps().size() - 1);
  add_facts(explainer_.reasons_for_step(steps.back()));
  while (!facts.empty()) {
    const Fact latest = take_latest();
    if (facts.empty() || history_.level_of(facts.front()) < history_.level_of(latest)) {
      drop_implied_facts();
      facts.push_back(latest);
      break;
    }
    replace_by_reasons(latest);
  }
  std::ranges::sort(facts, std::greater{}, order_of);
  std::ranges::sort(steps);
  steps.erase(std::unique(steps.begin(), steps.end()), steps.end());
  for (const Edge edge : marked_) {
    marks_[edge] = Mark::unknown;
  }
  marked_.clear();
  return std::exchange(conflict_, {});
}

void ConflictAnalyser::add_facts(std::span<const Fact> facts) {
  for (const Fact fact : facts) {
    if (marks_[fact.hop.arc.edge] == Mark::unknown) {
      mark(fact, Mark::follows);
      conflict_.involved.push_back(fact);
      conflict_.facts.push_back(fact);
      std::ranges::push_heap(conflict_.facts, {}, order_of);
    }
  }
}

Fact ConflictAnalyser::take_latest() {
  std::ranges::pop_heap(conflict_.facts, {}, order_of);
  const Fact latest = conflict_.facts.back();
  conflict_.facts.pop_back();
  return latest;
}

void ConflictAnalyser::replace_by_reasons(Fact fact) {
  if (History::is_ban_at_full_vertex(fact)) {
    add_facts(explainer_.reasons_for_ban(fact));
    return;
  }
  // The facts of one step come in a row, and have the same reasons.
  const std::size_t step = history_.step_of(fact);
  if (step != conflict_.steps.back()) {
    conflict_.steps.push_back(step);
    add_facts(explainer_.reasons_for_step(step));
  }
}

void ConflictAnalyser::drop_implied_facts() {
  // Oldest first. The order of the heap would depend on the standard library.
  std::ranges::sort(conflict_.facts, {}, order_of);
  std::vector<Fact> needed;
  for (const Fact fact : conflict_.facts) {
    if (!is_implied(fact, tuning::most_depth_of_implication)) {
      needed.push_back(fact);
    }
  }
  conflict_.facts = std::move(needed);
}

/// Whether all its reasons follow from the clause. If so, its step is noted.
bool ConflictAnalyser::is_implied(Fact fact, int depth_left) {
  const auto all_follow = [this, depth_left](std::span<const Fact> explanation) {
    const std::vector<Fact> reasons(explanation.begin(), explanation.end());  // The span is lent.
    return std::ranges::all_of(reasons, [&](Fact reason) { return follows(reason, depth_left); });
  };
  if (History::is_ban_at_full_vertex(fact)) {
    return all_follow(explainer_.reasons_for_ban(fact));
  }
  // A count costs too much to explain. An edge that would close a loop is refuted in a proof by
  // assuming it. The checker assumes only an open edge, and later facts may have banned this one.
  const std::size_t step = history_.step_of(fact);
  const Rule rule = state_.argument.steps()[step].rule;
  if (rule != Rule::needs_all && rule != Rule::clause) {
    return false;
  }
  if (!all_follow(explainer_.reasons_for_step(step))) {
    return false;
  }
  conflict_.steps.push_back(step);
  return true;
}

bool ConflictAnalyser::follows(Fact fact, int depth_left) {
  if (marks_[fact.hop.arc.edge] == Mark::unknown) {
    const bool implied = depth_left > 0 && is_implied(fact, depth_left - 1);
    mark(fact, implied ? Mark::follows : Mark::does_not_follow);
  }
  return marks_[fact.hop.arc.edge] == Mark::follows;
}

void ConflictAnalyser::mark(Fact fact, Mark mark) {
  marks_[fact.hop.arc.edge] = mark;
  marked_.push_back(fact.hop.arc.edge);
}

}  // namespace knight::detail::exact
