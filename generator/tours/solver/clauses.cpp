#include "solver/clauses.hpp"

#include <algorithm>
#include <cassert>
#include <initializer_list>
#include <utility>

namespace knight::detail::exact {

Clauses::Clauses(const Graph& graph, Decisions& decisions, Argument& argument, Effort& effort)
    : graph_(graph),
      decisions_(decisions),
      argument_(argument),
      effort_(effort),
      watchers_(graph.edge_count()) {}

void Clauses::learn(Clause clause) {
  const std::size_t number = clauses_.size();
  clauses_.push_back(std::move(clause));
  if (clauses_[number].size() > 1) {
    watch(number);
  }
  [[maybe_unused]] const bool was_open = make_first_fail(number);
  assert(was_open);
}

bool Clauses::propagate() {
  if (watched_.empty()) {
    propagated_ = decisions_.trail().size();
  }
  for (; propagated_ < decisions_.trail().size(); ++propagated_) {
    if (!propagate_decision(propagated_)) {
      return false;
    }
  }
  return true;
}

bool Clauses::propagate_decision(std::size_t place) {
  const Hop hop = decisions_.trail()[place];
  if (!visit_watchers({hop, decisions_.is_used(hop.arc)})) {
    return false;
  }
  return std::ranges::all_of(std::array{hop.from, hop.arc.to}, [this, place](Vertex end) {
    const bool is_filled_by_it = decisions_.need(end) == 0 && decisions_.filled_at(end) == place;
    return !is_filled_by_it || propagate_bans_at(end);
  });
}

/// The bans at a full vertex are not on the trail.
bool Clauses::propagate_bans_at(Vertex full) {
  effort_.spend(graph_.arcs(full).size());
  return std::ranges::all_of(graph_.arcs(full), [this, full](Arc arc) {
    return decisions_.is_on_trail(arc) || visit_watchers({{full, arc}, false});
  });
}

/// `met` has come to hold. False on a contradiction.
bool Clauses::visit_watchers(Condition met) {
  if (watchers_.find(met.hop.arc.edge) == nullptr) {
    return true;
  }
  Numbers& watchers = watchers_of(met);
  effort_.spend(watchers.size());
  // From the back, so that the last can take the place of one that leaves.
  for (std::size_t left = watchers.size(); left > 0; --left) {
    const std::size_t number = watchers[left - 1];
    Clause& clause = clauses_[number];
    if (clause[0].hop.arc.edge == met.hop.arc.edge) {
      std::swap(clause[0], clause[1]);
    }
    if (decisions_.holds(opposite(clause[0]))) {
      continue;
    }
    if (watch_another(number)) {
      watchers[left - 1] = watchers.back();
      watchers.pop_back();
    } else if (!make_first_fail(number)) {
      return false;
    }
  }
  return true;
}

/// Puts a later condition that does not hold in place of the second, if there is one.
bool Clauses::watch_another(std::size_t number) {
  Clause& clause = clauses_[number];
  for (std::size_t i = 2; i < clause.size(); ++i) {
    if (!decisions_.holds(clause[i])) {
      std::swap(clause[1], clause[i]);
      watchers_of(clause[1]).push_back(number);
      return true;
    }
  }
  return false;
}

/// All the other conditions hold. False if this one does too.
bool Clauses::make_first_fail(std::size_t number) {
  const Condition first = clauses_[number].front();
  argument_.add({.rule = Rule::clause, .clause = number});
  if (decisions_.holds(first)) {
    return false;
  }
  if (first.is_used) {
    decisions_.ban(first.hop);
  } else {
    decisions_.use(first.hop);
  }
  return true;
}

void Clauses::tidy() {
  Numbers kept = unwatch_all();
  for (const std::size_t number : kept) {
    drop_settled_conditions(clauses_[number]);
  }
  std::erase_if(kept, [this](std::size_t number) { return clauses_[number].empty(); });
  if (kept.size() > most_clauses_) {
    std::ranges::stable_sort(kept, {}, [this](std::size_t at) { return clauses_[at].size(); });
    const std::size_t shorter_half = kept.size() / 2;
    while (kept.size() > shorter_half) {
      clauses_[kept.back()] = Clause();
      kept.pop_back();
    }
    most_clauses_ += most_clauses_ / tuning::clause_bound_grows_by_one_in;
  }
  for (const std::size_t number : kept) {
    watch(number);
  }
}

/// Empties a clause that is left with nothing to watch.
void Clauses::drop_settled_conditions(Clause& clause) {
  effort_.spend(clause.size());
  std::erase_if(clause, [this](Condition condition) { return decisions_.holds(condition); });
  const bool has_failed = std::ranges::any_of(
      clause, [this](Condition condition) { return decisions_.holds(opposite(condition)); });
  if (has_failed || clause.size() < 2) {
    clause = Clause();
  }
}

void Clauses::forget() {
  static_cast<void>(unwatch_all());
  clauses_.clear();
  most_clauses_ = tuning::most_clauses_at_first;
}

Clauses::Numbers& Clauses::watchers_of(Condition condition) {
  return watchers_[condition.hop.arc.edge][condition.is_used ? 1 : 0];
}

void Clauses::watch(std::size_t number) {
  watchers_of(clauses_[number][0]).push_back(number);
  watchers_of(clauses_[number][1]).push_back(number);
  watched_.push_back(number);
}

/// Returns those that were watched.
Clauses::Numbers Clauses::unwatch_all() {
  for (const std::size_t number : watched_) {
    watchers_of(clauses_[number][0]).clear();
    watchers_of(clauses_[number][1]).clear();
  }
  return std::exchange(watched_, {});
}

}  // namespace knight::detail::exact
