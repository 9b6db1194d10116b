#pragma once

namespace knight::detail::exact {

/// What a run is for. The answers are the same in both modes.
enum class Mode {
  /// Works near the head if it can, and keeps what follows from the path from test to test.
  solving,
  /// Records an argument for each failed test. It must stand alone, so nothing is kept from test
  /// to test; and it should be short, so the whole board is read before each assumption.
  proving
};

}  // namespace knight::detail::exact
