// What `knight test` blames for time-outs and chance. The clock is pretended, so nothing waits.
#include <doctest/doctest.h>

#include <algorithm>
#include <functional>
#include <map>
#include <sstream>
#include <string>

#include "check_program/boards.hpp"
#include "notation/notation.hpp"

namespace knight::detail::test {
namespace {

using check_program::Blame;
using check_program::Boards;

constexpr double never = 1e9;

/// Tests a right solution whose run number `run`, from 0, takes that many seconds. It has 2.
Blame blame_for(const std::function<double(const Boards&, int run)>& seconds) {
  std::map<Board, std::string> answers;
  for (const Board board : boards_up_to(judge_max_area)) {
    answers[board] = answer_text(solve({board}).tour);
  }
  int runs = 0;
  const auto pretend = [&](const RunRequest& request, const std::function<void()>& /*on_wait*/) {
    std::istringstream input(request.input.substr(request.input.find('\n')));
    Boards boards;
    ProgramRun run;
    for (Board board; input >> board.rows >> board.columns;) {
      boards.push_back(board);
      run.output += "Scenario #" + std::to_string(boards.size()) + ":\n" + answers[board] + "\n\n";
    }
    run.seconds = seconds(boards, runs++);
    return run.seconds > request.most_seconds
               ? ProgramRun{{RunEnd::timed_out, "timed out"}, request.most_seconds}
               : run;
  };
  check_program::BoardTester tester({{}, 2, pretend});
  const check_program::Trial whole = tester.try_all();
  REQUIRE(whole.grade() == check_answers::Grade::wrong_answer);
  return tester.blame(whole);
}

}  // namespace

TEST_CASE("a hang on some boards is blamed on those alone") {
  const Blame blame = blame_for([](const Boards& boards, int) {
    return std::ranges::count(boards, 2U, area) > 0 ? never : 0.1;
  });
  REQUIRE(blame.cause == Blame::single_boards);
  REQUIRE(blame.trials.size() == 2);
  CHECK(blame.trials[0].boards == Boards{{1, 2}});
  CHECK(blame.trials[1].boards == Boards{{2, 1}});
}

TEST_CASE("a hang on a second case is shown with two, however long the program takes to start") {
  for (const double start_up : {0.001, 0.04, 0.9, 1.9}) {
    CAPTURE(start_up);
    const Blame blame =
        blame_for([&](const Boards& boards, int) { return boards.size() > 1 ? never : start_up; });
    REQUIRE(blame.cause == Blame::hang);
    CHECK(blame.trials[0].boards == Boards{{1, 1}, {1, 2}});
  }
}

TEST_CASE("a hang of one board after another is shown with those two") {
  for (const double start_up : {0.04, 1.2}) {
    CAPTURE(start_up);
    const Blame blame = blame_for([&](const Boards& boards, int) {
      bool is_spoilt = false;
      for (const Board board : boards) {
        if (is_spoilt && board == Board{5, 5}) {
          return never;
        }
        is_spoilt = is_spoilt || board == Board{3, 4};
      }
      return start_up;
    });
    REQUIRE(blame.cause == Blame::hang);
    CHECK(blame.trials[0].boards == Boards{{3, 4}, {5, 5}});
  }
}

TEST_CASE("times that add up are not a hang, and the start-up counts once") {
  const Blame blame = blame_for([](const Boards& boards, int) {
    double seconds = 0.51;
    for (const Board board : boards) {
      seconds += board == Board{5, 5} ? 0.35 : 0.05;
    }
    return seconds;
  });
  REQUIRE(blame.cause == Blame::slowness);
  CHECK(blame.trials[0].boards.size() == 30);
  CHECK(blame.slowest == Board{5, 5});
  CHECK(blame.slowest_seconds == doctest::Approx(0.3));
}

TEST_CASE("the score gives up on a program that always hangs") {
  int runs = 0;
  const auto hang = [&runs](const RunRequest& /*request*/, const std::function<void()>& /*wait*/) {
    ++runs;
    return ProgramRun{{RunEnd::timed_out, "timed out"}};
  };
  check_program::BoardTester tester({{}, 2, hang});
  const check_program::Trial whole = tester.try_all();
  CHECK(tester.blame(whole).cause == Blame::single_boards);
  const int runs_to_blame = runs;
  const check_program::Score score = tester.score(whole);
  CHECK(score.right == 0);
  CHECK(score.not_tried == 88);
  CHECK(runs == runs_to_blame);
}

TEST_CASE("no input is blamed for what does not repeat") {
  CHECK(blame_for([](const Boards&, int run) { return run == 0 ? 5 : 0.1; }).cause ==
        Blame::not_repeated);
  CHECK(blame_for([](const Boards&, int run) { return run < 2 ? 5 : 0.7; }).cause ==
        Blame::unsteady);
  CHECK(blame_for([](const Boards&, int run) { return run % 3 == 0 ? 5 : 0.1; }).cause ==
        Blame::unsteady);
}

}  // namespace knight::detail::test
