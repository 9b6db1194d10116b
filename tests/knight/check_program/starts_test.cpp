#include <doctest/doctest.h>
#include <fmt/format.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "check_program/starts.hpp"
#include "notation/notation.hpp"
#include "shell.hpp"

namespace knight::detail::test {
namespace {

/// Tests a script of sh, for which `tour ROW COLUMN` prints a right grid, or says that there is
/// none.
std::string check_starts(std::string_view board, std::string_view script, int status, Facts facts,
                         std::string_view options = "") {
  const Outcome outcome = shell(
      fmt::format("cat >script; knight test --starts {} --timeout 60 {} sh script", board, options),
      fmt::format(
          R"(tour() {{ knight tour {} --start "$1,$2" --format grid 2>/dev/null | sed 's/imp.*/No way/'; }}
                     read -r row; read -r col; {})",
          board, script));
  INFO(std::string(script));
  return check_report(outcome, status, facts);
}

/// The verdicts on 3x4 for a right program whose runs with these numbers, from 0, time out.
std::vector<check_program::StartRun::Verdict> verdicts_if_slow(
    const std::function<bool(int)>& is_slow) {
  int runs = 0;
  const auto pretend = [&](const RunRequest& request, const std::function<void()>& /*on_wait*/) {
    std::string_view start = request.input;
    return is_slow(runs++)
               ? ProgramRun{{RunEnd::timed_out, "timed out"}}
               : ProgramRun{{}, 0, answer_text(solve({{3, 4}, {}, take_squares(start)}).tour)};
  };
  std::vector<check_program::StartRun::Verdict> verdicts;
  for (const check_program::StartRun& one :
       check_program::test_starts({{}, 2, pretend}, {3, 4}, "{square}").runs) {
    verdicts.push_back(one.verdict);
  }
  return verdicts;
}

}  // namespace

TEST_CASE("--starts accepts tours, and any words where there is none") {
  CHECK(check_starts("3x4", "tour $row $col", 0, {}) == R"(accepted: all 12 starts of 3x4
   A B C D
 1 . - - .
 2 . - - .
 3 . - - .
.  a tour: 6
-  no tour, and none exists: 6
Taken as "there is none", from B1:
  it printed:
  | No way
12 of 12 starts pass
)");
  check_starts("3x4",
               R"sh(tour $row $col | sed "s/No way/None from ($row, $col) on 3x4, 812 steps/")sh",
               0, {"accepted"});
  check_starts("2x3", "echo no", 0, {"accepted", "shows little"});
}

TEST_CASE("--starts fills in the start, in the input and the arguments, and no shell reads them") {
  CHECK(
      shell(
          R"(knight test --starts 2x3 --timeout 60 --send '{square} {row}{col}\n{row0}{col0} $x {y}' \
                   sh -c 'cat >>seen; echo " $0" >>seen' '{square}*' >/dev/null; tail -n 2 seen)")
          .out == "C2 23\n12 $x {y} C2*\n");
  check_says(shell("knight test --starts 3x4 --timeout 60 knight tour 3 4 --start {square}").out,
             {"accepted", "status 1", "6 starts: B1"});
}

TEST_CASE("--starts names each kind of fault once, with its squares and its input") {
  check_starts(
      "3x4", R"(case $row$col in
                           11) echo A1 B3 C1 D1 ;;
                           21) echo A2 C1 B3 D2 ;;
                           31 | 12) tour 1 1 ;;
                           22) echo oops >&2; kill -9 $$ ;;
                           32) yes ;;
                           14) printf 'Sorry\033[2J\n' ;;
                           24) tour 2 4; echo 1 2 4 ;;
                           *) tour $row $col ;;
                         esac)",
      1,
      {"failed: 8 of the 12", " 1 I W - N\n 2 U C - ?\n 3 W E - .\n",
       "illegal path, from 1 start: A1", "'1\\n1\\n'", "D1, which is not a knight's move",
       "unfinished path, from 1 start: A2", "'2\\n1\\n'",
       "Square 3, B3, cannot be finished, and D3 can", "wrong square, from 2 starts: A3 B1\n",
       "a tour from A1", "one exists, from 1 start: D1", "| Sorry\\x1b[2J",
       "cannot be read, from 1 start: D2", "crash, from 1 start: B2", "signal 9", "| oops",
       "endless output, from 1 start: B3", "the answer that ends it", "\n4 of 12 starts pass\n"});
}

TEST_CASE("--starts reads a path that stops one short by its start") {
  check_starts("5", R"(if [ $row$col = 32 ]; then
                         printf '%s\n' '0 9 20 15 6' '19 14 7 10 21' '8 1 22 5 16' '13 18 3 24 11' '2 23 12 17 4'
                       else tour $row $col | sed 's/25/0/'; fi)",
               1, {"13 of the 25", " 3 U - U - U\n", "24 of the 25 squares"});
}

