// The checker's result in words, with the exit status that goes with it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "checker.hpp"

namespace knight::verify {

struct Verdict {
  int status = 0;  // 0 proved, 1 rejected, 2 no proof or past a limit.
  std::string text;
  Claim claim{};         // If proved.
  std::size_t line = 0;  // If not.
};

[[nodiscard]] Verdict verdict_on(std::string_view proof);

}  // namespace knight::verify
