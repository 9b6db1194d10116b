// On macOS, waitid reports a stopped child although it is asked only for one that has ended. This
// program's own waitid makes Linux do the same.
#include <doctest/doctest.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check_program/run/run_program.hpp"

#ifdef __linux__
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's names are reserved
extern "C" int waitid(idtype_t type, id_t id, siginfo_t* info, int options) {
  return static_cast<int>(syscall(SYS_waitid, type, id, info, options | WSTOPPED, nullptr));
}
#endif

namespace knight::detail::test {

TEST_CASE("a program that is stopped has not crashed") {
  const ProgramRun run = run_program({{"sh", "-c", "kill -STOP $$"}, "", 0.3}, [] {});
  CHECK(run.end.kind == RunEnd::timed_out);
}

}  // namespace knight::detail::test
