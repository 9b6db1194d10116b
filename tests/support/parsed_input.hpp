// Everything that is made of judge input, in forms that can be compared.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/judge_reader.hpp"
#include "program/output.hpp"
#include "program/shortcut.hpp"

namespace knight::detail::test {

/// Gives a text in pieces of `next_size()` bytes.
class Pieces final : public judge::Source {
 public:
  explicit Pieces(
      std::string_view text, std::function<std::size_t()> next_size = [] { return SIZE_MAX; })
      : unread_(text), next_size_(std::move(next_size)) {}

  std::size_t read(char* buffer, std::size_t capacity) override {
    const std::size_t size = unread_.copy(buffer, std::min(capacity, next_size_()));
    unread_.remove_prefix(size);
    return size;
  }

 private:
  std::string_view unread_;
  std::function<std::size_t()> next_size_;
};

inline std::string complaint_of(const judge::Fault& fault) {
  return fault.kind == judge::Fault::none ? "" : judge::FaultText(fault).c_str();
}

struct ParsedInput {
  std::vector<std::pair<std::uint64_t, std::uint64_t>> cases;
  std::string complaint;

  bool operator==(const ParsedInput&) const = default;
};

/// What the grammar alone makes of `text`.
inline ParsedInput parse(std::string_view text) {
  ParsedInput parsed;
  Pieces source(text);
  judge::JudgeReader reader(source);
  reader.read_count();
  for (judge::Case board; reader.read_case(board);) {
    parsed.cases.emplace_back(board.rows, board.columns);
  }
  reader.read_rest();
  parsed.complaint = complaint_of(reader.fault());
  return parsed;
}

enum class Way { plain, with_shortcut };

/// The output and then the complaint.
inline std::string answers_to(Pieces source, Way way) {
  std::FILE* const file = std::tmpfile();
  Output output(fileno(file));
  judge::JudgeReader reader(source);
  const auto shortcut = std::make_unique<Shortcut>();
  const auto side = [](judge::Number size) { return size > max_side ? 0 : static_cast<int>(size); };
  reader.read_count();
  for (judge::Case board; reader.read_case(board);) {
    const Answer answer = lookup(side(board.rows), side(board.columns));
    if (answer.status == Status::out_of_range) {
      reader.refuse_case();
      break;
    }
    output.print(answer);
    if (way == Way::with_shortcut) {
      shortcut->answer_known_lines(answer, reader, output);
    }
  }
  reader.read_rest();
  output.flush();

  std::string printed(static_cast<std::size_t>(std::ftell(file)), '\0');
  std::rewind(file);
  printed.resize(std::fread(printed.data(), 1, printed.size(), file));
  std::fclose(file);
  return printed + complaint_of(reader.fault());
}

}  // namespace knight::detail::test
