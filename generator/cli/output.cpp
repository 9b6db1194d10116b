#include "cli/output.hpp"

#include <chrono>
#include <cstddef>
#include <cstdio>
#include <string>
#include <utility>

#include "cli/error.hpp"
#include "cli/platform.hpp"

namespace knight::detail {
namespace {

std::string unwritten;

Writer write_fully = [](std::FILE* stream, std::string_view text) {
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
};

void write_output(std::string_view text) {
  if (!write_fully(stdout, text)) {
    end_if_pipe_closed();
    throw_io_error("stdout", "write");
  }
}

}  // namespace

void write_with(Writer writer) { write_fully = writer; }

void print(std::string_view text) {
  constexpr std::size_t batch = 16384;
  if (unwritten.size() + text.size() > batch) {
    flush_output();
  }
  if (text.size() > batch) {
    write_output(text);
  } else {
    unwritten += text;
  }
}

void flush_output() { write_output(std::exchange(unwritten, {})); }

void flush_output_if_stale() {
  constexpr std::chrono::milliseconds patience{50};
  static std::chrono::steady_clock::time_point last_flush;
  if (const auto now = std::chrono::steady_clock::now(); now > last_flush + patience) {
    flush_output();
    last_flush = now;
  }
}

void flush_output_quietly() { write_fully(stdout, std::exchange(unwritten, {})); }

void print_message(std::string_view text) { write_fully(stderr, text); }

}  // namespace knight::detail
