// A file, or stdin for `-`, as a stream of bytes. Failures throw Error.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "input/byte_source.hpp"

namespace knight::detail {

/// Each read waits only until some bytes have come. If they are to come from a terminal, this
/// asks the user for `what`, unless that is empty.
[[nodiscard]] ByteSource open_source(const std::string& path, std::string_view what);

/// Stops once it has more than `most_bytes`, since the source may be endless.
[[nodiscard]] std::string read_up_to(const ByteSource& source, std::size_t most_bytes);

/// A whole file that states a puzzle, in UTF-8. It may have 64 MiB.
[[nodiscard]] std::string read_text_file(const std::string& path, std::string_view what);

[[nodiscard]] bool is_file(const std::string& path);

/// What messages call `path`.
[[nodiscard]] std::string source_name(const std::string& path);

}  // namespace knight::detail
