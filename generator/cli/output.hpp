// Writing that notices failure, which fmt::print does not.
#pragma once

#include <cstdio>
#include <string_view>

namespace knight::detail {

/// Writes all of `text`, or returns false with errno set.
using Writer = bool (*)(std::FILE* stream, std::string_view text);

/// In place of fwrite, which gives up on a full pipe that does not block.
void write_with(Writer writer);

/// To stdout; both throw Error. `run` flushes at the end; flush before a message that comes after.
void print(std::string_view text);
void flush_output();
void flush_output_quietly();

/// For a long job to call often, so that what it has printed does not wait for what is yet to come.
void flush_output_if_stale();

/// To stderr. If that fails, there is nowhere left to say so.
void print_message(std::string_view text);

}  // namespace knight::detail
