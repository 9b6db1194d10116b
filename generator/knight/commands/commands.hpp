// The subcommands of `knight`. Each file declares one, and binds its options to a struct.
#pragma once

#include "cli/command_line.hpp"

namespace knight::detail::commands {

CLI::App* add_cases(CLI::App& program);
CLI::App* add_check(CLI::App& program, Ending& ending);
CLI::App* add_count(CLI::App& program);
CLI::App* add_prove(CLI::App& program);
CLI::App* add_show(CLI::App& program, Ending& ending);
CLI::App* add_solve(CLI::App& program, Ending& ending);
CLI::App* add_test(CLI::App& program, Ending& ending);
CLI::App* add_tour(CLI::App& program, Ending& ending);
CLI::App* add_verify(CLI::App& program, Ending& ending);

}  // namespace knight::detail::commands
