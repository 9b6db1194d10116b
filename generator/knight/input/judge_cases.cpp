#include "input/judge_cases.hpp"

#include <cstddef>
#include <map>

#include "cli/error.hpp"
#include "cli/output.hpp"
#include "input/source.hpp"
#include "judge/judge_reader.hpp"
#include "notation/notation.hpp"

namespace knight::detail {
namespace {

class JudgeSource final : public judge::Source {
 public:
  explicit JudgeSource(const std::string& path)
      : filler_(open_source(path, "the number of boards, and then 'p q' for each")),
        is_stdin_(path == "-") {}

  std::size_t read(char* buffer, std::size_t capacity) override {
    flush_output();  // Whoever sends the input may wait for the answers so far.
    return is_closed_ ? 0 : filler_.read(buffer, capacity);
  }

  /// More on stdin may never come. A file is read to its end.
  void stop_waiting() override { is_closed_ = is_stdin_; }

 private:
  BufferFiller filler_;
  bool is_stdin_;
  bool is_closed_ = false;
};

}  // namespace

CasesRead for_each_case(const std::string& path,
                        const std::function<void(Board, std::string_view)>& on_case) {
  JudgeSource source(path);
  judge::JudgeReader reader(source);
  std::map<Board, std::string> answers;
  reader.read_count();
  for (judge::Case sides; reader.read_case(sides);) {
    if (sides.rows > lettered_max_side || sides.columns > lettered_max_side) {
      reader.refuse_case();
      break;
    }
    const Board board{static_cast<int>(sides.rows), static_cast<int>(sides.columns)};
    std::string& answer = answers[board];
    if (answer.empty()) {
      answer = answer_text(solve({board}).tour);
    }
    on_case(board, answer);
  }
  reader.read_rest();

  const judge::Fault& fault = reader.fault();
  if (fault.kind == judge::Fault::none) {
    return {reader.count(), ""};
  }
  const std::string complaint = source_name(path) + ": " + judge::FaultText(fault).c_str();
  if (fault.is_error()) {
    throw Error(complaint +
                (fault.kind == judge::Fault::board_refused ? ": sides go up to 26" : ""));
  }
  return {reader.count(), complaint};
}

}  // namespace knight::detail