TEST_CASE("--starts judges the output before the exit status") {
  for (const std::string death :
       {"exit 5", R"(printf 'Traceback\n  File "a.py"\nEOFError: EOF\n' >&2; exit 1)",
        "printf 'Two\\nlines\\n' >&2; exit 1", "yes again?"}) {
    const std::string report = check_starts("3x4", "tour $row $col; echo Again?; " + death, 0,
                                            {"accepted", "Note", "12 starts"});
    CHECK(report.find("Note") == report.rfind("Note"));
  }
  // An exception is no way to say that there is no tour.
  check_starts(
      "3x4",
      R"(echo Row?; [ $col != 2 ] || { printf 'Trace\nback\n' >&2; exit 1; }; tour $row $col)", 1,
      {"crash, from 3 starts: B1 B2 B3"});
}

TEST_CASE("--starts fails a crash after a right output, and advises --send only if that may help") {
  const auto advises_send = [](const std::string& death, std::string_view words) {
    const std::string report = check_starts("1", "echo A1; " + death, 1,
                                            {"a crash", "the tour was right", words, "0 of 1"});
    return contains(report, "--send");
  };
  CHECK(advises_send("kill -9 $$", "signal 9"));
  CHECK(advises_send("exit 139", "signal 11"));
  CHECK_FALSE(advises_send("exit 126", "cannot run"));
  CHECK_FALSE(advises_send("no-such-command", "status 127"));
  CHECK_FALSE(advises_send("echo 'a.c:3:5: runtime error: overflow' >&2", "sanitizer"));
  CHECK_FALSE(advises_send("echo '==1==ERROR: LeakSanitizer: leaks' >&2; exit 23", "sanitizer"));
  check_starts("3x4", "tour $row $col; kill -9 $$", 1, {"crash, from 12 starts", "0 of 12"});
  check_starts("1x2", "echo 'tour: not found' >&2; echo No; exit 127", 1, {"status 127"});
}

TEST_CASE("--starts takes no answer from a program that may never have begun") {
  for (const std::string script :
       {"echo 'cannot open a.py' >&2; exit 2", "exit 1", "echo 'cannot open a.py' >&2", "true"}) {
    check_starts("2", script, 1, {"no answer", "printed nothing", "on stdout", "0 of 4"});
  }
  check_starts("2", R"(echo Size?; printf 'Traceback\nEOFError: EOF\n' >&2; exit 1)", 1,
               {"no answer", "| Size?", "--send"});
  check_starts("2", "[ $row = 1 ] || echo No", 1, {"S  nothing on stdout, from 2 starts: A1 B1"});
  check_starts("2", "echo Welcome; echo 'cannot open data' >&2; exit 1", 1,
               {"cannot open data", "0 of 4"});
  check_starts("3x4", "tour $row $col | grep -v No || { echo Hm; echo Oops >&2; exit 1; }", 0,
               {"there is none", "| Hm", "| Oops"});
  check_starts("2", "echo No; exit 1", 0, {"accepted"});
  const std::string only_tours = "tour $row $col | grep -v No || ";
  check_starts("3x4", only_tours + "{ echo None >&2; exit 1; }", 0, {"its stderr:\n  | None\n"});
  check_starts("3x4", only_tours + "exit 1", 0, {"there is none", "printed nothing"});
  check_starts("3x4", only_tours + "true", 0, {"there is none", "printed nothing"});
}

TEST_CASE("--starts quotes each wording that it took for no tour, once") {
  const std::string report = check_starts(
      "2x3", R"(case $row$col in 23) echo 'Tour found!' ;; *) echo "None from B$row" ;; esac)", 0,
      {"there is none\", from A1", "| None from B1\n", "from C2", "| Tour found!\n"});
  CHECK(report.find("None from") == report.rfind("None from"));
  check_starts("2x3", "echo No $row$col | tr 123 xyz", 0, {"No xx", "3 other wordings"});
}

TEST_CASE("--starts tries no symmetry on a start that is sent and printed by name") {
  const auto swapped = [](const std::string& format, int status, Facts facts) {
    check_starts("5",
                 "echo $row; knight tour 5 --start $(echo $row | tr A-E1-5 1-5A-E | sed "
                 "'s/\\(.\\)\\(.\\)/\\2\\1/') " +
                     format,
                 status, facts, "--send {square}");
  };
  swapped("", 1, {" 1 . - W - W\n", "a tour from C1", "not from A3"});
  swapped("--format grid | sed '1s/^/ a b c d e\\n/'", 1, {" 1 . - W - W\n"});
  swapped("--format grid", 0, {"transposed"});
  // A number does not tell whether it is a row or a column.
  check_starts("5", "knight tour 5 --start $col,$row", 0, {"transposed"});
}

