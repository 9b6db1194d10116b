// What differs between operating systems.
#pragma once

#include <cstdio>
#include <vector>

namespace knight::detail {

/// Makes the standard streams pass bytes on at once and as they are, and a failed write return an
/// error.
void prepare_streams();

/// After a failed write: if a pipe's reader has gone, ends the run quietly, as SIGPIPE does.
void end_if_pipe_closed();

[[nodiscard]] bool is_terminal(std::FILE* stream);

/// Whether stdin is a pipe or a file, rather than a terminal or nothing.
[[nodiscard]] bool is_input_redirected();

/// The signals by which a person or a closing terminal ends a program.
[[nodiscard]] std::vector<int> ending_signals();

}  // namespace knight::detail
