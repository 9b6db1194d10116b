#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "check_table/built_in_tables.hpp"
#include "check_table/listed_table.hpp"
#include "cli/output.hpp"
#include "cli/platform.hpp"
#include "cli/progress.hpp"
#include "commands/commands.hpp"
#include "input/source.hpp"

namespace knight::detail::commands {
namespace {

struct VerifyOptions {
  std::vector<std::string> proofs;
  bool built_in = false;
  Typed table;
  bool partial = false;
};

ProofCheck check_file(const std::string& path) try {
  const std::string text = read_up_to(open_source(path, "a proof"), limits::proof_bytes);
  Progress progress("checking the proof", text.size());
  ProofCheck check = check_proof(text, {std::ref(progress)}).value();
  check.text = source_name(path) + ": " + check.text;
  if (check.verdict == ProofCheck::Verdict::unreadable && check.line == 1) {
    check.text += "; a table is given with --table";
  }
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
    return verify_listed_table(*options.table, options.partial);
  }
  if (options.proofs.empty()) {
    // Reading would not tell: whatever writes the proof may be slow, or may have failed.
    if (!options.built_in && is_input_redirected()) {
      throw Error(
          "stdin is a pipe or a file, so say what to check: - for a proof on stdin, or --built-in "
          "for the built-in tables");
    }
    return verify_built_in_tables();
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
      program.add_subcommand("verify", "Check proofs, your table, or the built-in tables");
  CLI::Option* const proofs =
      command->add_option("PROOF", options->proofs, "Proof files; - is stdin");
  CLI::Option* const table =
      command
          ->add_option("--table", options->table,
                       "Prove your own table: lines of 'p q answer'; - is stdin")
          ->option_text("FILE")
          ->excludes(proofs);
  command->add_flag("--partial", options->partial, "Check only the boards that your table lists")
      ->needs(table);
  command
      ->add_flag("--built-in", options->built_in,
                 "Prove the tables that are compiled in; the default if\nstdin is a terminal or "
                 "the null device")
      ->excludes(proofs)
      ->excludes(table);
  command->footer(
      "Exits with 1 if a proof or an entry is rejected or a table lacks a tour, and\nwith 2 if a "
      "file is unreadable.\n\n"
      "Example:\n  knight verify 8x8.proof");
  return command->callback([options, &ending] { ending.status = run_verify(*options); });
}

}  // namespace knight::detail::commands