TEST_CASE("--starts advises the board that the program prints") {
  for (const std::string format : {"grid", "path"}) {
    const std::string report = check_starts(
        "2", "knight tour 6 --start $row,$col --format " + format, 1,
        {"tours of 6x6, not of 2x2", "\n  knight test --starts 6 --timeout 60 sh script\n"});
    CHECK_FALSE(contains(report, "--send"));
  }
  check_starts("6", "knight tour 3 4 --start $row,$col", 1, {"--starts 3x4 "});
}

TEST_CASE("--starts judges the first round of a program that goes round for ever") {
  const std::string for_ever = R"sh(; yes "Start: $out
Again? (y/n)")sh";
  for (const std::string banner : {"", "echo Tours of 3 x 4; "}) {
    check_starts("3x4", fmt::format("{}out=$(tour $row $col){}", banner, for_ever), 0,
                 {"accepted", "endless output", "12 starts"});
  }
  check_starts("3x4",
               R"(out=$(tour $row $col | sed "$((row == 1 ? 1 : 9)),3s/1[12]/0/g"))" + for_ever, 1,
               {"unfinished path, from 2 starts: A1 D1"});

  // A slower one meets the time limit first, with a part of a round in its buffer.
  const auto pretend = [](const RunRequest& request, const std::function<void()>& /*on_wait*/) {
    std::string_view start = request.input;
    const std::string round =
        answer_text(solve({{3, 4}, {}, take_squares(start)}).tour) + "\nAgain?\n";
    return ProgramRun{{RunEnd::timed_out, "timed out"}, 2, round + round + round.substr(0, 7)};
  };
  for (const auto& one : check_program::test_starts({{}, 2, pretend}, {3, 4}, "{square}").runs) {
    CHECK(one.passes());
  }
}

TEST_CASE("--starts accepts one symmetry for all runs") {
  check_starts("3x4", "tour $((4 - row)) $col", 0, {"accepted", "upside down"});
  check_starts("5", "tour $col $row", 0, {"accepted", "transposed"});
  check_starts("3x4", "knight tour 4 3 --start $col,$row --format grid || true", 0,
               {"accepted", "transposed"});
  CHECK_FALSE(contains(check_starts("3x4", "[ $col = 4 ] || row=$((4 - row)); tour $row $col", 1,
                                    {"wrong square, from 2 starts: A1 A3"}),
                       "upside down"));
}

TEST_CASE("--starts points to --send when the input is at fault") {
  const std::string from_0 = "tour $((row + 1)) $((col + 1))";
  check_starts("5", from_0, 1, {"wrong start", R"(--send '{row0}\n{col0}\n' sh script)"});
  check_starts("5", from_0, 0, {"accepted"}, R"(--send '{row0}\n{col0}\n')");
  check_starts("3x4", "tour 1 1", 1, {"11 of the 12", "Every path begins on A1", "--send"});
  const std::string unread =
      check_starts("3x4", "echo Size of the board?", 1,
                   {"no path could be read", "| Size of the board?", "--send"});
  CHECK_FALSE(contains(unread, "A2"));
  CHECK(unread.ends_with("\n0 of 12 starts pass\n"));
  // Upside down, B3 is B4, from which other input is tried.
  CHECK_FALSE(contains(check_starts("6", "tour 3 2", 1, {"begins on B3"}), "knight test"));
}

TEST_CASE("--starts advises only a command line that works, and keeps what was typed") {
  const auto follow_advice = [](std::string_view script, std::string_view words) {
    const Outcome outcome =
        shell(fmt::format(R"(cat >script
        knight test --starts 5 --timeout 60 {} >report; cat report
        grep '^  knight test' report | sh | tail -n 1)",
                          words),
              fmt::format(R"(tour() {{ knight tour "$1" --start "$2"; }}; {})", script));
    INFO(outcome);
    CHECK(outcome.out.starts_with("failed: the program needs"));
    CHECK(outcome.out.ends_with("\n25 of 25 starts pass\n"));
    return outcome.out;
  };
  const std::string size_first = "read -r n; read -r r; read -r c; ";
  check_says(follow_advice(size_first + "tour $n $r,$c", "sh script"), {R"('5\n{row}\n{col}\n')"});
  check_says(follow_advice(size_first + "tour $n $((r + 1)),$((c + 1))",
                           R"(--send '5\n{row}\n{col}\n' sh script)"),
             {R"('5\n{row0}\n{col0}\n')"});
  check_says(follow_advice("read -r name; tour 5 $name", "sh script"), {"{square}"});
  const std::string in_arguments = follow_advice(
      R"sh([ "$3" = "$(printf "it's \033[2J \$x;%%")" ] && tour 5 $(($1 + 1)),$(($2 + 1)))sh",
      R"sh(sh script {row} {col} "$(printf "it's \033[2J \$x;%%")")sh");
  check_says(in_arguments, {"sh script '{row0}' '{col0}' "});
  CHECK_FALSE(contains(in_arguments, "--send"));
  CHECK_FALSE(contains(in_arguments, "\033"));
  CHECK_FALSE(contains(check_starts("5", "echo A1 A2", 1, {"illegal"}), "knight test"));
}

