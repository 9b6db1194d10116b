// The choices that a run is made with. None changes an answer.
#pragma once

namespace knight::detail::exact {

/// What a run is for.
enum class Mode {
  /// Works near the head if it can, and keeps what follows from the path from test to test.
  solving,
  /// Records an argument for each failed test. It must stand alone, so nothing is kept from test
  /// to test.
  proving
};

/// How a test searches.
enum class Search {
  /// Plain branching, which is cheaper, and clause learning only if that fails.
  branch_then_learn,
  /// For checking the learner on puzzles that are small enough to know all their tours.
  learn_only
};

}  // namespace knight::detail::exact
