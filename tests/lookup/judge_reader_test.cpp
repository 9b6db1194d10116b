#include <doctest/doctest.h>

#include <array>
#include <cstddef>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "files.hpp"
#include "input/byte_source.hpp"
#include "input/source.hpp"
#include "notation/text.hpp"
#include "parsed_input.hpp"
#include "shell.hpp"

namespace knight::detail::test {
namespace {

using namespace std::string_view_literals;

ParsedInput sample() { return {{{1, 1}, {2, 3}, {4, 3}}, ""}; }

std::string as_utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

}  // namespace

TEST_CASE("every saved form of the sample is read") {
  std::vector<std::string> forms{
      "\uFF13\n\uFF101 1\n2\n3\n\uFF14\uFF0C\uFF13",
      "3\n1X1\n2;3\n4\uFF0C3",
      "\"3\"\n\"1\",\"1\"\n\"2\",\"3\"\n\"4\",\"3\"\n",
      "3\v1\f1\n2 3 4 3\x1A!",
      "+---+\n- a list\n* 5 boards\nx 1\n-\nCaf\xE9\n+3\n1 1\n2 3\n4 3\n",
      "\xFF title\n,3\n,1,1\n,2,3\n,4,3\n,,\n",
      "0000000000000000000000003 1 1 2 3 4 3"};
  for (const bool big_endian : {false, true}) {
    forms.push_back(
        as_utf16(u"\uFEFF\U0001F40E\r\n\uFF13\r\n1\u00D71\r\n2\u30003\r\n4\uFF0C3", big_endian));
  }
  for (const auto& file : data_files("input/accept")) {
    forms.push_back(read_file(file));
  }
  for (const std::string& form : forms) {
    CAPTURE(form);
    CHECK(parse(form) == sample());
  }
}

TEST_CASE("a complaint names the line and the cause, after the good cases") {
  struct Example {
    std::string_view text;
    std::size_t good_cases;
    std::string_view complaint;
  };
  const std::vector<Example> examples{
      {"only a title\n", 0, "1: the input has no count"},
      {"title\r\n\r\n4 3\r\n", 0, "3: the count looks forgotten"},
      {"4 3 5 5", 1, "1: the count looks forgotten"},
      {"2\r1 1\r\r4 3.5\r", 1, "4: unexpected '.' in q"},
      {"1\n4 3abc\n", 0, "2: unexpected 'a' in q"},
      {"1\n4+3\n", 0, "2: unexpected '+' in p"},
      {"1\n4 + 3\n", 0, "2: a sign without digits"},
      {"1\n4 -", 0, "2: a sign without digits"},
      {"1e3\n", 0, "1: unexpected 'e' in the count"},
      {"1\n4 \x1B[3\n", 0, "2: unexpected byte 0x1B"},
      {"1\n4 \uFF1A\n", 0, "2: unexpected byte 0xEF"},
      {"1\n4\xA0 3\n", 0, "2: unexpected byte 0xA0"},
      {"1\n4\xE0\x80\xA0 3\n", 0, "2: unexpected byte 0xE0"},
      {"1\n4 3\xC3", 0, "2: unexpected byte 0xC3"},
      {"\0003\0\n"sv, 0, "1: byte 0x00 is not text"},
      {"1\n18446744073709551620 3\n", 0, "2: p (rows) is too large"},
      {"1000000000000000000\n", 0, "1: the count is too large"},
      {"999999999999999999\n1 1\n\n\n", 1, "2: the input ends after 1 of 999999999999999999"},
      {"4\n1 1\n2 3\n\x1A"
       "4 3\n1 1\n",
       2, "3: the input ends after 2 of 4"},
      {"5\n1 1\n2 3\n4 00\n1 1\n1 1\n", 2, "4: q (columns) is zero"},
      {"3\n1\n1 2\n3\n4 3\n", 1, "3: case 2 has p = 2 but no q"},
      {"1\n4 3\n\n5 5\n", 1, "4: warning"},
      {"2\n1 1\n1 4 3\n", 2, "3: the line ends on half a case"},
      {"1 1 2 3 4 3", 1, "1: the count looks forgotten"},
      {"1\n4 3 +5\n", 1, "2: the line ends on half a case"},
      {"1\n4 3 -5\n", 1, "2: the line ends on half a case"},
      {"1\n4 3 5 # note\n", 1, "2: the line ends on half a case"},
      {"1\n5 4 3.\n", 1, "2: the line ends on half a case"},
      {"1\n4 3 +5 +5\n", 1, "2: warning"},
      {"1\n4 3 - case 1\n", 1, "2: warning"},
      {"1\n4 3 -\n\n", 1, "2: warning"},
      {"1\n4 3 15 15\n", 1, "2: warning"},
      {"1\n4 3 thanks\n", 1, "2: warning"},
      {"1\n4 3\n5\n", 1, "3: warning"},
      {"0\n1 1\n", 0, "2: warning"}};
  for (const Example& example : examples) {
    CAPTURE(std::string(example.text));
    const ParsedInput parsed = parse(example.text);
    CHECK(parsed.cases.size() == example.good_cases);
    CHECK(parsed.complaint.substr(5, example.complaint.size()) == std::string(example.complaint));
  }
}

TEST_CASE("random cases survive random spelling") {
  const std::array gaps{" ", " ", " ", " ", "\t", ",", " \u00D7 ", "\u00A0", "\u3000", " +", " 00"};
  const std::array ends{"\n", "\n", "\n", "\n", "\r\n", "\r", " \n\n", ";"};
  std::mt19937 random(2);
  for (int round = 0; round < 2000; ++round) {
    ParsedInput expected;
    expected.cases.resize(random() % 30);
    std::string text = std::to_string(expected.cases.size()) + "\n";
    for (auto& board : expected.cases) {
      board = {1 + random() % 26, 1 + random() % 26};
      text += std::to_string(board.first) + gaps[random() % gaps.size()];
      text += std::to_string(board.second) + ends[random() % ends.size()];
    }
    CAPTURE(text);
    REQUIRE(parse(text) == expected);
  }
}

TEST_CASE("the shortcut gives what the plain reader gives, also on damaged input") {
  const std::array gaps{" ", "\t", ",", "x", "\u00D7", "\r"};
  const std::array ends{"\n", "\r\n", " \n", "\n\n", "\r", "\r\r\n", " 1 1\n"};
  std::mt19937 random(3);
  for (int round = 0; round < 3000; ++round) {
    const char* const gap = gaps[random() % gaps.size()];
    const char* const end = ends[random() % ends.size()];
    std::string text = std::to_string(18 + random() % 4) + "\n";
    for (int line = 0; line < 20; ++line) {
      text += std::array{"1", "4", "3", "1", "+1"}[random() % 5];
      text += gap;
      text += std::array{"3", "4", "04"}[random() % 3];
      text += end;
    }
    const auto damage = static_cast<char>(round % 2 == 0 ? random() : random() % 64);
    text[random() % text.size()] = damage;
    CAPTURE(text);
    const std::string plain = answers_to(Pieces{text, [] { return 1; }}, Way::plain);
    REQUIRE(answers_to(Pieces{text}, Way::with_shortcut) == plain);
    REQUIRE(answers_to(Pieces{text, [&random] { return 1 + random() % 40; }}, Way::with_shortcut) ==
            plain);
  }
}

TEST_CASE("more distinct lines than are remembered are still answered") {
  constexpr std::string_view gaps = " \t,;xX*\"";
  std::string text = "8193\n";
  for (unsigned line = 0; line < 8192; ++line) {
    text +=
        {'4', gaps[line % 8], '3', gaps[line / 8 % 8], gaps[line / 64 % 8], gaps[line / 512 % 8],
         '\n'};
  }
  text += "1 1";
  const std::string printed = answers_to(Pieces{text}, Way::with_shortcut);
  CHECK(printed.ends_with("B2C4\n\nScenario #8193:\nA1\n\n"));
  CHECK(printed == answers_to(Pieces{text}, Way::plain));
}

TEST_CASE("judge input and the library take the same characters beyond ASCII") {
  for (char16_t unit = 0x80; unit != 0; ++unit) {
    const std::string utf16 = as_utf16(std::u16string{u'\uFEFF', unit}, true);
    const std::string utf8 = read_up_to(in_utf8(source_of(utf16)), 3);
    Pieces source{utf8};
    const int character = judge::Text(source).current();
    const bool has_twin = character > 0 && character < 0x80;
    const std::string expected = has_twin ? std::string{static_cast<char>(character)} : utf8;
    REQUIRE(with_ascii_twins(utf8) == (unit == u'\uFEFF' ? "" : expected));
    REQUIRE(has_twin == (judge::ascii_twin(unit) != 0));
  }
}

TEST_CASE("1 MiB without a complete number is refused, and less is not") {
  const std::string almost((1 << 20) - 2, ' ');
  CHECK(parse("3\n" + almost + "1 1\n2 3\n4 3\n") == sample());
  CHECK(parse("3\n " + almost + "1 1\n2 3\n4 3\n").complaint.starts_with("line 2: 1 MiB"));
  CHECK(parse("3\n1 1\n2 3\n4 3\n" + almost + almost) == sample());
}

TEST_CASE("a complaint about the count names the line that was skipped as a title") {
  for (const std::string rest : {"4 3\n3 4\n", "", "5\n4 3\n", "1\n4 3\n3 4\n", "-2\n", "2.0\n",
                                 "4\n3\n3\n4\n", "1\n4 3 5\n"}) {
    CAPTURE(rest);
    check_says(parse("Boards\nCases: 2\n-----\n" + rest).complaint, {"line 2 ", "title"});
  }
  CHECK(parse("Boards\n1\n0 3\n").complaint == parse("\n1\n0 3\n").complaint);
  CHECK(parse("Boards\n1\n0 3\n").complaint.starts_with("line 3: p (rows) is zero"));
}

}  // namespace knight::detail::test