TEST_CASE("--starts has words for a name in lower case and for a square's number") {
  CHECK(shell(R"(knight test --starts 2x3 --timeout 60 --send '{lower} {index} {index0}\n' \
                   sh -c 'cat >>seen' >/dev/null; cat seen)")
            .out == "a1 1 0\na2 4 3\nb1 2 1\nb2 5 4\nc1 3 2\nc2 6 5\n");
  check_starts("3x4", "tour 1 1", 1, {"'{rank}' was sent as typed", "{row0}", "{index0}"},
               "--send '{rank} ${HOME}'");
  CHECK_FALSE(contains(
      check_starts("3x4", "tour $row $col", 0, {}, R"(--send '{row}\n{col}\n{x}')"), "as typed"));
}

TEST_CASE("--starts wants all the tours of a run right, and from its start") {
  check_starts("3x4", "tour $row $col; echo; tour $row $col", 0, {"accepted"});
  check_starts("3x4", "tour $row $col; echo; [ $row$col != 21 ] || tour 1 1", 1,
               {"wrong square, from 1 start: A2", "lines 5 to 7", "2 paths: 1 is right"});
  // As much as 304 large frames.
  check_starts("1", "yes +---------------+ | head -n 150000; echo 1", 0, {"a tour: 1"});
}

TEST_CASE("--starts takes a 0, or other starts to try, for an answer where there is no tour") {
  for (const std::string answer :
       {"0", "No tour. Try A1, C1, E1", "None. Try: A1 C1 E1 B2 D2 A3",
        "No tour. Try: (1,1), (1,3), (1,5), (2,2)", "No tour from A2, try A1, C1, E1"}) {
    const auto pretend = [&](const RunRequest& request, const std::function<void()>& /*on_wait*/) {
      std::string_view start = request.input;
      const Tour tour = solve({{5, 5}, {}, take_squares(start)}).tour;
      return ProgramRun{{}, 0, (tour.empty() ? answer : answer_text(tour)) + "\n"};
    };
    for (const auto& one : check_program::test_starts({{}, 2, pretend}, {5, 5}, "{square}").runs) {
      CHECK_MESSAGE(one.passes(), answer);
    }
  }
  check_starts("3x4", "[ $row$col = 21 ] && echo 0 || tour $row $col", 1,
               {"one exists, from 1 start: A2"});
}

TEST_CASE("--starts stops if the first few starts never end") {
  CHECK(verdicts_if_slow([](int /*run*/) { return true; }).size() == 3);
  check_says(shell("knight test --starts 8 --timeout 0.05 sleep 20").out,
             {"first 3 starts", "timed out", "0 of 64 starts pass; 61 not tried\n"});
}

TEST_CASE("--starts runs a time-out again, until one has repeated") {
  using check_program::StartRun;
  const auto slow_once = verdicts_if_slow([](int run) { return run == 0; });
  CHECK(slow_once[0] == StartRun::timed_out_once);
  CHECK(slow_once[1] == StartRun::tour);
  const auto hung = verdicts_if_slow([](int run) { return run >= 2 && run <= 4; });
  CHECK(
      std::vector(hung.begin() + 1, hung.begin() + 5) ==
      std::vector{StartRun::tour, StartRun::timed_out, StartRun::timed_out, StartRun::none_exists});
  check_says(shell("knight test --starts 1 --timeout 0.05 sleep 20").out,
             {"timed out", "again?", "--timeout"});
}

TEST_CASE("--starts refuses what it cannot do") {
  check_refused("knight test --starts 27 true", "from 1 to 26", 3);
  check_refused("knight test --send x true", "--starts", 3);
  check_refused("knight test --starts 8 ./missing", "cannot run", 3);
  check_refused("knight test --starts 8 --send " + std::string(4097, 'x') + " true", "4096 bytes",
                3);
}

}  // namespace knight::detail::test
