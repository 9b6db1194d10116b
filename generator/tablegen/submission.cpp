#include "tablegen/submission.hpp"

#include <fmt/format.h>

#include <string_view>

#include "notation/notation.hpp"

namespace knight::detail {
namespace {

constexpr std::string_view submission_layout = R"({banner}
/* A Knight's Journey (POJ 2488). Submit as C or as C++. */
#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

/* The first tour of each board with p * q <= {max_area}, found by lexicographic search. */
static const char *answer(int p, int q) {{
  switch (p * 100 + q) {{
{cases}    default: return "impossible";
  }}
}}

int main(void) {{
  int count, i, p, q;
  if (scanf("%d", &count) != 1) return 2;
  for (i = 0; i < count; ++i) {{
    if (scanf("%d %d", &p, &q) != 2) return 2;
    if (p < 1 || q < 1 || p > {max_area} / q) return 2;
    printf("Scenario #%d:\n%s\n\n", i + 1, answer(p, q));
  }}
  return 0;
}}
)";

}  // namespace

std::string submission(const Table& table) {
  std::string cases;
  for (const SolvedBoard& solved : table.tours) {
    cases += fmt::format("    case {}{:02}: return \"{}\";\n", solved.board.rows,
                         solved.board.columns, answer_text(solved.tour));
  }
  return fmt::format(submission_layout, fmt::arg("banner", table.banner()),
                     fmt::arg("max_area", table.max_area), fmt::arg("cases", cases));
}

}  // namespace knight::detail
