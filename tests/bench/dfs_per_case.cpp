// Baseline: the usual solution, which searches anew for every case.
#include <cstdio>

#include "notation/notation.hpp"
#include "tablegen/lexicographic_dfs.hpp"

int main() {
  int count = 0;
  if (std::scanf("%d", &count) != 1) {
    return 2;
  }
  knight::Board board;
  for (int i = 1; i <= count && std::scanf("%d %d", &board.rows, &board.columns) == 2; ++i) {
    const std::string answer =
        knight::detail::answer_text(knight::detail::plain_dfs::first_tour(board));
    std::printf("Scenario #%d:\n%s\n\n", i, answer.c_str());
  }
  return 0;
}
