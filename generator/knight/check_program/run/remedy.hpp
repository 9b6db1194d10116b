// Why a command cannot be run, as far as its name tells on any system.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace knight::detail {

inline constexpr std::string_view give_interpreter =
    "give its interpreter first, as in 'python3 solution.py'";

[[nodiscard]] std::optional<std::string> remedy_by_name(const std::string& program);

}  // namespace knight::detail
