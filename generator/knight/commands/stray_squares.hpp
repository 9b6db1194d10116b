// Squares typed in a hurry: without their option, or as two words.
#pragma once

#include "cli/command_line.hpp"

namespace knight::detail::commands {

/// For a command that has `--start`; call it once its other operands are declared. A square in
/// place of a side or after the last operand is then refused with the option that it lacks.
void explain_stray_squares(CLI::App& command);

}  // namespace knight::detail::commands
