// Stands in for the lookup's shortcut, to show that the program is whole without it.
#pragma once

namespace knight::detail {

struct Shortcut {
  template <typename... Arguments>
  void answer_known_lines(const Arguments&... /*arguments*/) {}
};

}  // namespace knight::detail
