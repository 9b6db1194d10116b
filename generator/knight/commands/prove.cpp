#include <functional>
#include <memory>

#include "board/puzzle.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "commands/commands.hpp"
#include "commands/puzzle_options.hpp"

namespace knight::detail::commands {
namespace {

Proof prove_with_progress(const Puzzle& puzzle) {
  Progress progress("proving", square_count(puzzle));
  return prove(puzzle, {std::ref(progress)});
}

}  // namespace

CLI::App* add_prove(CLI::App& program) {
  const auto options = std::make_shared<PuzzleOptions>();
  CLI::App* const command =
      program.add_subcommand("prove", "Write a proof of what 'knight solve' answers");
  add_puzzle_options(*command, *options, limits::squares_to_prove);
  command->footer("Example:\n  knight prove 8x8 --holes A1,H8 > mutilated.proof");
  return command->callback([options] {
    print(
        prove_with_progress(read_puzzle(*options, limits::squares_to_prove, "knight prove")).text);
  });
}

}  // namespace knight::detail::commands
