#include <cstdint>
#include <memory>
#include <string>

#include "check_answers/random_cases.hpp"
#include "cli/error.hpp"
#include "cli/number.hpp"
#include "cli/output.hpp"
#include "commands/commands.hpp"
#include "notation/notation.hpp"

namespace knight::detail::commands {
namespace {

constexpr std::uint64_t max_count = 1'000'000'000;

struct CasesOptions {
  bool all = false;
  Typed count;
  std::string seed = "1";
};

void run_cases(const CasesOptions& options) {
  if (options.all) {
    print(judge_input(boards_up_to(judge_max_area)));
  } else if (options.count) {
    const std::uint64_t count = parse_number("--count", *options.count, 0, max_count);
    const std::uint64_t seed = parse_number("--seed", options.seed, 0, UINT64_MAX);
    check_answers::print_random_cases(count, seed);
  } else {
    throw Error("give --all or --count N; see --help");
  }
}

}  // namespace

CLI::App* add_cases(CLI::App& program) {
  const auto options = std::make_shared<CasesOptions>();
  CLI::App* const command = program.add_subcommand("cases", "Write judge input");
  command->add_flag("--all", options->all, "All 91 boards of the judge problem");
  command->add_option("--count", options->count, "N random boards, about half of them with a tour")
      ->option_text("N")
      ->excludes("--all");
  command->add_option("--seed", options->seed, "Chooses the random boards; 1 if absent")
      ->option_text("S")
      ->excludes("--all");
  command->footer("Example:\n  knight cases --count 1000 --seed 7 > cases.in");
  return command->callback([options] { run_cases(*options); });
}

}  // namespace knight::detail::commands
