// The constants that steer the solver. They change its speed and the length of its proofs, and
// never an answer. All are whole numbers, since floating point rounds differently on some
// processors.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace knight::detail::exact::tuning {

// Effort, in edges visited.

/// Well under a millisecond of work, so a caller can stop a run promptly.
inline constexpr std::uint64_t effort_between_questions = 20'000;
/// A pass between tests costs several edges a vertex. It waits until failed tests have cost more.
inline constexpr std::uint64_t waste_a_vertex_before_pass = 64;

// Repairing and merging.

/// Most repairs take a few edges. A longer one is cheaper when it is searched from both its ends.
inline constexpr std::size_t most_edges_in_nearby_repair = 64;
/// One exit is enough to branch on, so a long walk round a loop for more would not pay.
inline constexpr std::size_t most_vertices_after_first_exit = 64;
/// To find a vertex's loop, reading a short way up its tree is cheaper than splaying.
inline constexpr int most_steps_before_splaying = 16;

/// Where a deduction puts its effort.
struct Tactics {
  /// Whether to look for a cover before anything is forced.
  bool counts_first = false;
  /// A pass waits until local work has visited this many edges for each missing one.
  std::uint64_t work_before_pass = 0;
  /// How many exits of a loop to try to merge it by.
  std::size_t exits = 0;
  /// How many edges the search for a cycle through one exit may visit.
  std::size_t edges_an_exit = 0;
  /// How many edges a repair may visit under an assumption.
  std::uint64_t repair_limit = UINT64_MAX;
};

// Branching.

/// Most tests end with a tour, and near the head. A pass costs about as much as the work before it.
inline constexpr Tactics branching_tactics{
    .work_before_pass = 16, .exits = 16, .edges_an_exit = 256, .repair_limit = 20'000};
/// A count alone makes the shortest argument, and a pass before each assumption saves many.
inline constexpr Tactics proving_tactics{.counts_first = true,
                                         .work_before_pass = 0,
                                         .exits = branching_tactics.exits,
                                         .edges_an_exit = branching_tactics.edges_an_exit,
                                         .repair_limit = branching_tactics.repair_limit};
/// How many assumptions may fail in each attempt. One bad early assumption can cost more than
/// starting again, so there are two. Nearly all tests end within them.
inline constexpr std::array<std::size_t, 2> failures_in_attempts{8, 16};
/// A solver that has spent this much for each missing edge, and has had a failure, branches no
/// further: the learner's passes would have been cheaper. A prover goes on, to need no lemma.
inline constexpr std::uint64_t branching_effort_a_missing_edge = 32;

// Learning.

/// A hard test mostly meets contradictions, which passes find and merging does not.
inline constexpr Tactics learning_tactics{.work_before_pass = 2, .exits = 6, .edges_an_exit = 256};
/// A restart drops the assumptions that were made before the narrow place was known.
inline constexpr std::size_t conflicts_between_restarts = 25;
/// Each conflict adds one part in so many more activity than the last, so older ones fade.
inline constexpr std::uint64_t conflicts_remembered = 50;
/// How far back to look for the reasons of a condition that the others may imply. It bounds the
/// recursion.
inline constexpr int most_depth_of_implication = 20;
/// With more clauses than this, the longer half is dropped: they cost time and seldom apply.
inline constexpr std::size_t most_clauses_at_first = 2000;
/// That bound then grows by one part in so many, so that every test ends.
inline constexpr std::size_t clause_bound_grows_by_one_in = 10;

}  // namespace knight::detail::exact::tuning
