#pragma once

namespace knight::detail {

/// Proves every entry of the tables that are compiled into the program. Returns the exit status.
int verify_built_in_tables();

}  // namespace knight::detail
