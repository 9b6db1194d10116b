// The command line of knight-lookup.
#pragma once

#include <stdlib.h>
#include <string.h>

#include "io/descriptor.hpp"
#include "program/messages.hpp"

namespace knight::detail {

inline constexpr const char* help = R"(Answer "A Knight's Journey" (POJ 2488) from a table.
Usage: knight-lookup [FILE]

Reads a count and then that many boards 'p q' from FILE, or from stdin if FILE
is - or absent. Prints the first tour of each board, or 'impossible'.

Options:
  -h, --help  Print this help and exit
  --version   Print the version and exit

Exits with 2 on bad usage, bad input or failed I/O.

Example:
  printf '1\n4 3\n' | knight-lookup
)";

[[noreturn]] inline void print_and_exit(const char* text) {
  if (!write_all(STDOUT_FILENO, text, strlen(text))) {
    fail_io("stdout", "write");
  }
  exit(exit_done);
}

/// The file to read, or - for stdin. An option, or a mistake, ends the program.
inline const char* input_path(int argc, char** argv) {
  const char* path = nullptr;
  bool options_ended = false;
  for (int i = 1; i < argc; ++i) {
    const char* const argument = argv[i];
    if (options_ended || argument[0] != '-' || argument[1] == '\0') {
      if (path != nullptr) {
        fail_usage("only one FILE is read, so there is no use for", argument);
      }
      path = argument;
    } else if (strcmp(argument, "--") == 0) {
      options_ended = true;
    } else if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
      print_and_exit(help);
    } else if (strcmp(argument, "--version") == 0) {
      print_and_exit("knight-lookup " KNIGHT_VERSION "\n");
    } else {
      fail_usage("unknown option", argument);
    }
  }
  return path == nullptr ? "-" : path;
}

}  // namespace knight::detail
