#include "commands/commands.hpp"
#include "commands/puzzle_options.hpp"
#include "solver/proof_writer.hpp"
#include "support/output.hpp"
#include "verify/verdict.hpp"

namespace knight::commands {
namespace {

std::string prove_with_progress(const Puzzle& puzzle) {
  Progress progress("proving", square_count(puzzle));
  return write_proof(puzzle, showing(progress));
}

int run_prove(const Arguments& arguments) {
  const std::string proof = prove_with_progress(read_puzzle(arguments, "knight prove"));
  if (const verify::Verdict verdict = verify::verdict_on(proof); verdict.status != exit_done) {
    throw Error("no proof is written, since 'knight verify' would not take it: " + verdict.text);
  }
  print(proof);
  return exit_done;
}

}  // namespace

Command prove() {
  return {"knight prove", "Write a proof of what 'knight solve' answers", puzzle_parameters(),
          "Example:\n  knight prove 8x8 --holes A1,H8 > mutilated.proof", run_prove};
}

}  // namespace knight::commands
