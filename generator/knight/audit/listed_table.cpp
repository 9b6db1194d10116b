#include "audit/listed_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "board/notation.hpp"
#include "board/puzzle.hpp"
#include "grade/diagnosis.hpp"
#include "read/source.hpp"
#include "read/table_list.hpp"
#include "support/error.hpp"
#include "support/output.hpp"
#include "support/progress.hpp"

namespace knight::audit {
namespace {

std::string coverage(const std::map<Board, std::string>& answers) {
  constexpr std::size_t most_named = 100;
  std::size_t largest = 0;
  for (const auto& entry : answers) {
    largest = std::max(largest, area(entry.first));
  }
  std::vector<Board> missing = boards_up_to(static_cast<int>(largest));
  std::erase_if(missing, [&answers](Board board) { return answers.contains(board); });
  if (missing.empty()) {
    return fmt::format("The list covers every board of up to {} squares{}.\n", largest,
                       largest > lettered_max_side ? " with sides up to 26" : "");
  }
  std::ranges::stable_sort(missing, {}, area);
  std::string text =
      fmt::format("Of the boards of up to {} squares, {} missing:", largest,
                  missing.size() == 1 ? "one is" : fmt::format("{} are", missing.size()));
  for (std::size_t i = 0; i < std::min(missing.size(), most_named); ++i) {
    text += " " + name(missing[i]);
  }
  return text + (missing.size() > most_named ? " and larger ones\n" : "\n");
}

}  // namespace

std::string proved_answer(Board board) {
  const ProofCheck check = check_proof(prove({board}).text);
  if (check.verdict != ProofCheck::Verdict::proved || check.puzzle.board != board ||
      !is_plain(check.puzzle)) {
    throw std::logic_error(
        fmt::format("board {}: its proof shows something else: {}", name(board), check.text));
  }
  return answer_text(check.tour);
}

int verify_listed_table(const std::string& path) {
  const std::vector<ListedAnswer> entries = read_table_list(path);
  std::map<Board, std::string> answers;
  {
    Progress progress("proving the table", entries.size());
    for (const ListedAnswer& entry : entries) {
      if (!answers.contains(entry.board)) {
        answers[entry.board] = proved_answer(entry.board);
      }
      progress.advance(1);
    }
  }
  std::size_t wrong = 0;
  for (const ListedAnswer& entry : entries) {
    if (const std::string& right = answers[entry.board]; entry.answer != right) {
      ++wrong;
      report("knight verify", fmt::format("{}: rejected: line {}, board {}: {}", source_name(path),
                                          entry.line, name(entry.board),
                                          grade::diagnose(entry.board, entry.answer, right).text));
    }
  }
  if (wrong > 0) {
    return exit_no;
  }
  const auto impossible = std::ranges::count(entries, no_tour_text, &ListedAnswer::answer);
  print(fmt::format("Proved every entry, {} in all: {} with a tour, {} impossible.\n{}",
                    entries.size(), std::ssize(entries) - impossible, impossible,
                    coverage(answers)));
  return exit_done;
}

}  // namespace knight::audit
