// Judge input with sides up to 26, answered by the library.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "board/board.hpp"

namespace knight::detail {

struct CasesRead {
  std::uint64_t count = 0;
  std::string warning;  // Empty if there is none.
};

/// Calls `on_case` with each board and its answer, solving each distinct board once. Throws Error.
CasesRead for_each_case(const std::string& path,
                        const std::function<void(Board, std::string_view)>& on_case);

}  // namespace knight::detail
