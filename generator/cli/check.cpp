#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "board/notation.hpp"
#include "check/judge.hpp"
#include "cli/commands.hpp"
#include "input/judge_parser.hpp"
#include "search/exact_dfs.hpp"
#include "support/error.hpp"
#include "support/input_file.hpp"
#include "support/output.hpp"

namespace knight::cli {
namespace {

constexpr int exit_wrong_answer = 1;
constexpr int exit_presentation_error = 2;

struct JudgedFile {
  explicit JudgedFile(const std::string& path)
      : file(path), judge([this] { return file.read(); }) {}

  InputFile file;
  check::Judge judge;
};

/// Calls `on_case` with each board of the judge input and its right answer; returns their number.
std::uint64_t for_each_case(InputFile& file,
                            const std::function<void(Board, std::string_view)>& on_case) {
  std::map<Board, std::string> answers;
  input::JudgeParser parser([&](std::uint64_t rows, std::uint64_t columns) {
    if (rows > lettered_max_side || columns > lettered_max_side) {
      return false;
    }
    const Board board{static_cast<int>(rows), static_cast<int>(columns)};
    std::string& answer = answers[board];
    if (answer.empty()) {
      answer = answer_text(exact::first_tour(board));
    }
    on_case(board, answer);
    return true;
  });
  while (!parser.is_settled()) {
    if (const std::string_view bytes = file.read(); bytes.empty()) {
      parser.finish();
    } else {
      parser.feed(bytes.data(), bytes.size());
    }
  }
  const std::string place = fmt::format("{}: line {}: ", file.name(), parser.position().line);
  if (parser.fault() != input::Fault::none) {
    throw Error(place + input::FaultText(parser.fault(), parser.position()).c_str() +
                (parser.fault() == input::Fault::board_refused ? ": sides go up to 26" : ""));
  }
  if (parser.has_surplus()) {
    report("knight check", place + input::surplus_warning);
  }
  return parser.position().count;
}

void print_faults(std::string_view verdict, const check::Faults& faults, bool gave_up) {
  std::string text;
  for (const std::string& fault : faults.shown) {
    text += fmt::format("{}: {}\n", verdict, fault);
  }
  if (faults.count > faults.shown.size()) {
    text += fmt::format("and {} more, {} {}\n", faults.count - faults.shown.size(), faults.count,
                        gave_up ? "so far; the rest was not read" : "in all");
  }
  print(text);
}

}  // namespace

int check(const CheckArguments& arguments) {
  if (std::ranges::count(
          std::array{arguments.input, arguments.output, arguments.answer.value_or("")}, "-") > 1) {
    throw Error("only one of INPUT, OUTPUT and ANSWER can be - (stdin)");
  }
  InputFile input(arguments.input);
  JudgedFile output(arguments.output);
  std::optional<JudgedFile> jury;
  if (arguments.answer) {
    jury.emplace(*arguments.answer);
  }

  const std::uint64_t count = for_each_case(input, [&](Board board, std::string_view right) {
    output.judge.expect(board, right);
    if (jury) {
      jury->judge.expect(board, right);
    }
  });
  output.judge.finish();
  if (jury) {
    jury->judge.finish();
    if (const check::Faults& faults = jury->judge.wrong(); faults.count > 0) {
      throw Error(fmt::format("{}: the ANSWER file is itself wrong: {}", jury->file.name(),
                              faults.shown.front()));
    }
  }

  if (output.judge.wrong().count > 0) {
    print_faults("wrong answer", output.judge.wrong(), output.judge.gave_up());
    return exit_wrong_answer;
  }
  if (output.judge.presentation().count > 0) {
    print_faults("presentation error", output.judge.presentation(), output.judge.gave_up());
    return exit_presentation_error;
  }
  print(fmt::format("accepted: {} {}\n", count, count == 1 ? "scenario" : "scenarios"));
  return exit_done;
}

}  // namespace knight::cli
