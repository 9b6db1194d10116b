#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <vector>

#include "cli/platform.hpp"

namespace knight::detail {

void prepare_streams() {
  std::signal(SIGPIPE, SIG_DFL);  // The caller may have ignored it.
  std::signal(SIGXFSZ, SIG_IGN);
  std::setvbuf(stdout, nullptr, _IONBF, 0);
}

void end_if_pipe_closed() {}  // SIGPIPE has done it.

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool is_input_redirected() {
  struct stat input {};
  return fstat(STDIN_FILENO, &input) == 0 && !S_ISCHR(input.st_mode);
}

std::vector<int> ending_signals() { return {SIGINT, SIGTERM, SIGHUP, SIGQUIT}; }

}  // namespace knight::detail
