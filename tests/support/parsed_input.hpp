// Everything that the judge parser makes of a text, in a form that can be compared.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "input/judge_parser.hpp"

namespace knight::test {

struct ParsedInput {
  std::vector<std::pair<std::uint64_t, std::uint64_t>> cases;
  /// "LINE: cause", "LINE: surplus", or empty.
  std::string complaint;

  bool operator==(const ParsedInput&) const = default;
};

/// Feeds `text` in pieces of `next_size()` bytes. Sides above 90 are refused.
template <typename NextSize>
ParsedInput parse_in_pieces(std::string_view text, NextSize next_size) {
  ParsedInput parsed;
  input::JudgeParser parser([&parsed](std::uint64_t rows, std::uint64_t columns) {
    if (rows > 90 || columns > 90) {
      return false;
    }
    parsed.cases.emplace_back(rows, columns);
    return true;
  });
  while (!text.empty()) {
    // A copy of the exact size lets AddressSanitizer see any read past the piece.
    const std::string_view front = text.substr(0, next_size());
    const std::vector<char> piece(front.begin(), front.end());
    parser.feed(piece.data(), piece.size());
    text.remove_prefix(piece.size());
  }
  parser.finish();
  const std::string line = std::to_string(parser.position().line) + ": ";
  if (parser.fault() != input::Fault::none) {
    parsed.complaint = line + input::FaultText(parser.fault(), parser.position()).c_str();
  } else if (parser.has_surplus()) {
    parsed.complaint = line + "surplus";
  }
  return parsed;
}

inline ParsedInput parse_whole(std::string_view text) {
  return parse_in_pieces(text, [] { return std::string_view::npos; });
}

/// Single bytes are too few for the fast path, so this is the general parser alone.
inline ParsedInput parse_bytewise(std::string_view text) {
  return parse_in_pieces(text, [] { return std::size_t{1}; });
}

}  // namespace knight::test
