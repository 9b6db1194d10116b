// The lines `lemma` and `apply`: what they show, and false proofs that must not pass.
#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstddef>
#include <random>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "files.hpp"
#include "notation/notation.hpp"
#include "proof_text.hpp"
#include "puzzles.hpp"
#include "reference_search.hpp"
#include "shell.hpp"
#include "solver/exact_dfs.hpp"
#include "solver/proof_writer.hpp"

namespace knight::detail::test {
namespace {

using Words = std::vector<std::string>;

/// A false claim, up to the first rule of its refutation, which is line 6.
std::string none_from_a1(Board board, int version = 4) {
  return fmt::format("knight-proof {}\nboard {}prefix A1\nanswer impossible\nrefute 1 A1\n",
                     version, case_line(board));
}

/// The verdict on these rules, for 5x5 from A1.
std::string verdict_of_rules(const std::string& rules) {
  return verdict(none_from_a1({5, 5}) + rules);
}

/// Whether all the rules apply, and leave no contradiction.
bool are_valid(const std::string& rules) {
  return contains(verdict_of_rules(rules), "is unfinished");
}

/// True of 5x5: without these two edges, E5 has only that to the link.
constexpr const char* corner_lemma = "lemma E5/C4 E5/D3\ncount E5\n";

Words words_of(const std::string& line) {
  Words words;
  std::istringstream stream(line);
  for (std::string word; stream >> word;) {
    words.push_back(word);
  }
  return words;
}

/// Drops, flips or repeats one of the conditions of a `lemma` line.
std::string with_mutated_condition(const std::string& line, std::mt19937& random) {
  Words words = words_of(line);
  std::string& condition = words[1 + random() % (words.size() - 1)];
  const auto mutation = random() % 3;
  if (mutation == 0) {
    condition.clear();
  } else if (mutation == 1) {
    char& sign = condition[condition.find_first_of("=/")];
    sign = sign == '=' ? '/' : '=';
  } else {
    condition += " " + condition;
  }
  return fmt::format("{}", fmt::join(words, " "));
}

/// It says that no tour makes all the moves of `path`.
std::string lemma_line(std::span<const Square> path) {
  std::string line = "lemma";
  for (std::size_t i = 1; i < path.size(); ++i) {
    line += fmt::format(" {}={}", square_name(path[i - 1]), square_name(path[i]));
  }
  return line;
}

struct TrueLemma {
  std::string line;
  std::string rules;
};

/// Each refutation in the proof of a board's first tour, as a lemma about the tours from its start.
std::vector<TrueLemma> true_lemmas(Board board, const Tour& first) {
  std::vector<TrueLemma> lemmas;
  for (const std::string& line : lines_of(write_proof({board}))) {
    const Words words = words_of(line);
    if (words[0] == "refute") {
      Tour path(first.begin(), first.begin() + std::stoi(words[1]));
      path.back() = parse_squares(words[2]).at(0);
      lemmas.push_back({lemma_line(path), ""});
    } else if (!lemmas.empty() && line != "end") {
      lemmas.back().rules += line + "\n";
    }
  }
  return lemmas;
}

/// Whether all its rules apply, and leave no assumption or lemma open. Only then does the checker
/// look at the conditions of another lemma.
bool has_no_open_case(const std::string& proof) {
  return contains(verdict(proof + "lemma A1"), "= or /");
}

/// Whether the checker lets lemma 1 show that `tour` is none.
bool refutes_tour(const std::string& proof, const Tour& tour) {
  return has_no_open_case(proof + lemma_line(tour) + "\napply 1\n");
}

/// Changes a lemma's condition or the number of an `apply`, or drops or copies a line.
void mutate_line(Words& lines, std::mt19937& random) {
  std::string& line = lines[random() % lines.size()];
  if (line.starts_with("lemma ") && line.find_first_of("=/") != std::string::npos) {
    line = with_mutated_condition(line, random);
  } else if (line.starts_with("apply")) {
    line = fmt::format("apply {}", 1 + random() % 4);
  } else {
    line = random() % 2 == 0 ? "" : lines[random() % lines.size()];
  }
}

/// Lemmas that each ban `conditions` edges of a square board, the first two those of a corner.
std::string many_conditions(int side, std::size_t conditions, int lemmas) {
  const Square corner{side - 1, side - 1};
  Words words{"lemma"};
  for (std::size_t index = area({side, side}) - 1; words.size() <= conditions; --index) {
    const Square from = square_at({side, side}, index);
    for (const Move move : knight_moves) {
      const Square to = from + move;
      if (to < from && has({{side, side}}, to) && words.size() <= conditions) {
        words.push_back(square_name(from) + "/" + square_name(to));
      }
    }
  }
  const std::string lemma =
      fmt::format("{}\ncount {}\n", fmt::join(words, " "), square_name(corner));
  std::string proof = none_from_a1({side, side});
  for (int i = 0; i < lemmas; ++i) {
    proof += lemma;
  }
  return proof;
}

}  // namespace

TEST_CASE("stored proofs of format 4 are accepted, and not as an older format") {
  for (const auto& file : data_files("proofs-v4")) {
    CAPTURE(file);
    std::string proof = read_file(file);
    CHECK(verdict(proof).starts_with("accepted"));
    proof[proof.find('4')] = '3';
    CHECK(contains(verdict(proof), "expected 'count', 'cut' or 'assume'"));
  }
}

TEST_CASE("apply makes the one condition fail that does not hold") {
  const std::string lemma = corner_lemma;
  CHECK(are_valid(lemma));
  check_says(verdict_of_rules(lemma + "apply 1"), {"rejected", "line 8", "two conditions"});
  // Under the second lemma's condition, the first uses E5 to D3, which is then no longer open.
  CHECK(are_valid(lemma + "lemma C4/E5\nassume E5 D3"));
  CHECK(contains(verdict_of_rules(lemma + "lemma C4/E5\napply 1\nassume E5 D3"), "open edge"));
  CHECK(contains(verdict_of_rules(lemma + "lemma C4/E5\napply 1\ncount E5\napply 2"), "number"));
  // With both, it is a contradiction, which proves the second lemma.
  CHECK(contains(verdict_of_rules(lemma + "lemma C4/E5 D3/E5 A1=B3\napply 1\napply 2"),
                 "two conditions"));
  // A condition that has failed already leaves nothing to do.
  CHECK(are_valid(lemma + "lemma C4/E5 D3=E5\napply 1"));
  CHECK(contains(verdict_of_rules(lemma + "lemma C4/E5 D3=E5\napply 1\napply 2"), "number"));
}

TEST_CASE("a lemma's conditions do not outlive its refutation") {
  CHECK(are_valid(std::string(corner_lemma) + "assume E5 C4\nassume E5 D3"));
}

TEST_CASE("a lemma with a condition dropped, flipped or repeated is rejected") {
  const auto applied = [](std::string_view conditions) {
    return verdict_of_rules(fmt::format("lemma {}\ncount E5\napply 1\n", conditions));
  };
  CHECK(contains(applied("E5/C4 E5/D3"), "two conditions"));  // The lemma itself is proved.
  check_says(applied("E5/C4"), {"rejected", "line 8", "number of a lemma"});
  check_says(applied("E5/C4 E5=D3"), {"rejected", "line 8", "number of a lemma"});
  check_says(applied("E5/C4 E5/D3 E5/C4"), {"rejected", "line 6", "E5/C4 is not open"});
  check_says(applied("E5/C4 E5/D3 C4=E5"), {"rejected", "line 6", "C4=E5 is not open"});
  check_says(applied("A1=B3 A1=C2"), {"rejected", "line 6", "A1=C2 is not open"});
  check_says(applied("A1=*"), {"rejected", "line 6", "A1=* is not open"});
  check_says(applied(""), {"rejected", "line 6", "must have a condition"});
}

TEST_CASE("a condition must name an edge") {
  check_says(verdict_of_rules("lemma A1-B3"), {"rejected", "line 6", "= or /"});
  check_says(verdict_of_rules("lemma A1=A2"), {"rejected", "line 6", "A1=A2 names no edge"});
  check_says(verdict_of_rules("lemma B3=B3"), {"rejected", "line 6", "twice"});
  for (const char* const word : {"=", "A1=", "/B3", "A1=B3=C5", "A1==B3", "A1=+", "A1=F9"}) {
    check_says(verdict_of_rules(fmt::format("lemma {}", word)), {"rejected", "not that of a"});
  }
}

TEST_CASE("a lemma cannot be applied in its own refutation, or before it is proved") {
  check_says(verdict_of_rules("lemma A1=B3\napply 1"), {"rejected", "line 7", "number of a lemma"});
  for (const char* const number : {"2", "0", "01", "-1", "1 1", "", "18446744073709551617"}) {
    check_says(verdict_of_rules(fmt::format("{}apply {}", corner_lemma, number)),
               {"rejected", "line 8", "number of a lemma"});
  }
  // A contradiction under an assumption closes only that.
  check_says(verdict_of_rules("lemma E5/C4\nassume E5 D3\nassume E5 *\nassume A1 B3\nassume B3 C5\n"
                              "assume C5 D3\ncut\napply 1"),
             {"rejected", "line 13", "number of a lemma"});
}

TEST_CASE("a lemma cannot be applied in another refutation") {
  const std::string first =
      "knight-proof 4\nboard 4 4\nanswer impossible\nrefute-starts A1\n"
      "lemma A1=B3\ncut B2 B3 C2 C3 * +\napply 1\ncut B2 B3 C2 C3 * +\nrefute-starts A2\n";
  CHECK(verdict(first + "cut B2 B3 C2 C3 * +\nend") == "accepted: impossible");
  check_says(verdict(first + "apply 1"), {"rejected", "line 10", "number of a lemma"});
}

TEST_CASE("a lemma cannot begin under an assumption or in another lemma") {
  for (const char* const before : {"assume A1 B3\n", "lemma A1=B3\n"}) {
    check_says(verdict_of_rules(std::string(before) + corner_lemma),
               {"rejected", "line 7", "cannot begin"});
  }
}

TEST_CASE("the older formats have no lemmas") {
  for (const int version : {2, 3}) {
    check_says(verdict(none_from_a1({5, 5}, version) + corner_lemma),
               {"rejected", "line 6", "is unfinished"});
  }
}

TEST_CASE("no mutation of a true lemma rules out a tour") {
  std::mt19937 random(1);
  int still_proved = 0;
  for (const Board board : {Board{3, 4}, Board{4, 5}, Board{3, 7}}) {
    const std::vector<Tour> tours = tours_from({board}, {Square{}});
    for (const TrueLemma& lemma : true_lemmas(board, tours.at(0))) {
      std::string line = lemma.line;
      for (int round = 0; round < 100; ++round) {
        const std::string proof = none_from_a1(board) + line + "\n" + lemma.rules;
        const bool is_proved = has_no_open_case(proof);
        REQUIRE((is_proved || line != lemma.line));
        still_proved += is_proved && line != lemma.line ? 1 : 0;
        for (const Tour& tour : tours) {
          REQUIRE_MESSAGE(!(is_proved && refutes_tour(proof, tour)), proof);
        }
        // A mutation that is still proved is mutated further, towards a false lemma.
        line = with_mutated_condition(is_proved ? line : lemma.line, random);
      }
    }
  }
  CHECK(still_proved > 50);
}

TEST_CASE("on a puzzle that has a tour, no mutated proof of 'impossible' passes") {
  std::mt19937 random(2);
  int with_lemmas = 0;
  for (const AnsweredPuzzle& known : read_puzzles(read_data("lemma_puzzles.txt"))) {
    // The proof for one end is offered for any end.
    const std::string proof = write_proof(known.puzzle, {}, exact::Search::learn_only);
    REQUIRE(verdict(proof) == "accepted: impossible");
    with_lemmas += contains(proof, "\nlemma ") ? 1 : 0;
    Puzzle with_any_end = known.puzzle;
    with_any_end.end.reset();
    REQUIRE(exact::has_tour(with_any_end));
    const std::size_t rules_at = proof.find('\n', proof.find("refute")) + 1;
    std::string header = proof.substr(0, rules_at);
    header.erase(header.find("last"), header.find("answer") - header.find("last"));
    for (int round = 0; round < 100; ++round) {
      Words lines = lines_of(proof.substr(rules_at));
      for (int changes = round % 4; changes > 0; --changes) {
        mutate_line(lines, random);
      }
      const std::string forgery = fmt::format("{}{}", header, fmt::join(lines, "\n"));
      REQUIRE_MESSAGE(verdict(forgery).starts_with("rejected"), forgery);
    }
  }
  CHECK(with_lemmas > 10);
}

TEST_CASE("the conditions of lemmas count towards the limits") {
  CHECK(contains(verdict(many_conditions(26, 2000, 501)),
                 "unreadable: board 26x26, line 1006: the lemmas of one refutation have more than "
                 "1000000 conditions"));
  // Each lemma is 38,000 conditions and two rules.
  CHECK(contains(verdict(many_conditions(100, 38'000, 11)),
                 "unreadable: board 100x100, line 26: more than 400000 rules and conditions"));
}

}  // namespace knight::detail::test
