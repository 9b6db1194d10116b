#include "check_program/run/excerpt.hpp"

#include <fmt/format.h>

#include <utility>

#include "cli/error.hpp"

namespace knight::detail {
namespace {

constexpr std::size_t lines_at_each_end = 4;
constexpr std::size_t most_line_bytes = 200;

}  // namespace

void Excerpt::add(std::string_view bytes) {
  for (const char byte : bytes) {
    if (byte == '\n' || byte == '\r') {
      end_line();
    } else if (open_line_.size() <= most_line_bytes) {
      open_line_ += byte == '\t' ? ' ' : byte;
    }
  }
}

void Excerpt::end_line() {
  std::string line = std::exchange(open_line_, {});
  if (!line.erase(line.find_last_not_of(' ') + 1).empty()) {
    kept_.push_back(std::move(line));
  }
  if (kept_.size() > 2 * lines_at_each_end) {
    kept_.erase(kept_.begin() + lines_at_each_end);
    ++left_out_;
  }
}

std::vector<std::string> Excerpt::lines() const {
  Excerpt whole = *this;
  whole.end_line();
  std::vector<std::string> lines;
  for (const std::string& line : whole.kept_) {
    if (lines.size() == lines_at_each_end && whole.left_out_ > 0) {
      lines.push_back(fmt::format("[{} more]", whole.left_out_));
    }
    lines.push_back(printable(line, most_line_bytes));
  }
  return lines;
}

std::string quoted_lines(std::string_view heading, const std::vector<std::string>& lines) {
  std::string text = lines.empty() ? "" : fmt::format("{}\n", heading);
  for (const std::string& line : lines) {
    text += fmt::format("  | {}\n", line);
  }
  return text;
}

}  // namespace knight::detail
