// knight-lookup: answers judge input from the table. It uses libc alone, to start fast.
#include <stdio.h>
#include <string.h>

#include "io/descriptor.hpp"
#include "src/answerer.hpp"

namespace knight::detail {
namespace {

constexpr int exit_done = 0;
constexpr int exit_error = 2;

constexpr const char* help = R"(Answer "A Knight's Journey" (POJ 2488) from a table.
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

/// The length of the UTF-8 character that `bytes` begin with; 0 for a control or a stray byte.
[[gnu::cold]] size_t printable_size(const unsigned char* bytes) {
  const unsigned lead = bytes[0];
  if (lead < 0xC2 || lead > 0xF4) {
    return lead >= ' ' && lead <= '~' ? 1 : 0;
  }
  const size_t size = lead < 0xE0 ? 2 : 3 + (lead >> 4 & 1);
  // Below these, the second byte would make a C1 control or an overlong form.
  const unsigned least = lead == 0xF0 ? 0x90 : 0xA0;
  bool valid = bytes[1] >= least || (lead != 0xC2 && lead != 0xE0 && lead != 0xF0);
  for (size_t at = 1; valid && at < size; ++at) {
    valid = (bytes[at] & 0xC0) == 0x80;
  }
  return valid ? size : 0;
}

/// Reports "BEFORE NAME AFTER MORE", with the name cut short and its control characters escaped.
[[gnu::cold]] int fail(const char* before, const char* name, const char* after, const char* more) {
  constexpr size_t most_shown = 200;
  char shown[4 * most_shown + 1] = "";
  const auto* const bytes = reinterpret_cast<const unsigned char*>(name);
  size_t at = 0;
  for (size_t size = 0, printable_end = 0;
       bytes[at] != 0 && (at < most_shown || at < printable_end); ++at) {
    printable_end = at < printable_end ? printable_end : at + printable_size(bytes + at);
    size += static_cast<size_t>(
        snprintf(shown + size, 5, at < printable_end ? "%c" : "\\x%02X", bytes[at]));
  }
  fprintf(stderr, "knight-lookup: %s%s%s%s%s\n", before, shown, bytes[at] == 0 ? "" : "...", after,
          more);
  return exit_error;
}

[[gnu::cold]] int fail_write(int error) {
  return fail("", "stdout", ": cannot write: ", strerror(error));
}

[[gnu::cold]] void report_input(const char* source, const input::Position& at) {
  char text[sizeof(input::FaultText) + 128];
  const char* const remedy =
      at.rows <= 26 && at.columns <= 26
          ? "; use 'knight solve --input FILE'"
          : " and sides of 26; 'knight solve' takes 1000000 squares, 'knight tour' far more";
  snprintf(text, sizeof text,
           at.fault == input::Fault::board_refused ? "%s: the table ends at %d squares%s" : "%s",
           input::FaultText(at).c_str(), max_area, remedy);
  fail("", source, ": ", text);
}

[[gnu::cold]] int print(const char* text) {
  return write_all(STDOUT_FILENO, text, strlen(text)) ? exit_done : fail_write(errno);
}

int answer_all(int file, const char* source) {
  static KnownLines known;  // Static, so that the system clears only the pages that are used.
  int write_error = 0;
  Answerer answerer(known, [&write_error](const char* text, size_t size) {
    write_error = write_error != 0 || write_all(STDOUT_FILENO, text, size) ? write_error : errno;
  });
  const input::JudgeParser& parser = answerer.parser();

  char buffer[64 * 1024];
  // Later lines deserve their warning even if the last case's line ends with the buffer.
  for (ssize_t size = 0; parser.wants_more() ||
                         (size == sizeof buffer && !parser.is_settled() && has_arrived(file));) {
    size = read_some(file, buffer, sizeof buffer);
    if (size < 0) {
      return fail("", source, ": cannot read: ", strerror(errno));
    }
    answerer.feed(buffer, buffer + size);
    if (write_error != 0) {
      return fail_write(write_error);
    }
  }
  if (parser.position().fault != input::Fault::none) {
    report_input(source, parser.position());
  }
  return parser.position().failed() ? exit_error : exit_done;
}

int run(int argc, char** argv) {
  const char* path = nullptr;
  bool options_ended = false;
  for (int i = 1; i < argc; ++i) {
    const char* const argument = argv[i];
    if (options_ended || argument[0] != '-' || argument[1] == '\0') {
      if (path != nullptr) {
        return fail("only one FILE is read, so there is no use for '", argument, "'",
                    "; see --help");
      }
      path = argument;
    } else if (strcmp(argument, "--") == 0) {
      options_ended = true;
    } else if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
      return print(help);
    } else if (strcmp(argument, "--version") == 0) {
      return print("knight-lookup " KNIGHT_VERSION "\n");
    } else {
      return fail("unknown option '", argument, "'", "; see --help");
    }
  }
  if (path == nullptr || strcmp(path, "-") == 0) {
    if (isatty(STDIN_FILENO) != 0) {
      fprintf(stderr, "Type the number of boards, and then 'p q' for each; %s ends it.\n",
              end_of_input_keys);
    }
    return answer_all(STDIN_FILENO, "stdin");
  }
  const int file = open(path, O_RDONLY);
  return file < 0 ? fail("", path, ": cannot open: ", strerror(errno)) : answer_all(file, path);
}

}  // namespace
}  // namespace knight::detail

int main(int argc, char** argv) {
  knight::detail::prepare_descriptors();
  return knight::detail::run(argc, argv);
}
