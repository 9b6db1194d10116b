// The exact solver on large boards and on hard puzzles, in plain Warnsdorff steps.
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "files.hpp"
#include "measure.hpp"
#include "notation/notation.hpp"
#include "puzzles.hpp"
#include "reasons/obstacle.hpp"
#include "solver/exact_dfs.hpp"
#include "solver/proof_writer.hpp"
#include "steps.hpp"
#include "verify/checker.hpp"

namespace knight::detail::bench {
namespace {

void bench_plain_boards(Report& report) {
  const std::vector<Puzzle> boards{{{100, 100}}, {{300, 300}},  {{500, 500}},  {{3, 10'000}},
                                   {{4, 2500}},  {{5, 2000}},   {{3, 40'000}}, {{4, 10'000}},
                                   {{5, 8000}},  {{10'000, 3}}, {{2500, 4}},   {{2000, 5}},
                                   {{10'002, 6}}};
  const std::vector<double> steps = steps_for(boards, 3);
  for (std::size_t i = 0; i < boards.size(); ++i) {
    const Board board = boards[i].board;
    report.at_most(board.rows == board.columns ? 250 : 1000,
                   steps[i] / static_cast<double>(area(board)),
                   board_name(board) + ": steps a square", "");
  }
}

void bench_holes(Report& report) {
  const Puzzle plain{{100, 100}};
  std::mt19937 random(1);
  std::vector<double> ratios;
  while (ratios.size() < 21) {
    Puzzle puzzle{.board = plain.board, .closed = true};
    while (puzzle.holes.size() < 100) {
      puzzle.holes.push_back(square_at(plain.board, random() % area(plain.board)));
      put_in_order(puzzle.holes);
    }
    if (!find_obstacle(puzzle) && exact::first_tour(puzzle)) {
      const std::vector<double> seconds = median_seconds(3, {solving(puzzle), solving(plain)});
      ratios.push_back(seconds[0] / seconds[1]);
    }
  }
  std::ranges::sort(ratios);
  report.at_most(3, ratios[ratios.size() / 2], "100x100, closed, 1% holes: median over plain",
                 fmt::format("the slowest: {:.1f}", ratios.back()));
}

std::vector<Puzzle> puzzles_in(std::string_view file) {
  std::vector<Puzzle> puzzles;
  for (const auto& known : test::read_puzzles(test::read_data(file))) {
    puzzles.push_back(known.puzzle);
  }
  return puzzles;
}

void bench_hard_puzzles(Report& report) {
  const std::vector<double> steps = steps_for(puzzles_in("hard_puzzles.txt"), 3);
  report.at_most(6, std::ranges::max(steps) / million, "the slowest hard puzzle: million steps",
                 "");
  report.at_most(20, std::reduce(steps.begin(), steps.end()) / million,
                 fmt::format("all {} hard puzzles: million steps", steps.size()), "");
}

/// The whole command, which then looks for a start that works, until its time for that is over.
Job refusing_with_advice(const Puzzle& puzzle) {
  return process({"sh", "-c", R"("$0" "$@" 2>/dev/null; [ $? = 1 ])", program("knight"), "solve",
                  board_name(puzzle.board), "--start", answer_text(puzzle.prefix), "--holes",
                  answer_text(puzzle.holes)});
}

void bench_narrow_puzzles(Report& report) {
  std::vector<Puzzle> shapes = puzzles_in("narrow_puzzles.txt");
  const Puzzle strip = shapes.back();
  shapes.pop_back();
  report.at_most(4.5, std::ranges::max(steps_for(shapes, 3)) / million,
                 "the slowest drawn shape: million steps", "");
  const std::vector<double> steps =
      steps_for({solving(strip), refusing_with_advice(strip), solving(with_prefix(strip, {}))}, 3);
  Report::note(steps[0] / million, "889x7, which has no tour: million steps", "");
  report.at_most(60, steps[1] / million, "the whole command: million steps", "");
  Report::note(steps[2] / million, "the same from every start: million steps", "");
  Report::note(std::ranges::max(steps_for(puzzles_in("strip_puzzles.txt"), 3)) / million,
               "the slowest stored strip: million steps", "");
}

/// The checker throws unless it accepts a proof.
void bench_hard_proofs(Report& report) {
  std::vector<Job> jobs;
  std::size_t largest = 0;
  for (const char* const file : {"hard_puzzles.txt", "narrow_puzzles.txt", "strip_puzzles.txt"}) {
    for (const Puzzle& puzzle : puzzles_in(file)) {
      jobs.emplace_back([puzzle, &largest] {
        const std::string proof = write_proof(puzzle);
        verify::check_proof(proof);
        largest = std::max(largest, proof.size());
      });
    }
  }
  Report::note(std::ranges::max(steps_for(jobs, 1)) / million,
               "the slowest hard proof, checked: million steps", "");
  report.at_most(16, static_cast<double>(largest) / (1 << 20), "the largest hard proof, MiB", "");
}

void bench_proof(Report& report) {
  const Puzzle plain{{100, 100}};
  std::string proof;
  const auto prove_and_check = [&] {
    proof = write_proof(plain);
    verify::check_proof(proof);
  };
  const std::vector<double> seconds = median_seconds(5, {prove_and_check, solving(plain)});
  report.at_most(10, seconds[0] / seconds[1], "100x100: proving and checking over solving",
                 versus(seconds[0], seconds[1]));
  report.at_most(4096, static_cast<double>(proof.size()) / 1024, "100x100: the proof, KiB", "");
}

}  // namespace

void bench_large(Report& report) {
  bench_plain_boards(report);
  bench_holes(report);
  bench_hard_puzzles(report);
  bench_narrow_puzzles(report);
  bench_proof(report);
  bench_hard_proofs(report);
}

}  // namespace knight::detail::bench
