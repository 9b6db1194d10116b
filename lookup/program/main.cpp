// knight-lookup: answers judge input from the table. It uses libc alone, to start fast.
#include <knight/lookup.hpp>

#include "io/descriptor.hpp"
#include "judge/judge_reader.hpp"
#include "program/arguments.hpp"
#include "program/input_file.hpp"
#include "program/messages.hpp"
#include "program/output.hpp"
#include "program/shortcut.hpp"

using namespace knight;
using namespace knight::detail;

namespace {

Answer look_up(judge::Case board) {
  if (board.rows > max_side || board.columns > max_side) {  // It may not even fit an int.
    return {Status::out_of_range, "", 0};
  }
  return lookup(static_cast<int>(board.rows), static_cast<int>(board.columns));
}

}  // namespace

int main(int argc, char** argv) {
  prepare_descriptors();
  Output output(STDOUT_FILENO);
  InputFile input(input_path(argc, argv), output);
  judge::JudgeReader reader(input);
  static Shortcut shortcut;  // Static, so that the system clears only the pages that are used.

  reader.read_count();
  for (judge::Case board; reader.read_case(board);) {
    const Answer answer = look_up(board);
    if (answer.status == Status::out_of_range) {
      reader.refuse_case();
      break;
    }
    output.print(answer);
    shortcut.answer_known_lines(answer, reader, output);
  }
  reader.read_rest();

  output.flush();
  if (reader.fault().kind != judge::Fault::none) {
    report(input.name(), reader.fault());
  }
  return reader.fault().is_error() ? exit_error : exit_done;
}
