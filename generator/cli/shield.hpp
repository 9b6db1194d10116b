// Keeps CLI11 from reading more into an argument than getopt would.
#pragma once

#include <CLI/CLI.hpp>
#include <string>

namespace knight::detail {

/// CLI11 reads [a,b] as a list and ++ as the end of a subcommand, and gives `--holes=` the next
/// word as its value. So it gets such words with a byte added that no argument can hold.
[[nodiscard]] std::string shielded(const CLI::App& program, const std::string& word);

/// The word as it was typed.
[[nodiscard]] std::string unshielded(std::string word);

}  // namespace knight::detail
