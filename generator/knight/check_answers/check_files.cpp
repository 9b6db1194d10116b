#include "check_answers/check_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "cli/words.hpp"
#include "input/judge_cases.hpp"
#include "input/source.hpp"

namespace knight::detail::check_answers {
namespace {

ByteSource open_output(const std::string& path) try {
  return open_source(path, "the output to judge");
} catch (const Error& error) {
  throw CannotOpenOutput(error.what());
}

}  // namespace

CheckResult check_files(const FilesToCheck& files) {
  const std::array paths{files.input, files.output, files.answer.value_or("")};
  if (std::ranges::count(paths, "-") > 1) {
    throw Error("only one of INPUT, OUTPUT and ANSWER can be - (stdin)");
  }
  Grader output(open_output(files.output));
  std::optional<Grader> jury;
  if (files.answer) {
    jury.emplace(open_source(*files.answer, "the jury's output"));
  }
  const CasesRead read = for_each_case(files.input, [&](Board board, std::string_view right) {
    output.expect(board, right);
    if (jury) {
      jury->expect(board, right);
    }
  });
  output.finish();
  if (jury) {
    jury->finish();
    if (jury->grade() == Grade::wrong_answer) {
      throw Error(fmt::format("{}: the ANSWER file is itself wrong: {}", source_name(*files.answer),
                              jury->faults()[0]));
    }
  }
  std::vector<std::string> lines = output.faults();
  if (output.grade() == Grade::accepted) {
    lines = {counted(read.count, "scenario")};
  } else if (output.ended_early()) {
    lines.back() += "; a crash loses buffered output, and 'knight test' finds the board";
  }
  return {output.grade(), lines, read.warning};
}

}  // namespace knight::detail::check_answers
