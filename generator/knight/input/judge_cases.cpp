#include "input/judge_cases.hpp"

#include <map>

#include "cli/error.hpp"
#include "cli/output.hpp"
#include "input/source.hpp"
#include "judge/judge_parser.hpp"
#include "notation/notation.hpp"

namespace knight::detail {

CasesRead for_each_case(const std::string& path,
                        const std::function<void(Board, std::string_view)>& on_case) {
  const ByteSource source = open_source(path, "the number of boards, and then 'p q' for each");
  std::map<Board, std::string> answers;
  input::JudgeParser parser;
  const input::Position& at = parser.position();
  const auto take_case = [&] {
    if (at.rows > lettered_max_side || at.columns > lettered_max_side) {
      parser.refuse_board();
      return;
    }
    const Board board{static_cast<int>(at.rows), static_cast<int>(at.columns)};
    std::string& answer = answers[board];
    if (answer.empty()) {
      answer = answer_text(solve({board}).tour);
    }
    on_case(board, answer);
  };
  // After the last case, more on stdin may never come.
  const auto should_read = [&] { return path == "-" ? parser.wants_more() : !parser.is_settled(); };
  while (should_read()) {
    flush_output();  // Whoever sends the input may wait for the answers so far.
    const std::string_view bytes = source();
    for (const char byte : bytes) {
      if (parser.push(byte)) {
        take_case();
      }
    }
    if (bytes.empty() && parser.finish()) {
      take_case();
    }
  }
  const std::string complaint = source_name(path) + ": " + input::FaultText(at).c_str();
  if (at.failed()) {
    throw Error(complaint + (at.fault == input::Fault::board_refused ? ": sides go up to 26" : ""));
  }
  return {at.count, at.fault == input::Fault::surplus ? complaint : ""};
}

}  // namespace knight::detail
