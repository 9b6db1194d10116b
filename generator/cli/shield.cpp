#include "cli/shield.hpp"

#include <algorithm>

#include "cli/command_line.hpp"

namespace knight::detail {
namespace {

constexpr char shield = '\0';

bool is_option_with_empty_value(const CLI::App& program, const std::string& word) {
  if (!word.starts_with("--") || !word.ends_with('=')) {
    return false;
  }
  const std::string name = word.substr(0, word.size() - 1);
  return std::ranges::any_of(with_subcommands(program), [&name](const CLI::App* command) {
    const CLI::Option* const option = command->get_option_no_throw(name);
    return option != nullptr && option->get_expected_min() > 0;
  });
}

}  // namespace

std::string shielded(const CLI::App& program, const std::string& word) {
  if (word.starts_with('[') || word == "++") {
    return shield + word;
  }
  return is_option_with_empty_value(program, word) ? word + shield : word;
}

std::string unshielded(std::string word) {
  std::erase(word, shield);
  return word;
}

}  // namespace knight::detail
