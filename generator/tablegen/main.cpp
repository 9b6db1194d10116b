// knight-tablegen: searches every board of the table, and emits the generated files.
#include "solver/exact_dfs.hpp"
#include "support/command_line.hpp"
#include "support/number.hpp"
#include "support/progress.hpp"
#include "support/replace_files.hpp"
#include "tablegen/constexpr_header.hpp"
#include "tablegen/device_table.hpp"
#include "tablegen/lexicographic_dfs.hpp"
#include "tablegen/submission.hpp"

namespace knight {
namespace {

Table search(int max_area) {
  Table table{max_area, {}};
  const std::vector<Board> boards = boards_up_to(max_area);
  Progress progress("solving the boards", boards.size());
  for (const Board board : boards) {
    // The judge's boards come from the definition itself; past them it is too slow.
    if (auto tour = area(board) <= judge_max_area ? plain_dfs::first_tour(board)
                                                  : exact::first_tour({board})) {
      table.tours.push_back({board, std::move(*tour)});
    }
    progress.advance(1);
  }
  return table;
}

int generate(const Arguments& arguments) {
  const std::string& directory = arguments.at("--out");
  if (directory.empty()) {
    throw Error("--out: the directory's name is empty; use . for the current one");
  }
  const std::string area = arguments.get("--max-area").value_or(std::to_string(judge_max_area));
  const Table table =
      search(parse_positive("--max-area", area, lettered_max_side * lettered_max_side));
  // The submission is for the judge problem, whatever the table's size.
  const Table judge_table = table.max_area == judge_max_area ? table : search(judge_max_area);
  replace_files({{directory + "/knight/table.hpp", constexpr_header(table)},
                 {directory + "/knight_table.h", device_table(table)},
                 {directory + "/submission.c", submission(judge_table)}});
  return exit_done;
}

}  // namespace
}  // namespace knight

int main(int argc, char** argv) {
  return knight::run(
      {"knight-tablegen",
       "Solve every board of the table and write the generated files",
       {{"--out", "DIR", "The directory to write into; required", knight::Parameter::required},
        {"--max-area", "N",
         "Take the boards of up to N squares, 1 to 676, with sides\nup to 26; 26 if absent"}},
       "Example:\n  knight-tablegen --out generated",
       knight::generate},
      {argv + 1, argv + argc});
}
