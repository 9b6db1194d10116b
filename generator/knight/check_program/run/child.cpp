#include "check_program/run/child.hpp"

#include <fmt/format.h>

namespace knight::detail {

RunEnd end_with_status(int status) {
  if (status == 0) {
    return {};
  }
  const std::string words = fmt::format("exited with status {}", status);
  constexpr int not_found_by_cmd = 9009;
  if (status == 126 || status == 127 || status == not_found_by_cmd) {
    return {RunEnd::could_not_start, words + ", as a shell does that cannot run a command"};
  }
  if (const int signal = status - 128; signal > 0 && signal < 32) {
    return {RunEnd::crashed,
            fmt::format("{}, as a shell does whose command died of signal {}", words, signal)};
  }
  return {RunEnd::bad_status, words};
}

}  // namespace knight::detail
