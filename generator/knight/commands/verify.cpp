#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "check_table/built_in_tables.hpp"
#include "check_table/listed_table.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "commands/commands.hpp"
#include "input/source.hpp"

namespace knight::detail::commands {
namespace {

struct VerifyOptions {
  std::vector<std::string> proofs;
  Typed table;
};

ProofCheck check_file(const std::string& path) try {
  const std::string text = read_up_to(open_source(path, "a proof"), limits::proof_bytes);
  Progress progress("checking the proof", text.size());
  ProofCheck check = check_proof(text, {std::ref(progress)}).value();
  check.text = source_name(path) + ": " + check.text;
  return check;
} catch (const Error& error) {
  return {.verdict = ProofCheck::Verdict::unreadable, .text = error.what()};
}

int verify_file(const std::string& path) {
  const ProofCheck check = check_file(path);
  if (check.verdict != ProofCheck::Verdict::proved) {
    report("knight verify", check.text);
    return check.verdict == ProofCheck::Verdict::rejected ? exit_no : exit_error;
  }
  print(check.text + "\n");
  flush_output();
  return exit_done;
}

int run_verify(const VerifyOptions& options) {
  if (options.table) {
    return audit::verify_listed_table(*options.table);
  }
  if (options.proofs.empty()) {
    return audit::verify_built_in_tables();
  }
  int worst = exit_done;
  for (const std::string& path : options.proofs) {
    worst = std::max(worst, verify_file(path));
  }
  return worst;
}

}  // namespace

CLI::App* add_verify(CLI::App& program, Ending& ending) {
  const auto options = std::make_shared<VerifyOptions>();
  CLI::App* const command =
      program.add_subcommand("verify", "Check proofs, your table, or else the built-in tables");
  CLI::Option* const proofs =
      command->add_option("PROOF", options->proofs, "Proof files; - is stdin");
  command
      ->add_option("--table", options->table,
                   "Prove your own table: lines of 'p q answer'; - is stdin")
      ->option_text("FILE")
      ->excludes(proofs);
  command->footer(
      "Exits with 1 if a proof or an entry is rejected, and with 2 if it is unreadable.\n\n"
      "Example:\n  knight verify 8x8.proof");
  return command->callback([options, &ending] { ending.status = run_verify(*options); });
}

}  // namespace knight::detail::commands
