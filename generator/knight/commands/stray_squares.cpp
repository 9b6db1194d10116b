#include "commands/stray_squares.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <string>
#include <vector>

#include "input/squares.hpp"
#include "notation/text.hpp"

namespace knight::detail::commands {
namespace {

/// In `--start 3 4` the option gets only the 3. That is the mistake to name, and not the stray 4.
void require_whole_squares(const CLI::App& command) {
  for (const std::string name : {"--start", "--end"}) {
    const CLI::Option* const option = command.get_option_no_throw(name);
    if (option != nullptr && option->count() > 0 && option->results()[0] != "-") {
      require_one_square(name, unshielded(option->results()[0]));
    }
  }
}

bool has_list_of_squares(const CLI::App& command) {
  const auto is_given = [&command](const std::string& name) {
    const CLI::Option* const option = command.get_option_no_throw(name);
    return option != nullptr && option->count() > 0;
  };
  return is_given("--holes") || is_given("--prefix");
}

/// In `solve 8 --all 5`, the 5 could be meant as the columns or as the number of tours.
void refuse_if_after_all(const CLI::App& command, const std::string& operand) {
  const std::vector<CLI::Option*>& order = command.parse_order();
  for (std::size_t at = 1; at < order.size(); ++at) {
    if (order[at - 1]->get_name() == "--all" && order[at]->get_name() == operand) {
      throw Error("--all takes no number; --limit N gives the first N tours, and 8x5 both sides");
    }
  }
}

[[noreturn]] void refuse_stray(const CLI::App& command, const std::string& word) {
  refuse_if_after_all(command, "STRAY");
  require_whole_squares(command);
  std::string remedy =
      "a start is given with --start " + (is_one_square(word) ? printable(word) : "C4 or 4,3");
  if (has_list_of_squares(command)) {
    remedy = "a list of squares is joined or goes in quotes, and " + remedy;
  }
  throw Error(fmt::format("{} was not expected; {}", quote(word), remedy));
}

void check_rows(const CLI::App& command, const std::string& word) {
  require_whole_squares(command);
  // Not a pair: 8,8 in this place is more likely meant as the board.
  if (is_list_of_squares(in_capitals(word))) {
    refuse_stray(command, word);
  }
}

void check_columns(const CLI::App& command, const std::string& word) {
  if (is_list_of_squares(in_capitals(word)) || is_one_square(word)) {
    refuse_stray(command, word);
  }
  if (same_but_for_case(with_ascii_twins(word), "x")) {
    throw Error("a board is written with no blanks, as in 8x8");
  }
  refuse_if_after_all(command, "Q");
}

}  // namespace

void explain_stray_squares(CLI::App& command) {
  if (CLI::Option* const rows = command.get_option_no_throw("P")) {
    rows->each([&command](const std::string& word) { check_rows(command, word); });
    command.get_option("Q")->each(
        [&command](const std::string& word) { check_columns(command, word); });
  }
  command.add_option("STRAY")->group(hidden)->each(
      [&command](const std::string& word) { refuse_stray(command, word); });
}

}  // namespace knight::detail::commands
