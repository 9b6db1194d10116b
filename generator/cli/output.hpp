// Writing that notices failure, and waits for a pipe that does not block. fmt::print does neither.
#pragma once

#include <string_view>

namespace knight::detail {

/// To stdout; both throw Error. `run` flushes at the end; flush before a message that comes after.
void print(std::string_view text);
void flush_output();
void flush_output_quietly();

/// For a long job to call often, so that what it has printed does not wait for what is yet to come.
void flush_output_if_stale();

/// To stderr. If that fails, there is nowhere left to say so.
void print_message(std::string_view text);

}  // namespace knight::detail
