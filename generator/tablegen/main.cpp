// knight-tablegen: searches every board of the table, and emits the generated files.
#include <knight/tours.hpp>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "cli/command_line.hpp"
#include "cli/number.hpp"
#include "cli/progress.hpp"
#include "tablegen/constexpr_header.hpp"
#include "tablegen/device_table.hpp"
#include "tablegen/lexicographic_dfs.hpp"
#include "tablegen/replace_files.hpp"
#include "tablegen/submission.hpp"

namespace knight::detail {
namespace {

Table search(int max_area) {
  Table table{max_area, {}};
  const std::vector<Board> boards = boards_up_to(max_area);
  Progress progress("solving the boards", boards.size());
  for (const Board board : boards) {
    // The judge's boards come from the definition itself; past them it is too slow.
    Tour tour = area(board) <= judge_max_area ? plain_dfs::first_tour(board).value_or(Tour{})
                                              : solve({board}).tour;
    if (!tour.empty()) {
      table.tours.push_back({board, std::move(tour)});
    }
    progress.advance(1);
  }
  return table;
}

struct Options {
  std::string directory;
  std::string max_area = std::to_string(judge_max_area);
};

void generate(const Options& options) {
  const std::string& directory = options.directory;
  if (directory.empty()) {
    throw Error("--out: the directory's name is empty; use . for the current one");
  }
  const Table table =
      search(parse_positive("--max-area", options.max_area, lettered_max_side * lettered_max_side));
  // The submission is for the judge problem, whatever the table's size.
  const Table judge_table = table.max_area == judge_max_area ? table : search(judge_max_area);
  replace_files({{directory + "/knight/table.hpp", constexpr_header(table)},
                 {directory + "/knight_table.h", device_table(table)},
                 {directory + "/submission.c", submission(judge_table)}});
}

void declare(CLI::App& program, Ending& /*ending*/) {
  const auto options = std::make_shared<Options>();
  program.description("Solve every board of the table and write the generated files");
  program.add_option("--out", options->directory, "The directory to write into; required")
      ->option_text("DIR")
      ->required();
  program
      .add_option(
          "--max-area", options->max_area,
          "Take the boards of up to N squares, 1 to 676, with sides\nup to 26; 26 if absent")
      ->option_text("N");
  program.footer(
      "It replaces only files that it has written.\n\nExample:\n  knight-tablegen --out generated");
  program.callback([options] { generate(*options); });
}

}  // namespace
}  // namespace knight::detail

int main(int argc, char** argv) {
  return knight::detail::run("knight-tablegen", knight::detail::declare, {argv + 1, argv + argc});
}
