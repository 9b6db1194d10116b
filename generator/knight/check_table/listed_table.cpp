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
#include "check_table/table_reader.hpp"
#include "cli/error.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/words.hpp"
#include "input/source.hpp"
#include "notation/notation.hpp"

namespace knight::detail {
namespace {

using Answers = std::map<Board, std::string>;

std::string names_of(std::span<const Board> boards) {
  constexpr std::size_t most_named = 100;
  std::string text;
  for (const Board board : boards.first(std::min(boards.size(), most_named))) {
    text += " " + board_name(board);
  }
  return text + (boards.size() > most_named ? " and larger ones" : "");
}

/// The boards of up to `most_squares` that a table lacks, the smallest first.
struct Missing {
  std::size_t most_squares = 0;
  std::vector<Board> with_tour{};
  std::vector<Board> impossible{};

  [[nodiscard]] std::size_t count() const { return with_tour.size() + impossible.size(); }
};

Missing missing_up_to(const Answers& answers, std::size_t most_squares) {
  std::vector<Board> boards = boards_up_to(static_cast<int>(most_squares));
  std::erase_if(boards, [&answers](Board board) { return answers.contains(board); });
  std::ranges::stable_sort(boards, {}, area);
  Missing missing{most_squares};
  for (const Board board : boards) {
    std::vector<Board>& kind = has_tour({board}) ? missing.with_tour : missing.impossible;
    kind.push_back(board);
  }
  return missing;
}

std::size_t largest_area(const Answers& answers) {
  std::size_t largest = 0;
  for (const auto& entry : answers) {
    largest = std::max(largest, area(entry.first));
  }
  return largest;
}

/// A table is taken to be for the judge's boards at least, unless it is a whole smaller one. Many
/// leave out the impossible boards, so a tour that is missing would be answered as impossible.
Missing missing_from_whole_table(const Answers& answers) {
  Missing missing = missing_up_to(answers, largest_area(answers));
  if (missing.count() > 0 && missing.most_squares < judge_max_area) {
    return missing_up_to(answers, judge_max_area);
  }
  return missing;
}

std::string coverage(const Missing& missing) {
  const std::string squares = counted(missing.most_squares, "square");
  if (missing.count() == 0) {
    return fmt::format("The list covers every board of up to {}{}.\n", squares,
                       missing.most_squares > lettered_max_side ? " with sides up to 26" : "");
  }
  std::string text = fmt::format("Of the boards of up to {}, {} missing", squares,
                                 counted(missing.count(), "is", "are"));
  if (missing.with_tour.empty()) {
    return text + ":" + names_of(missing.impossible) + "\n";
  }
  text += ".\nMissing, with a tour:" + names_of(missing.with_tour) + "\n";
  if (!missing.impossible.empty()) {
    text += "Missing, and impossible:" + names_of(missing.impossible) + "\n";
  }
  return text;
}

Answers proved_answers(const std::vector<ListedAnswer>& entries) {
  Answers answers;
  Progress progress("proving the table", entries.size());
  for (const ListedAnswer& entry : entries) {
    if (!answers.contains(entry.board)) {
      answers[entry.board] = proved_answer(entry.board);
    }
    progress.advance(1);
  }
  return answers;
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

int verify_listed_table(const std::string& path, bool is_partial) {
  const std::vector<ListedAnswer> entries = read_listed_table(path);
  const Answers answers = proved_answers(entries);
  bool is_rejected = false;
  const auto reject = [&](const std::string& cause) {
    report("knight verify", fmt::format("{}: rejected: {}", source_name(path), cause));
    is_rejected = true;
  };
  for (const ListedAnswer& entry : entries) {
    if (const std::string& right = answers.at(entry.board); entry.answer != right) {
      reject(fmt::format("line {}, board {}: {}", entry.line, board_name(entry.board),
                         check_answers::diagnose(entry.board, entry.answer, right).text));
    }
  }
  if (!is_partial && answers.size() > 1) {
    if (const Missing missing = missing_from_whole_table(answers); !missing.with_tour.empty()) {
      reject(fmt::format(
          "of the boards of up to {} squares, it lacks {} a tour:{}; --partial checks only what is "
          "listed",
          missing.most_squares, counted(missing.with_tour.size(), "that has", "that have"),
          names_of(missing.with_tour)));
    }
  }
  if (is_rejected) {
    return exit_no;
  }
  const auto impossible = std::ranges::count(entries, no_tour_text, &ListedAnswer::answer);
  print(fmt::format("Proved every entry, {} in all: {} with a tour, {} impossible.\n{}",
                    entries.size(), std::ssize(entries) - impossible, impossible,
                    coverage(missing_up_to(answers, largest_area(answers)))));
  return exit_done;
}

}  // namespace knight::detail
