#include <doctest/doctest.h>
#include <fmt/format.h>

#include "files.hpp"
#include "shell.hpp"
#include "terminal.hpp"

#include <string>
#include <string_view>

namespace knight::detail::test {

TEST_CASE("knight solve gives the reference answers to puzzles") {
  CHECK(output_of(R"sh(
    head -n 80 "$DATA/puzzles.txt" | while read -r p q holes prefix end kind answer; do
      set -- "$p" "$q" --holes "${holes#-}" --prefix "${prefix#-}"
      [ "$end" = - ] || set -- "$@" --end "$end"
      [ "$kind" = open ] || set -- "$@" --closed
      got=$(knight solve "$@" 2>reason)
      [ $? -le 1 ] && [ "$got" = "$answer" ] && echo right
    done | grep -c right)sh") == "80\n");
}

TEST_CASE("boards and squares are read as people type them, alike in solve, prove and tour") {
  for (const std::string command : {"solve", "prove", "tour"}) {
    const std::string expected = output_of(fmt::format("knight {} 8 8 --start C4", command));
    for (const std::string typed : {"8 --start '(4,3)'", "8x8 --start '4 3'",
                                    "8X8 --start '(4, 3)'", "8\u00D78 --start=c4", "8 --start -"}) {
      CHECK(output_of(fmt::format("knight {} {}", command, typed), "c4\n") == expected);
    }
  }
  for (const std::string list :
       {"'4,3 2,2'", "'(4,3) (2,2)'", "'[[4, 3], [2, 2]]'", "'c4;2 2'", "'C4 -> B2'",
        "'(4,3)->(2,2)'", "'4;3 2;2'", R"('"4","3" "2","2"')", "'4\n3\n2\n2'"}) {
    CHECK(output_of("knight solve 8 --prefix " + list) ==
          output_of("knight solve 8 --prefix C4B2"));
    CHECK(output_of("knight solve 8 --holes " + list) == output_of("knight solve 8 --holes C4B2"));
  }
  for (const std::string range_or_triples : {"A1:B3", "A1-B3", "'1,1,1\n2,3,2'"}) {
    check_refused("knight solve 8 --holes " + range_or_triples, "--holes: square 2");
  }
  CHECK(output_of("knight solve 4x3") == "A1B3C1A2B4C2A3B1C3A4B2C4\n");
  CHECK(output_of("knight solve 8 --prefix 'a1, C2 e1' --holes 'h8,G8 h8'") ==
        output_of("knight solve 8 --prefix A1C2E1 --holes G8H8 --start A1"));
}

TEST_CASE("a prefix too long for a command line comes from stdin") {
  const std::string tour = output_of("knight tour 200");
  CHECK(output_of("knight solve 200 --prefix -", tour) == tour);
  const std::string expected = output_of("knight solve 8 --prefix A1C2E1");
  for (const std::string change : {"cat", "sed 's/$/\r/'", "iconv -t UTF-16"}) {
    CHECK(output_of(change + " | knight solve 8 --prefix -", "a1\nC2,\n\n(1,5)\n") == expected);
  }
  check_refused("knight solve 8 --prefix -", "stdin has no squares");
  check_refused("echo A1 B? | knight solve 8 --prefix -", "--prefix: stdin: square 2");
  for (const std::string options :
       {"--map - --prefix -", "8 --start - --prefix -", "--map - --start -"}) {
    check_refused("knight solve " + options, "only one of --map, --start and --prefix");
  }
}

TEST_CASE("an empty column of a spreadsheet is not dropped from a map") {
  check_refused("printf 'S,,.\\n.,,.\\n' | knight solve --map -", "line 1: a cell is empty");
}

TEST_CASE("--start is advised only where it can replace the start") {
  check_impossible("knight solve 5 --start B1", {"--start A1 works"});
  for (const std::string script : {"knight solve 5 --prefix B1C3", "knight solve 5 --prefix B1",
                                   "knight solve 5 --start B1 --prefix B1",
                                   R"(printf '.S..\n....\n....\n' | knight solve --map -)"}) {
    check_impossible(script, {"a start on A1 works"});
  }
}

TEST_CASE("a map is a board, its holes and its start") {
  CHECK(output_of("knight solve 3 --holes B2 --format grid") == "1 6 3\n4 # 8\n7 2 5\n");
  for (const std::string change : {"cat", "sed 's/$/ \r/'", "iconv -t UTF-16", "sed 's/./ &/g'",
                                   "tr S s", R"(sed 's/./"&",/g')", "{ echo; cat; echo; }"}) {
    CHECK(output_of(change + " | knight solve --map - --format grid", read_data("maps/ring.txt")) ==
          "1 6 3\n4 # 8\n7 2 5\n");
  }
  const std::string holy = R"(knight solve --map "$DATA/maps/holy_8x8.txt")";
  CHECK(output_of(holy).starts_with("A6"));
  CHECK(output_of(holy + " --format board | tr -cd '#' | wc -c") == "28\n");
  CHECK(output_of(holy + " --format svg | grep -c 'class=.hole'") == "28\n");
  check_says(output_of(holy + " --format c"), {"holes", "A1 A2 A3 A7"});
}

TEST_CASE("a puzzle without a tour gets a true reason") {
  check_impossible("knight solve 8 --holes A1H8", {"colours", "30", "32"});
  check_impossible("knight solve 8 --holes A1 --closed", {"colours", "31", "32"});
  check_impossible("knight solve 8 --holes B3C2D2E3", {"A1 is cut off"});
  check_impossible("knight solve 5 --end B1", {"B1", "wrong colour"});
  check_impossible("knight solve 8 --start A1 --end H8",
                   {"from A1", "H8", "wrong colour", "--start A2 works"});
  check_impossible("knight solve 8 --holes A1 --start B2", {"B2", "wrong colour", "A2"});
  check_impossible("knight solve 8 --closed --start A1 --end H1", {"H1", "not a move"});
  check_impossible("knight solve 8 --prefix A1B3C1 --end B3", {"square 2", "B3", "already"});
  check_impossible("knight solve 2 3 --holes A2B1B2C1 --closed", {"two squares"});
  check_impossible("knight solve 4 5 --prefix A1B3C1A2B4C2A3", {"square 6", "C2", "D3"});
  check_impossible("knight solve 8 --prefix C2D4B3",
                   {"square 3, B3", "A1 has only one way in", "from B3", "61 squares"});
  check_impossible("knight solve 8 --start A1 --end A1 --closed", {"A1", "--closed alone"});
  check_impossible("knight solve 4 5 --end B2", {"search"});
  check_impossible("knight solve 4 --prefix A1B3", {"any square", "pieces"});
  check_impossible("knight solve 4 5 --closed", {"no closed tour", "middle"});
  // The centre of 3x3 is no reason once it is a hole.
  check_impossible("knight solve 3 --holes B2 --start A1 --end A2", {"from A1", "search"});
}

TEST_CASE("a request that makes no sense is refused") {
  for (const std::string command : {"knight solve ", "knight prove "}) {
    check_refused(command + "8 --prefix A1B2", "square 2 is B2, which is not a knight's move");
    check_refused(command + "8 --prefix A1B3A1", "repeats square 1");
    check_refused(command + "8 --prefix A1B9", "--prefix: B9 is off the 8x8 board");
    check_refused(command + "8 --prefix A1?", "square 2 is not a name");
    check_refused(command + "8 --prefix A1B3 --holes B3", "B3, which is a hole");
    check_refused(command + "8 --start B3 --holes B3", "B3, which is a hole");
    check_refused(command + "8 --end B3 --holes B3", "B3 is a hole");
    check_refused(command + "8 --prefix A1B3 --start B3", "--prefix begins at A1");
    check_refused(command + "8 --holes A1 --holes A2", "--holes is given more than once");
    check_refused(command + "8 --holes A1 H8", "in quotes");
    check_refused(command + "8 --prefix A1 B3 C1", "in quotes");
    check_refused(command + "8 --map m", "excludes");
  }
  check_refused("knight solve 1 --holes A1", "no squares");
  for (const std::string list : {"4", "4,3,1", "'(1,2,3) (4,5,6)'", "'(4) (3)'", "'A1 4'"}) {
    check_refused("knight solve 8 --holes " + list, "nor ROW,COLUMN as in 4,3");
  }
  check_refused("knight solve 8 --holes 4,9", "to H8; it is row 4, column 9");
  const auto refuses_map = [](std::string_view map, std::string_view cause) {
    check_refused(fmt::format("printf '{}' | knight solve --map -", map), cause);
  };
  refuses_map("...\\n..\\n", "line 2: the map is ragged");
  refuses_map(" ..\\n.. \\n", "line 2: the map is ragged");
  refuses_map(".. ..\\n.. ..\\n", "line 1: the map is ragged");
  refuses_map(R"(..\n\n..\n)", "line 3: an empty line");
  refuses_map("S.\\n.S\\n", "line 2: a second S");
  refuses_map(".x.\\n", "line 1: 'x.'");
  refuses_map("##\\n", "no squares");
  refuses_map("", "empty");
  check_refused("yes .......... 2>&- | head -n 100001 | knight solve --map -",
                "line 100001: the map is too large");
  check_refused("yes .......... 2>&- | knight solve --map -", "the limit is 64 MiB");
  check_refused("yes '' 2>&- | knight solve --map -", "too long");
  check_refused(R"(knight solve --map "$DATA/maps/ring.txt" --start C1)", "S gives A1");
}

TEST_CASE("knight verify repeats the constraints of what it has proved") {
  check_says(
      output_of("knight prove 6 --holes A1B1 --prefix C1A2 --end D3 --closed | knight verify -"),
      {"proved", "6x6", "A1B1", "C1A2", "D3", "closed"});
  check_says(
      output_of("knight prove 4 3 --prefix A1B3C1A2B4C2A3B1C3A4B2C4 --end A2 | knight verify -"),
      {"proved", "no tour"});
  check_says(output_of("knight prove 1 2 --holes A1B1 | knight verify -"), {"proved", "no tour"});
  // Every start has to be refuted, each with half of the board.
  check_says(output_of("knight prove 26 --holes A1Z26 | knight verify -"), {"proved", "no tour"});
}

TEST_CASE("knight solve --input answers judge input beyond the table") {
  CHECK(output_of(R"(knight solve --input "$DATA/outputs/beyond_table.in")") ==
        read_data("outputs/beyond_table.out"));
  CHECK(output_of("knight solve --input -", read_data("all_boards.in")) ==
        read_data("all_boards.out"));
  const Outcome outcome = shell("knight solve --input -", "2\n1 1\n27 1\n");
  CHECK(outcome.status == 2);
  CHECK(outcome.out == "Scenario #1:\nA1\n\n");
  check_says(outcome.err, {"line 3", "27x1", "26"});
  check_refused("knight solve 8 --input -", "excludes");
  // The shell holds the pipe open, so more input never comes and never ends.
  CHECK(output_of("mkfifo in; exec 3<>in; echo 1 1 1 >&3; knight solve --input - <&3") ==
        "Scenario #1:\nA1\n\n");
}

TEST_CASE(
    "the prompt of knight solve takes a square's name, and asks again for one off the board") {
  const Terminal terminal;
  terminal.type("J9\nC4\n");
  const Outcome outcome = shell("knight solve 8 --start - <" + terminal.path());
  CHECK(outcome.out == output_of("knight solve 8 --start C4"));
  check_says(outcome.err, {"row", "knight solve", "J9", "off", "row"});
}

}  // namespace knight::detail::test
