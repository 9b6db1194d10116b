#include <doctest/doctest.h>

#include <array>
#include <random>
#include <regex>

#include "files.hpp"
#include "input/printable.hpp"
#include "parsed_input.hpp"

namespace knight::test {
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

ParsedInput parse_at_random_splits(std::string_view text, std::mt19937& random) {
  return parse_in_pieces(text, [&random] { return 1 + random() % 24; });
}

}  // namespace

TEST_CASE("every saved form of the sample is read, however it is split") {
  std::vector<std::string> forms{
      "3\n1X1\n2;3\n4\uFF0C3",
      "\"3\"\n\"1\",\"1\"\n\"2\",\"3\"\n\"4\",\"3\"\n",
      "3\v1\f1\n2 3 4 3\x1A!",
      "+---+\n- a list\n* 5 boards\nx 1\n-\nCaf\xE9\n+3\n1 1\n2 3\n4 3\n",
      "\xFF title\n,3\n,1,1\n,2,3\n,4,3\n,,\n",
      "0000000000000000000000003 1 1 2 3 4 3"};
  for (const bool big_endian : {false, true}) {
    forms.push_back(
        as_utf16(u"\uFEFF\U0001F40E\r\n3\r\n1\u00D71\r\n2\u30003\r\n4\uFF0C3", big_endian));
  }
  for (const auto& file : data_files("input/accept")) {
    forms.push_back(read_file(file));
  }
  std::mt19937 random(1);
  for (const std::string& form : forms) {
    CAPTURE(form);
    CHECK(parse_whole(form) == sample());
    CHECK(parse_bytewise(form) == sample());
    CHECK(parse_at_random_splits(form, random) == sample());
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
      {"1\n4 \x1B[3\n", 0, "2: unexpected character U+001B"},
      {"1\n4 \uFF13\n", 0, "2: unexpected character U+FF13"},
      {"1\n4\xA0 3\n", 0, "2: byte 0xA0 is not text"},
      {"1\n4\xE0\x80\xA0 3\n", 0, "2: byte 0xE0 is not text"},
      {"1\n4 3\xC3", 0, "2: byte 0xC3 is not text"},
      {"\0003\0\n"sv, 0, "1: byte 0x00 is not text"},
      {"1\n18446744073709551620 3\n", 0, "2: p (rows) is too large"},
      {"1000000000000000000\n", 0, "1: the count is too large"},
      {"999999999999999999\n1 1\n\n\n", 1, "2: the input ends after 1 of 999999999999999999"},
      {"4\n1 1\n2 3\n\x1A"
       "4 3\n1 1\n",
       2, "3: the input ends after 2 of 4"},
      {"5\n1 1\n2 3\n4 00\n1 1\n1 1\n", 2, "4: q (columns) is zero"},
      {"5\n1 1\n2 3\n91 1\n1 1\n1 1\n", 2, "4: board 91x1 is out of range"},
      {"3\n1\n1 2\n3\n4 3\n", 1, "3: case 2 has p = 2 but no q"},
      {"1\n4 3\n\n5 5\n", 1, "4: surplus"},
      {"2\n1 1\n1 4 3\n", 2, "3: the line ends on half a case"},
      {"1 1 2 3 4 3", 1, "1: the count looks forgotten"},
      {"1\n4 3 +5\n", 1, "2: the line ends on half a case"},
      {"1\n4 3 -5\n", 1, "2: the line ends on half a case"},
      {"1\n4 3 5 # note\n", 1, "2: the line ends on half a case"},
      {"1\n5 4 3.\n", 1, "2: the line ends on half a case"},
      {"1\n4 3 +5 +5\n", 1, "2: surplus"},
      {"1\n4 3 - case 1\n", 1, "2: surplus"},
      {"1\n4 3 -\n\n", 1, "2: surplus"},
      {"1\n4 3 15 15\n", 1, "2: surplus"},
      {"1\n4 3 thanks\n", 1, "2: surplus"},
      {"1\n4 3\n5\n", 1, "3: surplus"},
      {"0\n1 1\n", 0, "2: surplus"}};
  for (const Example& example : examples) {
    CAPTURE(std::string(example.text));
    const ParsedInput parsed = parse_whole(example.text);
    CHECK(parsed.cases.size() == example.good_cases);
    CHECK(parsed.complaint.substr(0, example.complaint.size()) == std::string(example.complaint));
    CHECK(parse_bytewise(example.text) == parsed);
  }
}

TEST_CASE("random cases survive random spelling and splitting") {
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
    REQUIRE(parse_whole(text) == expected);
    REQUIRE(parse_at_random_splits(text, random) == expected);
  }
}

TEST_CASE("the fast path agrees with the general parser on damaged input") {
  std::mt19937 random(3);
  for (int round = 0; round < 20000; ++round) {
    std::string text = std::to_string(6 + random() % 4) + "\n";
    for (int line = 0; line < 8; ++line) {
      text += std::to_string(random() % 93) + " ";
      text += std::to_string(1 + random() % 12) + "\n";
    }
    const auto damage = static_cast<char>(random());
    text[random() % text.size()] = damage;
    CAPTURE(text);
    const ParsedInput general = parse_bytewise(text);
    REQUIRE(parse_whole(text) == general);
    REQUIRE(parse_at_random_splits(text, random) == general);
  }
}

TEST_CASE("the word-at-a-time reader takes exactly the plain lines") {
  // The neighbours of the digits in ASCII, and bytes that differ from a good one in a single bit.
  const std::string_view alphabet = "019/: \n\x1A\xB1";
  const std::regex plain("(0?[1-9]|[1-9][0-9]) (0?[1-9]|[1-9][0-9])\n");
  std::mt19937 random(4);
  input::PlainLineReader reader;
  CHECK_FALSE(reader.read(std::string(8, '\0').data()).valid);  // As an empty slot is.
  CHECK(reader.read("2 1\n2 1\n").valid);
  CHECK_FALSE(reader.read("\0002 1\n2 1").valid);  // It ends as a remembered line does.
  int valid = 0;
  for (int round = 0; round < 30000; ++round) {
    std::string text =
        std::array{"1 1\n1 1\n", "19 1\n1 1", "1 19\n1 1", "19 19\n1 "}[random() % 4];
    for (int change = 0; change < 2; ++change) {
      const char letter = alphabet[random() % alphabet.size()];
      text[random() % text.size()] = letter;
    }
    std::smatch match;
    const input::PlainLine line = reader.read(text.data());
    REQUIRE(line.valid ==
            std::regex_search(text, match, plain, std::regex_constants::match_continuous));
    if (line.valid) {
      ++valid;
      REQUIRE(line.rows == std::stoul(match[1]));
      REQUIRE(line.columns == std::stoul(match[2]));
      REQUIRE(line.length == match.length());
    }
  }
  CHECK(valid > 1000);
}

TEST_CASE("quoted text is cut short and has no control characters") {
  const auto shown = [](std::string_view text) {
    return std::string(input::Printable<8>(text.data(), text.size()).c_str());
  };
  CHECK(shown("a\n\x1B\x7F") == "a\\x0A\\x1B\\x7F");
  CHECK(shown("\u9A6C\xC2\x9B\xE9") == "\u9A6C\\xC2\\x9B\\xE9");
  CHECK(shown("123456789") == "12345678...");
  CHECK(shown(std::string(9, '\0')).size() == 8 * 4 + 3);
}

}  // namespace knight::test
