#include <doctest/doctest.h>
#include <fmt/format.h>

#include <string>
#include <string_view>

#include "shell.hpp"

namespace knight::test {
namespace {

std::string picture_of_path(std::string_view path, std::string_view options) {
  const Outcome outcome =
      shell(fmt::format("echo {} | knight show --format svg {}", path, options));
  CHECK(outcome.status == 1);
  return outcome.out;
}

std::string legend_of(const std::string& picture) {
  return output_of(R"(sed -n 's/^<text.*>\([a-z ]*\)<.text>$/\1/p' | paste -sd, -)", picture);
}

std::string marks_of(std::string_view kind, const std::string& picture) {
  return output_of(fmt::format(R"(sed -n '/class="{}"/,/^<.g>/p')", kind), picture);
}

}  // namespace

TEST_CASE("an animated picture draws each move in turn, and the knight goes along") {
  const std::string picture = output_of("knight solve 3 4 --format svg --animate");
  CHECK(output_of(R"(sed -n 's/^<polyline.*animation-name:s\([0-9]*\).*/\1/p' | xargs)", picture) ==
        "1 2 3 4 5 6 7 8 9 10 11\n");
  // 0.5 s of waiting, 0.4 s a move and 4 s of rest.
  check_says(picture, {"animation-duration:8.9s", "@keyframes s1{0%,5.618%{opacity:0",
                       "}10.112%,to{", "@keyframes s11{0%,50.562%{", "}55.056%,to{"});
  check_says(picture,
             {"5.618%{transform:translate(20px,20px)", "10.112%{transform:translate(100px,60px)",
              "55.056%{transform:translate(140px,100px)"});
  CHECK_FALSE(contains(picture, "<script"));
  CHECK(output_of("knight solve 3 4 | knight show --format svg --animate 2>&-") == picture);
  CHECK(output_of("knight tour 1 --format svg --animate") ==
        output_of("knight tour 1 --format svg"));
  CHECK(output_of("knight tour 500 --format svg --animate | grep -c @keyframes") == "256\n");
  check_refused("knight tour 8 --animate", "--animate needs --format svg");
}

TEST_CASE("the manual's picture is the one that its command draws") {
  CHECK(output_of(R"(tr -d '\r' <"$DATA/../../docs/tour.svg")") ==
        output_of("knight tour 8 --start C4 --format svg --animate"));
}

TEST_CASE("without its style sheets, an animated picture is the finished one") {
  const std::string drawn =
      R"(sed -e '/^<style>@media (prefers-reduced-motion: no-preference) {$/,/}<.style>$/d' \
    -e '/^<g class="step" opacity="0"/,/^<.g>/d' -e 's/ class="step" style="[^"]*"//' | grep -v '^</*g')";
  for (const std::string request : {"knight tour 8 --closed", "knight tour 60",
                                    "echo A1B3C1A2B4C2A3 | knight show --size 4x5 2>&-"}) {
    CHECK(output_of(fmt::format("{} --format svg --animate | {}", request, drawn)) ==
          output_of(fmt::format("{} --format svg | {}", request, drawn)));
  }
}

TEST_CASE("a lost path's picture has the fatal move and the one that works") {
  const std::string lost = picture_of_path("A1B3C1A2B4C2A3", "--size 4x5");
  check_says(marks_of("flaw", lost), {R"(cx="100" cy="60")", R"(<path d="M60 140L100 60")"});
  check_says(marks_of("works", lost), {"M140 78l", "stroke-dasharray", "M60 140L140 100"});
  CHECK(legend_of(lost) == "start,end,fatal move,move that works,not visited\n");

  const std::string open = picture_of_path("A1B3C1A2B4", "--size 4x5");
  CHECK_FALSE(contains(marks_of("flaw", open), "<path"));
  check_says(marks_of("works", open), {"M60 140L140 100"});

  const std::string start = picture_of_path("B1", "--size 5");
  CHECK_FALSE(contains(marks_of("works", start), "stroke-dasharray"));
  CHECK(legend_of(start) == "start,end,fatal start,start that works,not visited\n");
}

TEST_CASE("the legend names the tints that a picture has") {
  CHECK(legend_of(output_of("knight tour 5 --format svg")) == "start,end\n");
  CHECK(legend_of(output_of("knight solve 3 --holes B2 --format svg")) == "start,end,hole\n");
  CHECK(legend_of(picture_of_path("A1B3C3", "--holes B2")) ==
        "start,end,illegal move,not visited,hole\n");
}

TEST_CASE("no picture is over 32767 pixels a side") {
  const std::string longer_side =
      R"( --format svg | awk -F'"' 'NR == 1 { print ($4 > $6 ? $4 : $6) }')";
  for (const std::string request :
       {"knight tour 3 3250", "knight tour 3 10000", "knight tour 83333 3",
        "echo A1 B3 C3 | knight show --size 83333x3 --holes B2 2>&-",
        "echo A1 A2 | knight show --size 250000x1 2>&-"}) {
    const int pixels = std::stoi(shell(request + longer_side).out);
    INFO(request);
    CHECK(pixels > 32'000);
    CHECK(pixels <= 32'767);
  }
}

}  // namespace knight::test
