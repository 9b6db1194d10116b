#include "check_table/listed_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <span>
#include <stdexcept>
#include <vector>

#include "board/puzzle.hpp"
#include "check_answers/diagnosis.hpp"
#include "check_table/table_list.hpp"
#include "cli/error.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/words.hpp"
#include "input/source.hpp"
#include "notation/notation.hpp"

namespace knight::detail::audit {
namespace {

std::string names_of(std::span<const Board> boards) {
  constexpr std::size_t most_named = 100;
  std::string text;
  for (const Board board : boards.first(std::min(boards.size(), most_named))) {
    text += " " + board_name(board);
  }
  return text + (boards.size() > most_named ? " and larger ones\n" : "\n");
}

std::string coverage(const std::map<Board, std::string>& answers) {
  std::size_t largest = 0;
  for (const auto& entry : answers) {
    largest = std::max(largest, area(entry.first));
  }
  std::vector<Board> missing = boards_up_to(static_cast<int>(largest));
  std::erase_if(missing, [&answers](Board board) { return answers.contains(board); });
  if (missing.empty()) {
    return fmt::format("The list covers every board of up to {}{}.\n", counted(largest, "square"),
                       largest > lettered_max_side ? " with sides up to 26" : "");
  }
  std::ranges::stable_sort(missing, {}, area);
  const std::string count =
      fmt::format("Of the boards of up to {} squares, {} missing", largest,
                  missing.size() == 1 ? "one is" : fmt::format("{} are", missing.size()));
  // Many tables leave out the impossible boards on purpose.
  std::vector<Board> with_tour;
  std::vector<Board> impossible;
  for (const Board board : missing) {
    if (has_tour({board})) {
      with_tour.push_back(board);
    } else {
      impossible.push_back(board);
    }
  }
  if (with_tour.empty()) {
    return count + ":" + names_of(impossible);
  }
  return count + ".\nMissing, with a tour:" + names_of(with_tour) +
         (impossible.empty() ? "" : "Missing, and impossible:" + names_of(impossible));
}

}  // namespace

std::string proved_answer(Board board) {
  const ProofCheck check = check_proof(prove({board}).text);
  if (check.verdict != ProofCheck::Verdict::proved || check.puzzle.board != board ||
      !is_plain(check.puzzle)) {
    throw std::logic_error(
        fmt::format("board {}: its proof shows something else: {}", board_name(board), check.text));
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
                                          entry.line, board_name(entry.board),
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

}  // namespace knight::detail::audit
