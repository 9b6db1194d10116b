// knight: declares the command line and hands over to one subcommand.
#include <algorithm>
#include <functional>

#include "cli/commands.hpp"
#include "support/command_line.hpp"

namespace knight::cli {
namespace {

constexpr std::string_view subcommands = "solve, tour, prove, verify, cases or check; see --help";

class Program {
 public:
  Program() {
    app_.require_subcommand(0, 1);
    app_.footer("Example:\n  knight solve 8 8 --format board");
    add_solve();
    add_tour();
    add_prove();
    add_verify();
    add_cases();
    add_check();
  }

  int run(int argc, const char* const* argv) {
    try {
      if (argc > 1 && argv[1][0] != '-' && !actions_.contains(argv[1])) {
        throw Error(fmt::format("{} is not a subcommand: use {}", quote(argv[1]), subcommands));
      }
      if (!parse_command_line(app_, argc, argv)) {
        return exit_done;
      }
      arguments_.assign(argv + 1, argv + argc);
      if (std::ranges::count(arguments_, "++") != 0) {  // CLI11 drops it, as a subcommand's end.
        throw Error("'++' is not understood; write a file of that name as ./++");
      }
      if (chosen().empty()) {
        throw Error(fmt::format("give a subcommand: {}", subcommands));
      }
      return actions_.at(chosen())();
    } catch (const std::exception& error) {
      report(chosen().empty() ? "knight" : "knight " + chosen(), error.what());
      return chosen() == "check" ? exit_check_failed : exit_error;
    }
  }

 private:
  [[nodiscard]] std::string chosen() const {
    const auto commands = app_.get_subcommands();
    return commands.empty() ? "" : commands.front()->get_name();
  }

  CLI::App& add(const std::string& name, const std::string& description, const std::string& footer,
                std::function<int()> action) {
    actions_[name] = std::move(action);
    return *app_.add_subcommand(name, description)->footer(footer);
  }

  /// CLI11 would read an empty value into an optional as if it were absent.
  static CLI::Option* add_optional(CLI::App& command, const std::string& name,
                                   std::optional<std::string>& value,
                                   const std::string& description) {
    return command.add_option_function<std::string>(
        name, [&value](const std::string& text) { value = text; }, description);
  }

  static void add_lettered_board(CLI::App& command, std::string& rows, std::string& columns) {
    command.add_option("P", rows, "Rows, 1 to 26")->required()->type_name("N");
    command.add_option("Q", columns, "Columns, 1 to 26")->required()->type_name("N");
  }

  static void add_format(CLI::App& command, std::string& format, const std::string& limits = "") {
    command.add_option("--format", format, "path (the default), grid, board or svg" + limits)
        ->type_name("FORMAT");
  }

  void add_solve() {
    CLI::App& command =
        add("solve", "Print the first tour of a board, exactly",
            "Exits with 1 if there is no tour.\n\nExample:\n  knight solve 8 8 --start C4",
            [this] { return solve(solve_); });
    add_lettered_board(command, solve_.rows, solve_.columns);
    add_optional(command, "--start", solve_.start, "Start here: C4, or ROW,COLUMN from 1")
        ->type_name("SQUARE");
    add_format(command, solve_.format);
  }

  void add_tour() {
    CLI::App& command = add("tour", "Print a tour from any start on any board, fast",
                            "Exits with 1 if there is no tour.\n\nExample:\n  knight tour 19 "
                            "--start 12,6 --format grid",
                            [this] { return tour(tour_); });
    command.add_option("P", tour_.rows, "Rows, 1 to 1000000")->required()->type_name("N");
    add_optional(command, "Q", tour_.columns, "Columns; P if absent")->type_name("N");
    command
        .add_option("--start", tour_.start,
                    "C4, ROW,COLUMN from 1, or - to read row and column from stdin; A1 if absent")
        ->type_name("SQUARE");
    command.add_flag("--closed", tour_.closed, "End one move from the start");
    add_format(command, tour_.format, "; grid and board take up to 25000000 squares, svg 250000");
  }

  void add_prove() {
    CLI::App& command =
        add("prove", "Write a proof that a board's answer is right",
            "Example:\n  knight prove 8 8 > 8x8.proof", [this] { return prove(prove_); });
    add_lettered_board(command, prove_.rows, prove_.columns);
  }

  void add_verify() {
    CLI::App& command =
        add("verify", "Check proofs, or with none, prove the built-in tables",
            "Exits with 1 if a proof is rejected, and with 2 if a file is no proof.\n\n"
            "Example:\n  knight verify 8x8.proof",
            [this] {
              const std::vector<std::string> paths = proof_paths();
              return paths.empty() ? verify_tables() : verify_files(paths);
            });
    command.add_option("PROOF", "Proof files; - is stdin")
        ->expected(1, -1)
        ->allow_extra_args()
        ->type_name("FILE");
  }

  /// Taken as typed: CLI11 would read a name such as [a,b] as a list, and check other files.
  [[nodiscard]] std::vector<std::string> proof_paths() const {
    std::vector<std::string> paths(std::ranges::find(arguments_, "verify") + 1, arguments_.end());
    if (const auto mark = std::ranges::find(paths, "--"); mark != paths.end()) {
      paths.erase(mark);
    }
    return paths;
  }

  void add_cases() {
    CLI::App& command = add("cases", "Write judge input",
                            "Example:\n  knight cases --count 1000 --seed 7 > cases.in",
                            [this] { return cases(cases_); });
    CLI::Option* const all =
        command.add_flag("--all", cases_.all, "All 91 boards of the judge problem");
    add_optional(command, "--count", cases_.count,
                 "N random boards, about half of them with a tour")
        ->type_name("N")
        ->excludes(all);
    command.add_option("--seed", cases_.seed, "Chooses the random boards; 1 if absent")
        ->type_name("S")
        ->excludes(all);
  }

  void add_check() {
    CLI::App& command = add("check", "Judge a solution's output, and say what is wrong with it",
                            "Exits as a testlib checker does: 0 accepted, 1 wrong answer,\n"
                            "2 presentation error, 3 the check itself failed.\n\n"
                            "Example:\n  ./solution < cases.in | knight check cases.in -",
                            [this] { return check(check_); });
    command.add_option("INPUT", check_.input, "The judge input")->required()->type_name("FILE");
    command.add_option("OUTPUT", check_.output, "The output to judge; - is stdin")
        ->required()
        ->type_name("FILE");
    add_optional(command, "ANSWER", check_.answer, "The jury's output, which is checked too")
        ->type_name("FILE");
  }

  CLI::App app_{"Knight's tours: the first one with its proof, or any one fast.", "knight"};
  std::map<std::string, std::function<int()>> actions_;
  std::vector<std::string> arguments_;
  SolveArguments solve_;
  TourArguments tour_;
  ProveArguments prove_;
  CasesArguments cases_;
  CheckArguments check_;
};

}  // namespace
}  // namespace knight::cli

int main(int argc, char** argv) {
  // A closed pipe ends the run quietly, even if the caller ignores the signal.
  std::signal(SIGPIPE, SIG_DFL);
  try {
    return knight::cli::Program().run(argc, argv);
  } catch (const std::exception& error) {
    knight::report("knight", error.what());
    return knight::exit_error;
  }
}
