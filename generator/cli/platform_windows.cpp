#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <vector>

#include "cli/platform.hpp"

namespace knight::detail {

void prepare_streams() {
  for (std::FILE* const stream : {stdin, stdout, stderr}) {
    _setmode(_fileno(stream), _O_BINARY);
  }
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  std::setvbuf(stderr, nullptr, _IONBF, 0);
}

void end_if_pipe_closed() {
  constexpr int status_of_sigpipe = 141;  // As a POSIX shell reports it.
  if (GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE) {
    std::_Exit(status_of_sigpipe);
  }
}

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;  // _isatty would say yes to NUL too.
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as an integer
  return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &mode) != 0;
}

bool is_input_redirected() {
  const DWORD type = GetFileType(GetStdHandle(STD_INPUT_HANDLE));
  return type == FILE_TYPE_PIPE || type == FILE_TYPE_DISK;
}

std::vector<int> ending_signals() { return {SIGINT, SIGTERM, SIGBREAK}; }

}  // namespace knight::detail
