// knight-tablegen: solves every board of the table and writes the generated files.
// It must not use the lookup, or a broken table could stop the tool that repairs it from building.
#include "emit/constexpr_header.hpp"
#include "emit/device_table.hpp"
#include "emit/submission.hpp"
#include "search/exact_dfs.hpp"
#include "search/plain_dfs.hpp"
#include "support/arguments.hpp"
#include "support/command_line.hpp"
#include "support/progress.hpp"

namespace knight {
namespace {

constexpr const char* program = "knight-tablegen";

Table solve_table(int max_area) {
  Table table{max_area, {}};
  const std::vector<Board> boards = boards_up_to(max_area);
  Progress progress("solving the boards", boards.size());
  for (const Board board : boards) {
    // The judge's boards come from the definition itself; past them it is too slow.
    if (auto tour = board.area() <= judge_max_area ? plain_dfs::first_tour(board)
                                                   : exact::first_tour(board)) {
      table.tours.push_back({board, std::move(*tour)});
    }
    progress.advance(1);
  }
  return table;
}

void run(int argc, const char* const* argv) {
  CLI::App app("Solve every board of the table and write the generated files.", program);
  app.footer("Example:\n  knight-tablegen --out generated");
  std::string out;
  app.add_option("--out", out, "Directory to write into")->required()->type_name("DIR");
  std::string max_area = std::to_string(judge_max_area);
  app.add_option("--max-area", max_area,
                 "Take the boards of up to N squares, 1 to 676, with sides up to 26; 26 if absent")
      ->type_name("N");
  if (!parse_command_line(app, argc, argv)) {
    return;
  }
  if (out.empty()) {
    throw Error("--out: the directory's name is empty; use . for the current one");
  }
  const std::filesystem::path directory = out;
  const Table table =
      solve_table(parse_positive("--max-area", max_area, lettered_max_side * lettered_max_side));
  // The submission is for the judge problem, whatever the table's size.
  const Table judge_table = table.max_area == judge_max_area ? table : solve_table(judge_max_area);
  replace_files({{directory / "knight" / "table.hpp", constexpr_header(table)},
                 {directory / "knight_table.h", device_table(table)},
                 {directory / "submission.c", submission(judge_table)}});
}

}  // namespace
}  // namespace knight

int main(int argc, char** argv) {
  try {
    knight::run(argc, argv);
    return knight::exit_done;
  } catch (const std::exception& error) {
    knight::report(knight::program, error.what());
    return knight::exit_error;
  }
}
